import { AuthList, BLOCK } from "./auth-list.ts";
import type { Tally } from "./counters.ts";

export interface Score {
  auth: string;
  value: number;
}

export interface Place {
  /** Equal values share a rank. */
  rank: number;
  /** How many stand on the board. */
  of: number;
}

/** A prime. Stepping by it visits every block once, and makes players who arrived in rising order no worst case. */
const STRIDE = 2_654_435_761;

/**
 * Every leaderboard of one period, as a column of numbers each. Nothing is kept sorted: reading a column
 * through takes a millisecond at most, and so a match costs the same to enter whatever the number of players.
 */
export class Leaderboards {
  readonly #auths = new AuthList();
  /** For each block of players, its part of each category's column. */
  readonly #blocks: Map<string, Float64Array>[] = [];

  set(auth: string, values: Tally): void {
    const row = this.#auths.add(auth);
    if (row === this.#blocks.length * BLOCK) this.#blocks.push(new Map());
    this.#clear(row);
    const columns = this.#blocks[Math.floor(row / BLOCK)];
    for (const category in values) {
      const column = columns.get(category) ?? new Float64Array(BLOCK);
      column[row % BLOCK] = values[category];
      columns.set(category, column);
    }
  }

  remove(auth: string): void {
    const row = this.#auths.numberOf(auth);
    if (row >= 0) this.#clear(row);
  }

  /** The best first, and equal values in the order of their auths. */
  top(category: string, count: number): Score[] {
    const auths = this.#auths;
    let best: { row: number; value: number }[] = [];
    let least = { row: 0, value: -Infinity };
    const trim = (): void => {
      best = best.sort((a, b) => b.value - a.value || auths.compare(a.row, b.row)).slice(0, count);
      least = best[count - 1];
    };
    for (let turn = 0; count > 0 && turn < this.#blocks.length; turn++) {
      const block = (turn * STRIDE) % this.#blocks.length;
      const column = this.#blocks[block].get(category);
      for (let place = 0; column && place < BLOCK; place++) {
        const value = column[place];
        if (value < least.value || value === 0) continue;
        const row = block * BLOCK + place;
        if (value === least.value && auths.compare(row, least.row) > 0) continue;
        if (best.push({ row, value }) === 2 * count) trim();
      }
    }
    trim();
    return best.map(({ row, value }) => ({ auth: auths.authAt(row), value }));
  }

  placeOf(category: string, value: number): Place {
    let [rank, of] = [1, 0];
    for (const columns of this.#blocks) {
      const column = columns.get(category);
      for (let place = 0; column && place < BLOCK; place++) {
        if (column[place] === 0) continue;
        of++;
        if (column[place] > value) rank++;
      }
    }
    return { rank, of };
  }

  #clear(row: number): void {
    for (const column of this.#blocks[Math.floor(row / BLOCK)].values()) column[row % BLOCK] = 0;
  }
}
