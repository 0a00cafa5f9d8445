import { RED, type Side } from "../engine/team.ts";
import { TICKS_OF_ONE_PLAY } from "./rally.ts";

/** The ball belongs to the side that touched it last, and to nobody while both sides are touching it. */
export class Possession {
  readonly ticks = { red: 0, blue: 0 };
  #redTouchedAt = -Infinity;
  #blueTouchedAt = -Infinity;

  touch(side: Side, tick: number): void {
    if (side === RED) this.#redTouchedAt = tick;
    else this.#blueTouchedAt = tick;
  }

  /** Until the next touch. */
  release(): void {
    this.#redTouchedAt = this.#blueTouchedAt = -Infinity;
  }

  /** A pinned ball meets the two sides in the same tick or by turns, as the order of their discs has it. */
  count(tick: number): void {
    const red = this.#redTouchedAt;
    const blue = this.#blueTouchedAt;
    if (red > blue && tick - blue > TICKS_OF_ONE_PLAY) this.ticks.red++;
    else if (blue > red && tick - red > TICKS_OF_ONE_PLAY) this.ticks.blue++;
  }
}
