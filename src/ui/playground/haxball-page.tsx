import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../engine/football/game.ts";
import { RED } from "../../engine/team.ts";
import { minutesAndSeconds } from "../../room/chat/figures.ts";
import { Button, Choice } from "../buttons.tsx";
import { PagePanel } from "../panel/dock.tsx";
import { mountPanel } from "../panel/panel.tsx";
import { useFrames } from "../pitch/canvas.ts";
import { SettingsForm } from "../settings-form/settings-form.tsx";
import { Tabs } from "../tabs.tsx";
import { Chat, focusChat } from "./chat.tsx";
import { KeyList } from "./key-list.tsx";
import { focusPitch, Pitch } from "./pitch.tsx";
import { useRedraw } from "./redraw.ts";
import type { Sandbox } from "./sandbox.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { Teams } from "./teams.tsx";
import { type SchemeName, whyOutside } from "./visitor.ts";

const SPEEDS = Object.entries({ Pause: 0, "½×": 0.5, "1×": 1, "4×": 4, "16×": 16 });
const SCHEMES = Object.entries<SchemeName>({ "Haxball keys": "keys", "Mouse and actions": "actions" });

interface Props {
  script: string;
  sandbox: Sandbox;
  /** Closes the room and opens another with this script. */
  reopen(script: string): Promise<void>;
}

export function HaxballPage({ script, sandbox, reopen }: Props): JSX.Element {
  const [speed, setSpeed] = useState(1);
  const [scheme, setScheme] = useState<SchemeName>("keys");
  const { visitor } = sandbox;
  useFrames((elapsedMs) => sandbox.pass(elapsedMs, speed));
  useLayoutEffect(() => visitor.use(scheme), [visitor, scheme]);
  useLayoutEffect(shareTheKeyboard, []);
  const tabs = [
    { id: "teams", title: "Teams", content: () => <Teams sandbox={sandbox} /> },
    { id: "panel", title: "Admin panel", content: () => <AdminPanel key={sandbox} sandbox={sandbox} /> },
    { id: "settings", title: "Settings", content: () => <SettingsForm script={script} tryOut={reopen} /> },
  ];
  return (
    <>
      <main>
        <header class="row wraps">
          <h1>Touchline</h1>
          <Score sandbox={sandbox} />
          <Choice label="Speed" options={SPEEDS} chosen={speed} choose={setSpeed} />
        </header>
        <Pitch scene={() => sandbox.scene()} scheme={visitor.schemes[scheme]}>
          <Banner sandbox={sandbox} />
        </Pitch>
        <Chat visitor={visitor} />
        <KeyList scheme={visitor.schemes[scheme]} doing={() => visitor.human.doing}>
          <Choice label="How to play" options={SCHEMES} chosen={scheme} choose={setScheme} />
        </KeyList>
      </main>
      <aside>
        <Tabs label="Playground" tabs={tabs} />
      </aside>
    </>
  );
}

/** As in the game, Enter opens the chat; and a click on a button of the game leaves the keys playing. */
function shareTheKeyboard(): void {
  addEventListener(
    "keydown",
    ({ key, target }) => key === "Enter" && target instanceof HTMLCanvasElement && focusChat(),
  );
  addEventListener("click", ({ detail, target }) => {
    const isByMouse = detail > 0;
    if (isByMouse && (target as Element).matches('main button, [aria-label="Teams"] button')) focusPitch();
  });
}

function Score({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  useRedraw(100);
  const { match, game } = sandbox.room.scheduler;
  if (match?.sideNames)
    return <Scoreboard {...match.score} names={match.sideNames} note={minutesAndSeconds(match.score.time)} />;
  const { red = 0, blue = 0, time = 0, timeLimit = 0 } = game?.scores ?? {};
  const overtime = timeLimit > 0 && time > timeLimit ? " overtime" : "";
  return <Scoreboard red={red} blue={blue} note={minutesAndSeconds(time) + overtime} />;
}

function Banner({ sandbox: { host, visitor, clubs } }: { sandbox: Sandbox }): JSX.Element | null {
  useRedraw(100);
  const { guest } = visitor;
  const offer = (news: string, label: string, act: () => void): JSX.Element => (
    <p class="banner row">
      {news}
      <Button class="primary" act={act}>
        {label}
      </Button>
    </p>
  );
  if (!guest.connected)
    return offer(`You are outside the room. ${whyOutside(guest)}`, "Join again", () => visitor.rejoin());
  const { match } = clubs;
  if (match && !host.game) return offer(match.score, "Ready", () => visitor.say("!ready"));
  if (visitor.isAway) return offer("You are watching.", "Play", () => visitor.say("!afk"));
  const news = newsOf(host.game);
  return news ? <p class="banner">{news}</p> : null;
}

function newsOf(game: Game | null): string | null {
  if (!game) return "The next game starts in a moment";
  const { phase, scores, kickoff, isFrozen } = game;
  if (isFrozen) return "Paused";
  if (phase === "victory") return `${scores.red > scores.blue ? "Red" : "Blue"} wins`;
  return phase === "celebration" ? `${kickoff === RED ? "Blue" : "Red"} scores` : null;
}

function AdminPanel({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => mountPanel(element.current as Element, <PagePanel room={sandbox.room} isOffline />), []);
  return <div class="admin" ref={element} />;
}
