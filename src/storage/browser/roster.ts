import { Leaderboards } from "../../stats/leaderboards.ts";
import { type PlayerRecord, weekOf } from "../../stats/player-record.ts";
import { ALL_TIME, boardValues, periodsOf, searchKey } from "../../stats/summary.ts";
import type { Clock } from "../clock.ts";

export interface PlayerCopy {
  auth: string;
  name: string;
  /** What his name is searched by. */
  key: string;
  seenAt: number;
  /** Kept as stored: text takes less memory than objects, and gives the garbage collector nothing to walk. */
  text: string;
}

/** Every player in memory, with what finds them quickly. */
export class Roster {
  readonly #entries = new Map<string, PlayerCopy>();
  readonly #boards = new Map<number, Leaderboards>();
  readonly #clock: Pick<Clock, "now">;

  constructor(clock: Pick<Clock, "now">) {
    this.#clock = clock;
  }

  get size(): number {
    return this.#entries.size;
  }

  all(): PlayerCopy[] {
    return [...this.#entries.values()];
  }

  auths(): string[] {
    return [...this.#entries.keys()];
  }

  get(auth: string): PlayerCopy | undefined {
    return this.#entries.get(auth);
  }

  set(record: PlayerRecord, text: string): PlayerCopy {
    const { auth, name, seenAt } = record;
    const entry = { auth, name, key: searchKey(name), seenAt, text };
    this.#entries.set(auth, entry);
    this.#enter(record);
    return entry;
  }

  boards(period: number): Leaderboards {
    return this.#boards.get(period) ?? new Leaderboards();
  }

  /** The auths of those whose search key starts with the prefix, by that key and then by auth. */
  named(prefix: string, limit: number): string[] {
    const found: PlayerCopy[] = [];
    const comesBefore = (a: PlayerCopy, b: PlayerCopy): boolean => (a.key === b.key ? a.auth < b.auth : a.key < b.key);
    for (const entry of this.#entries.values()) {
      if (!entry.key.startsWith(prefix)) continue;
      found.splice(found.findLastIndex((other) => comesBefore(other, entry)) + 1, 0, entry);
      if (found.length > limit) found.pop();
    }
    return found.map(({ auth }) => auth);
  }

  #enter(record: PlayerRecord): void {
    const { auth } = record;
    const thisWeek = weekOf(this.#clock.now());
    // Next week's too, for results from a clock that runs ahead of this one.
    const periods = periodsOf(record).filter((period) => [ALL_TIME, thisWeek, thisWeek + 1].includes(period));
    for (const period of periods) if (!this.#boards.has(period)) this.#boards.set(period, new Leaderboards());
    for (const [period, boards] of this.#boards) {
      if (period !== ALL_TIME && period < thisWeek) this.#boards.delete(period);
      else if (periods.includes(period) || boards.has(auth)) boards.set(auth, boardValues(record, period));
    }
  }
}
