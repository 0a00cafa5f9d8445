import type { Cancel, Clock } from "../storage/clock.ts";

/** Runs out once a condition has held for so long without a break. */
export class Countdown {
  isOver = false;
  readonly #clock: Clock;
  readonly #ms: number;
  readonly #onOver: () => void;
  #cancel: Cancel | null = null;

  constructor(clock: Clock, seconds: number, onOver: () => void) {
    this.#clock = clock;
    this.#ms = seconds * 1000;
    this.#onOver = onOver;
  }

  get isRunning(): boolean {
    return this.#cancel !== null;
  }

  runWhile(condition: boolean): void {
    if (condition === this.isRunning) return;
    this.#cancel?.();
    this.isOver = false;
    this.#cancel = condition
      ? this.#clock.after(this.#ms, () => {
          this.isOver = true;
          this.#onOver();
        })
      : null;
  }
}
