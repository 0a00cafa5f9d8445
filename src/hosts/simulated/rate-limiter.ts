/** How the host limits a player's messages: so many at once, and one more for each interval that passes. */
export class RateLimiter {
  readonly #burst: number;
  readonly #intervalMs: number;
  #left: number;
  #countedUntil = -Infinity;

  constructor(burst: number, intervalMs: number) {
    this.#burst = burst;
    this.#intervalMs = intervalMs;
    this.#left = burst;
  }

  /** False if there was nothing left to spend. */
  spend(now: number): boolean {
    const earned = Math.floor((now - this.#countedUntil) / this.#intervalMs);
    this.#left = Math.min(this.#left + earned, this.#burst);
    this.#countedUntil = this.#left === this.#burst ? now : this.#countedUntil + earned * this.#intervalMs;
    if (this.#left === 0) return false;
    this.#left--;
    return true;
  }
}
