import type { Ruling } from "../../engine/flag/referee.ts";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";

const MOST_LINES_AT_ONCE = 3;
const TICKS_A_LINE = 2 * TICKS_PER_SECOND;

/** The tags and releases of one round. Friends could repeat them for ever, so each counts once. */
export class Firsts {
  readonly #victims = new Map<string, Set<number>>();

  /** `seats` is the size of the prisoner's side: coming back under a new id does not make him a new prisoner. */
  add({ kind, by, id }: Extract<Ruling, { kind: "tag" | "release" }>, seats: number): boolean {
    const key = `${kind} ${by}`;
    const victims = this.#victims.get(key) ?? new Set();
    if (victims.has(id) || victims.size >= seats) return false;
    this.#victims.set(key, victims.add(id));
    return true;
  }
}

/** How much of the play may be told in the chat. What does not fit is dropped: the field shows it anyway. */
export class LineBudget {
  #lines = MOST_LINES_AT_ONCE;

  wait(ticks: number): void {
    this.#lines = Math.min(MOST_LINES_AT_ONCE, this.#lines + ticks / TICKS_A_LINE);
  }

  /** The last line is kept for news of a flag. */
  take(isAboutFlag: boolean): boolean {
    if (this.#lines < (isAboutFlag ? 1 : 2)) return false;
    this.#lines--;
    return true;
  }
}
