import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Order } from "../../agents/human.ts";
import { scaled } from "../../engine/vector.ts";
import type { Senses } from "../../robocup/senses.ts";
import { KeyList } from "./key-list.tsx";
import { mouseAndActions } from "./key-schemes.ts";
import { Pitch } from "./pitch.tsx";
import { sceneOf, UNITS_A_METRE } from "./robocup-scene.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { type ChatLine, Transcript, withLine } from "./transcript.tsx";

/** Drives one player on rcssserver, through the program that serves this page. */
export function RoboCupPage({ socket }: { socket: WebSocket }): JSX.Element {
  const [senses, setSenses] = useState<Senses | null>(null);
  const [heard, setHeard] = useState<ChatLine[]>([]);
  const [farewell, setFarewell] = useState("");
  const scheme = useMemo(() => mouseAndActions((order) => send(socket, order)), []);
  useLayoutEffect(() => {
    socket.onclose = ({ reason }) => setFarewell(reason || "The match is over, or the program has stopped.");
    socket.onmessage = ({ data }) => {
      const sensed: Senses = JSON.parse(data);
      setSenses(sensed);
      for (const { from, text } of sensed.heard) setHeard((lines) => withLine(lines, { speaker: from, text }));
    };
  }, []);
  const news = farewell || (senses ? "" : "Waiting for the server…");
  return (
    <main>
      <header class="row wraps">
        <h1>Touchline</h1>
        {senses && <Standing {...senses} />}
      </header>
      <Pitch scene={() => sceneOf(senses)} scheme={scheme}>
        {news && <p class="banner">{news}</p>}
      </Pitch>
      <section class="chat" aria-label="Heard">
        <Transcript lines={heard} />
        <small>You see only what your player senses. What is faint, he remembers.</small>
      </section>
      <KeyList scheme={scheme} doing={() => senses?.doing ?? null} />
    </main>
  );
}

function send(socket: WebSocket, order: Order): void {
  const inMetres = "aim" in order ? { aim: scaled(order.aim, 1 / UNITS_A_METRE) } : order;
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(inMetres));
}

function Standing({ shirt, score: { ours, theirs }, phase, posture }: Senses): JSX.Element {
  const [red, blue] = shirt.side === "l" ? [ours, theirs] : [theirs, ours];
  return (
    <>
      <Scoreboard red={red} blue={blue} note={phase} />
      <label class="row muted">
        {shirt.team} {shirt.number} · Stamina <meter value={posture.stamina} />
      </label>
    </>
  );
}
