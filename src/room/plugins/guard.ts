import type { Surroundings } from "../surroundings.ts";

/** Ticks come three at a time, so a listener that takes this long holds up a frame. */
const SLOW_MS = 10;
const REPORT_EVERY_MS = 60_000;

/** Keeps exceptions from the host, where one would disconnect a player or freeze the game. */
export class Guard {
  readonly #surroundings: Pick<Surroundings, "log" | "stopwatch">;
  readonly #owner: string;
  readonly #isTimed: boolean;
  readonly #slowParts = new Set<string>();
  /** When each part was last reported, by the stopwatch. */
  readonly #reportedAt = new Map<string, number>();

  /** @param owner Named in the log, as in `The plugin "cheers"`. */
  constructor(surroundings: Pick<Surroundings, "log" | "stopwatch">, owner: string, isTimed = false) {
    this.#surroundings = surroundings;
    this.#owner = owner;
    this.#isTimed = isTimed;
  }

  /** @param part Named in the log, as in `"goal" listener`. */
  wrap<Args extends unknown[], Result>(
    part: string,
    run: (...args: Args) => Result,
  ): (...args: Args) => Result | undefined {
    const call = this.timed(part, run) as (...args: unknown[]) => Result;
    // No handler takes more than four, and spreading them would show in the cost of a tick.
    const guarded = (first: unknown, second: unknown, third: unknown, fourth: unknown): Result | undefined => {
      try {
        const result = call(first, second, third, fourth);
        if (result !== undefined && isPromise(result)) this.watch(result, part);
        return result;
      } catch (error) {
        this.report(error, part);
        return undefined;
      }
    };
    return guarded as (...args: unknown[]) => Result | undefined;
  }

  /** For work that goes on after its handler has returned. */
  watch(work: PromiseLike<unknown>, part = "work"): void {
    work.then(undefined, (error) => this.report(error, part));
  }

  report(error: unknown, part: string): void {
    const { log, stopwatch } = this.#surroundings;
    // A fault in the tick would otherwise fill the log at sixty lines a second.
    if (stopwatch() - (this.#reportedAt.get(part) ?? -Infinity) < REPORT_EVERY_MS) return;
    this.#reportedAt.set(part, stopwatch());
    log.error(`${this.#owner} failed in its ${part}: ${(error as Error | null)?.stack ?? String(error)}`);
  }

  timed<Args extends unknown[], Result>(part: string, run: (...args: Args) => Result): (...args: Args) => Result {
    if (!this.#isTimed) return run;
    const { log, stopwatch } = this.#surroundings;
    return (...args) => {
      const start = stopwatch();
      const result = run(...args);
      const ms = stopwatch() - start;
      if (ms > SLOW_MS && !this.#slowParts.has(part)) {
        this.#slowParts.add(part);
        log.warn(`${this.#owner} is slow: its ${part} held up the game for ${Math.round(ms)} ms.`);
      }
      return result;
    };
  }
}

export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | null | undefined)?.then === "function";
