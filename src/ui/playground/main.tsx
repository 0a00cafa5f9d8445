import { type ComponentChildren, render } from "preact";
import formStyles from "../settings-form/form.css" with { type: "text" };
import theme from "../theme.css" with { type: "text" };
import { messageOf } from "../wording.ts";
import { acceptDroppedReplays } from "./dropped-replays.ts";
import { HaxballPage } from "./haxball-page.tsx";
import { focusPitch } from "./pitch.tsx";
import styles from "./playground.css" with { type: "text" };
import { RoboCupPage } from "./robocup-page.tsx";
import { Sandbox } from "./sandbox.ts";

function show(page: ComponentChildren): void {
  render(
    <div class="touchline">
      <style>{theme + styles + formStyles}</style>
      {page}
    </div>,
    document.body,
  );
}

const showFailure = (error: unknown): void => show(<p role="alert">The playground stopped: {messageOf(error)}</p>);

async function playHaxball(): Promise<void> {
  const script = await (await fetch("/room.js")).text();
  let opening = Sandbox.open(script);

  async function showRoom(): Promise<void> {
    const sandbox = await opening;
    // For the console: `touchline` as on the headless page, and `sandbox` for the host and its guests.
    Object.assign(globalThis, { touchline: sandbox.touchline, sandbox });
    show(<HaxballPage script={script} sandbox={sandbox} reopen={reopen} />);
    focusPitch();
  }

  function reopen(edited: string): Promise<void> {
    opening = opening.then((earlier) => earlier.reopen(edited));
    return showRoom().catch(showFailure);
  }

  acceptDroppedReplays();
  await showRoom();
}

if (document.body.dataset.game === "robocup")
  show(<RoboCupPage socket={new WebSocket(`ws://${location.host}/player`)} />);
else playHaxball().catch(showFailure);
