import type { Log } from "./surroundings.ts";

/** Keeps exceptions from the host, where one would disconnect a player or freeze the game. */
export class Guard {
  readonly #log: Log;
  #lastFault = "";

  constructor(log: Log) {
    this.#log = log;
  }

  wrap<Args extends unknown[], Result>(run: (...args: Args) => Result): (...args: Args) => Result | undefined {
    return (...args) => {
      try {
        return run(...args);
      } catch (error) {
        this.report(error);
        return undefined;
      }
    };
  }

  /** For work that goes on after its handler has returned. */
  watch(work: Promise<unknown>): void {
    work.catch((error) => this.report(error));
  }

  report(error: unknown): void {
    const fault = error instanceof Error ? (error.stack ?? error.message) : String(error);
    // A fault in the tick would otherwise fill the log at sixty lines a second.
    if (fault !== this.#lastFault) this.#log.error(fault);
    this.#lastFault = fault;
  }
}
