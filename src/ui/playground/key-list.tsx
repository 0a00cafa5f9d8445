import type { JSX } from "preact";
import type { Doing } from "../../server/playground/human.ts";
import { useBeat } from "../beat.ts";
import { capOf } from "./bindings.ts";
import type { Hands } from "./hands.ts";

export function KeyList({ hands, doing }: { hands: Hands; doing(): Doing }): JSX.Element {
  return (
    <>
      <ul class="keys">
        {hands.bindings.map(({ codes, label }) => (
          <li>
            {codes.map((code) => (
              <kbd>{capOf(code)}</kbd>
            ))}
            {label}
          </li>
        ))}
      </ul>
      {hands.aim && <Action doing={doing} />}
    </>
  );
}

function Action({ doing }: { doing(): Doing }): JSX.Element {
  useBeat(100);
  const now = doing();
  return (
    <p>
      <small>Hold W, R or D. The mouse aims: further away is more power.</small>
      <output aria-live="off">{now && ("reason" in now ? `${now.action}: ${now.reason}` : `${now.action}…`)}</output>
    </p>
  );
}
