import type { JSX } from "preact";
import type { BySide } from "../../engine/team.ts";

interface Props extends BySide<number> {
  /** The clock, or whatever stands in for it. */
  note: string;
  names?: BySide<string>;
}

export function Scoreboard({ red, blue, note, names }: Props): JSX.Element {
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
