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
  readonly #columns = new Map<string, Float64Array>();

  set(auth: string, values: Tally): void {
    this.remove(auth);
    const row = this.#rows.get(auth) ?? this.#addRow(auth);
    for (const category in values) this.#columnReaching(row, category)[row] = values[category];
  }

  remove(auth: string): void {
    const row = this.#rows.get(auth);
    if (row !== undefined) for (const column of this.#columns.values()) column.fill(0, row, row + 1);
  }

  /** The best first, and equal values in the order of their auths. */
  top(category: string, count: number): Score[] {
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

  placeOf(category: string, value: number): Place {
    const column = this.#column(category);
    let [rank, of] = [1, 0];
    for (let row = 0; row < column.length; row++) {
      if (column[row] === 0) continue;
      of++;
      if (column[row] > value) rank++;
    }
    return { rank, of };
  }

  #column(category: string): Float64Array {
    return this.#columns.get(category)?.subarray(0, this.#auths.length) ?? new Float64Array();
  }

  #columnReaching(row: number, category: string): Float64Array {
    const column = this.#columns.get(category);
    if (column && row < column.length) return column;
    const longer = new Float64Array(2 * row + 16);
    longer.set(column ?? []);
    this.#columns.set(category, longer);
    return longer;
  }

  #addRow(auth: string): number {
    this.#rows.set(auth, this.#auths.length);
    this.#initials.push((auth.charCodeAt(0) || 0) * 0x10000 + (auth.charCodeAt(1) || 0));
    return this.#auths.push(auth) - 1;
  }
}
