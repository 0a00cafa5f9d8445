import type { Cancel, Clock } from "../storage/clock.ts";

/** Runs out once a condition has held for so long. */
export class Countdown {
  isOver = false;
  readonly #clock: Clock;
  readonly #ms: number;
  readonly #onOver: () => void;
  #running: { endsAt: number; cancel: Cancel } | null = null;
  #break = { since: -Infinity, msLeft: 0 };

  constructor(clock: Clock, seconds: number, onOver: () => void) {
    this.#clock = clock;
    this.#ms = seconds * 1000;
    this.#onOver = onOver;
  }

  get isRunning(): boolean {
    return this.#running !== null;
  }

  /** After a break it starts afresh, but one that is shorter than `shortestBreak` seconds only pauses it. */
  runWhile(condition: boolean, shortestBreak = 0): void {
    if (condition === this.isRunning) return;
    const now = this.#clock.now();
    this.isOver = false;
    if (this.#running) {
      this.#running.cancel();
      this.#break = { since: now, msLeft: Math.max(0, this.#running.endsAt - now) };
      this.#running = null;
      return;
    }
    const ms = now - this.#break.since < shortestBreak * 1000 ? this.#break.msLeft : this.#ms;
    const cancel = this.#clock.after(ms, () => {
      this.isOver = true;
      this.#onOver();
    });
    this.#running = { endsAt: now + ms, cancel };
  }
}
