import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import type { VirtualClock } from "./virtual-clock.ts";

export const TICK_MS = 1000 / TICKS_PER_SECOND;
const DELAY_FRAMES = 2;
const FRAMES_PER_MS = 0.06;
const CATCH_UP_MS = 50;

/** The host's count of frames, which runs whether or not a game does, and the actions that wait for theirs. */
export class Frames {
  readonly #clock: VirtualClock;
  readonly #startedAt: number;
  readonly #tick: () => void;
  readonly #waiting: { frame: number; apply(): void }[] = [];
  #frame = 0;
  #isCatchingUp = false;

  constructor(clock: VirtualClock, tick: () => void) {
    this.#clock = clock;
    this.#startedAt = clock.now();
    this.#tick = tick;
    clock.timers.setInterval(() => this.catchUp(), CATCH_UP_MS);
  }

  /** The time until the middle of the next frame. */
  get msToNextFrame(): number {
    return this.#startedAt + (this.#dueFrame + 1.5) * TICK_MS - this.#clock.now();
  }

  /** Whatever a player does, and a script's pause, takes effect a little later. */
  delay(apply: () => void): void {
    this.#waiting.push({ frame: this.#frame + DELAY_FRAMES, apply });
  }

  /** Runs every frame that is due, in one batch. A tick that throws is tried again next time, which freezes the game. */
  catchUp(): void {
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    try {
      for (const due = this.#dueFrame; this.#frame < due; ) {
        this.#tick();
        this.#frame++;
        this.#applyDue();
      }
    } finally {
      this.#isCatchingUp = false;
    }
  }

  #applyDue(): void {
    while (this.#waiting[0]?.frame <= this.#frame) this.#waiting.shift()?.apply();
  }

  get #dueFrame(): number {
    return Math.floor((this.#clock.now() - this.#startedAt) * FRAMES_PER_MS);
  }
}
