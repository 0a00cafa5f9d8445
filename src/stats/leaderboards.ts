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
  /** How each auth starts, as a number. It settles most ties without fetching the text from all over the heap. */
  readonly #initials: number[] = [];
  #columns = columnsOf(() => new Float64Array(64));

  has(auth: string): boolean {
    return this.#rows.has(auth);
  }

  set(auth: string, values: BoardValues): void {
    const held = this.#rows.get(auth);
    if (held !== undefined) for (const category of CATEGORIES) this.#columns[category][held] = 0;
    const row = held ?? this.#addRow(auth);
    for (const category in values) this.#columns[category as Category][row] = values[category as Category] ?? 0;
  }

  /** The best first, and equal values in the order of their auths. */
  top(category: Category, count: number): Score[] {
    const column = this.#column(category);
    const [auths, initials] = [this.#auths, this.#initials];
    const best = (rows: number[]): number[] =>
      rows.sort((a, b) => column[b] - column[a] || (auths[a] < auths[b] ? -1 : 1)).slice(0, count);
    const { length } = column;
    const step = (STRIDE % length) | 0;
    let rows: number[] = [];
    let leastValue = -Infinity;
    let least = 0;
    for (let left = count > 0 ? length : 0, row = 0; left > 0; left--) {
      row += row + step < length ? step : step - length;
      const value = column[row];
      if (value < leastValue || value === 0) continue;
      if (value === leastValue && (initials[row] > initials[least] || auths[row] > auths[least])) continue;
      if (rows.push(row) < 2 * count) continue;
      rows = best(rows);
      least = rows[count - 1];
      leastValue = column[least];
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

  /** Reads every board once. Until the JavaScript engine has compiled these loops, they take ten times as long. */
  warmUp(): void {
    for (const category of CATEGORIES) {
      this.top(category, 10);
      this.placeOf(category, 1);
    }
  }

  #column(category: Category): Float64Array {
    return this.#columns[category].subarray(0, this.#auths.length);
  }

  #addRow(auth: string): number {
    const row = this.#auths.push(auth) - 1;
    this.#rows.set(auth, row);
    this.#initials.push((auth.charCodeAt(0) || 0) * 0x10000 + (auth.charCodeAt(1) || 0));
    if (row === this.#columns.games.length) this.#columns = columnsOf((category) => doubled(this.#columns[category]));
    return row;
  }
}

const columnsOf = (columnOf: (category: Category) => Float64Array): Record<Category, Float64Array> =>
  Object.fromEntries(CATEGORIES.map((category) => [category, columnOf(category)])) as Record<Category, Float64Array>;

function doubled(column: Float64Array): Float64Array {
  const longer = new Float64Array(2 * column.length);
  longer.set(column);
  return longer;
}
