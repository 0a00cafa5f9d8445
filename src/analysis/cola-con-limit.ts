/** A queue that reads newest first. Adding past the limit drops the oldest. */
export class colaConLimit<T> {
  readonly limit: number;
  readonly #elements: T[] = [];

  constructor(limit: number) {
    if (!Number.isInteger(limit) || limit < 1)
      throw new RangeError(`The limit is a whole number from 1, not ${limit}.`);
    this.limit = limit;
  }

  length(): number {
    return this.#elements.length;
  }

  isEmpty(): boolean {
    return this.length() === 0;
  }

  addElement(element: T): void {
    if (this.#elements.unshift(element) > this.limit) this.#elements.pop();
  }

  /** Place 0 is the newest. */
  at(place: number): T | undefined {
    return this.#elements.at(place);
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#elements.values();
  }
}
