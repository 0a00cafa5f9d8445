import { CATEGORIES, type Category } from "./counters.ts";
import type { BoardValues } from "./summary.ts";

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

/** A prime. Stepping by it visits every row once, and makes rows that arrived in rising order no worst case. */
const STRIDE = 2_654_435_761;

/**
 * Every leaderboard of one period, as a column of numbers each. Nothing is kept sorted: reading a column
 * through takes microseconds, and so a match costs the same to enter whatever the number of players.
 */
export class Leaderboards {
  readonly #rows = new Map<string, number>();
  readonly #auths: string[] = [];
  readonly #columns = new Map<Category, number[]>(CATEGORIES.map((category) => [category, []]));

  has(auth: string): boolean {
    return this.#rows.has(auth);
  }

  set(auth: string, values: BoardValues): void {
    const row = this.#rows.get(auth) ?? this.#auths.push(auth) - 1;
    this.#rows.set(auth, row);
    this.#columns.forEach((column, category) => {
      column[row] = values[category] ?? 0;
    });
  }

  /** The best first, and equal values in the order of their auths. */
  top(category: Category, count: number): Score[] {
    const column = this.#column(category);
    const auths = this.#auths;
    const best = (rows: number[]): number[] =>
      rows.sort((a, b) => column[b] - column[a] || (auths[a] < auths[b] ? -1 : 1)).slice(0, count);
    const { length } = column;
    const step = (STRIDE % length) | 0;
    let rows: number[] = [];
    let leastValue = -Infinity;
    let leastAuth = "";
    for (let left = count > 0 ? length : 0, row = 0; left > 0; left--) {
      row += row + step < length ? step : step - length;
      const value = column[row];
      if (value < leastValue || value === 0 || (value === leastValue && auths[row] > leastAuth)) continue;
      if (rows.push(row) < 2 * count) continue;
      rows = best(rows);
      leastValue = column[rows[count - 1]];
      leastAuth = auths[rows[count - 1]];
    }
    return best(rows).map((row) => ({ auth: auths[row], value: column[row] }));
  }

  placeOf(category: Category, value: number): Place {
    const column = this.#column(category);
    let [rank, of] = [1, 0];
    for (let row = 0; row < column.length; row++) {
      if (column[row] === 0) continue;
      of++;
      if (column[row] > value) rank++;
    }
    return { rank, of };
  }

  #column(category: Category): number[] {
    return this.#columns.get(category) ?? [];
  }
}
