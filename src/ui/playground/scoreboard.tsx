import type { JSX } from "preact";
import type { BySide } from "../../engine/team.ts";

/** The note is the clock, or whatever stands in for it. */
export function Scoreboard({
  red,
  blue,
  note,
  names,
}: BySide<number> & { note: string; names?: BySide<string> }): JSX.Element {
  return (
    <p class="scoreboard row" role="timer">
      {names ? <span>{names.red}</span> : <span class="red">Red</span>}
      <b>
        {red}–{blue}
      </b>
      {names ? <span>{names.blue}</span> : <span class="blue">Blue</span>}
      <span class="muted">{note}</span>
    </p>
  );
}
