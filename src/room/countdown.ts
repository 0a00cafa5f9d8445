import type { Cancel, Clock } from "../storage/clock.ts";

/** Runs out once a condition has held for so long. */
export class Countdown {
  isOver = false;
  readonly #clock: Clock;
  readonly #ms: number;
  readonly #onOver: () => void;
  #msLeft: number;
  #running: { endsAt: number; cancel: Cancel } | null = null;

  constructor(clock: Clock, seconds: number, onOver: () => void) {
    this.#clock = clock;
    this.#ms = seconds * 1000;
    this.#msLeft = this.#ms;
    this.#onOver = onOver;
  }

  get isRunning(): boolean {
    return this.#running !== null;
  }

  /** After a break it starts afresh. */
  runWhile(condition: boolean): void {
    this.addUpWhile(condition);
    if (condition) return;
    this.#msLeft = this.#ms;
    this.isOver = false;
  }

  /** After a break it goes on from where it was. */
  addUpWhile(condition: boolean): void {
    if (condition) this.#running ??= this.#start();
    else if (this.#running) {
      this.#running.cancel();
      this.#msLeft = Math.max(0, this.#running.endsAt - this.#clock.now());
      this.#running = null;
    }
  }

  #start(): { endsAt: number; cancel: Cancel } {
    const cancel = this.#clock.after(this.#msLeft, () => {
      this.isOver = true;
      this.#onOver();
    });
    return { endsAt: this.#clock.now() + this.#msLeft, cancel };
  }
}
