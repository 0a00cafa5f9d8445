/** For each of some rows, a set of the numbers below `size`. A set may change while it is being walked in order. */
export class Shortlists {
  readonly #stride: number;
  /** For each row and number, the first member that is not smaller. */
  readonly #next: Int16Array;

  constructor(rows: number, size: number) {
    this.#stride = size + 1;
    this.#next = new Int16Array(rows * this.#stride).fill(size);
  }

  /** The row's first member from `item` on, or `size` if there is none. */
  from(row: number, item: number): number {
    return this.#next[row * this.#stride + item];
  }

  set(row: number, item: number, isMember: boolean): void {
    const next = this.#next;
    const start = row * this.#stride;
    const old = next[start + item];
    if ((old === item) === isMember) return;
    const fresh = isMember ? item : next[start + item + 1];
    for (let at = start + item; at >= start && next[at] === old; at--) next[at] = fresh;
  }
}
