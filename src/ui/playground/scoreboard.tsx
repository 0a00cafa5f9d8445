import type { JSX } from "preact";
import type { BySide } from "../../engine/team.ts";

/** The note is the clock, or whatever stands in for it. */
export function Scoreboard({ red, blue, note }: BySide<number> & { note: string }): JSX.Element {
  return (
    <p class="scoreboard row" role="timer">
      <span class="red">Red</span>
      <b>
        {red}–{blue}
      </b>
      <span class="blue">Blue</span>
      <span class="muted">{note}</span>
    </p>
  );
}
