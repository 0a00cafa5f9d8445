import type { Clock } from "../storage/clock.ts";

/** At most `count` uses by one key in any stretch of `seconds`. A key that has been quiet that long takes no memory. */
export class RateLimiter {
  readonly #clock: Clock;
  readonly #count: number;
  readonly #ms: number;
  readonly #used = new Map<string, number>();

  constructor(clock: Clock, { count, seconds }: { count: number; seconds: number }) {
    this.#clock = clock;
    this.#count = count;
    this.#ms = seconds * 1000;
  }

  /** Takes one use from every key, or none if any has run out. */
  take(...keys: string[]): boolean {
    if (keys.some((key) => (this.#used.get(key) ?? 0) >= this.#count)) return false;
    this.#change(keys, 1);
    this.#clock.after(this.#ms, () => this.#change(keys, -1));
    return true;
  }

  #change(keys: readonly string[], by: number): void {
    for (const key of keys) {
      const used = (this.#used.get(key) ?? 0) + by;
      if (used === 0) this.#used.delete(key);
      else this.#used.set(key, used);
    }
  }
}
