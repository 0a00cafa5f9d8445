import type { ComponentChildren, JSX } from "preact";
import type { Outcome } from "../../agents/actions/action.ts";
import type { Doing } from "../../agents/human.ts";
import { ACTION_BINDINGS, capOf, type KeyScheme } from "./key-schemes.ts";
import { useRedraw } from "./redraw.ts";

/** The reasons that do not explain themselves to someone at the keys. */
const REASONS: Partial<Record<Outcome["reason"], string>> = {
  "ball not kickable": "the ball is too far away",
  "reached ball": "the ball is at your feet",
  "goal out of range": "the goal is too far away",
  "no team-mate in range": "no team-mate is near enough",
  "not dribbling": "hold D first",
  "called off": "stopped",
  released: "stopped",
};

interface Props {
  scheme: KeyScheme;
  doing(): Doing;
  /** Shown above the keys. */
  children?: ComponentChildren;
}

export function KeyList({ scheme, doing, children }: Props): JSX.Element {
  return (
    <section class="controls" aria-label="Controls">
      {children}
      {scheme.aim && <Result doing={doing} />}
      <ul class="keys">
        {scheme.bindings.map(({ codes, label }) => (
          <li>
            {codes.map((code) => (
              <kbd>{capOf(code)}</kbd>
            ))}
            {label}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Result({ doing }: Pick<Props, "doing">): JSX.Element {
  useRedraw(100);
  return <output aria-live="off">{inWords(doing())}</output>;
}

function inWords(doing: Doing): string {
  if (!doing) return "Hold W, R or D. Aim further away for more power.";
  const label = ACTION_BINDINGS.find(({ means }) => means === doing.action)?.label ?? "Evade";
  return "reason" in doing ? `${label}: ${REASONS[doing.reason] ?? doing.reason}` : `${label}…`;
}
