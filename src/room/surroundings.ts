import { bytesToHex } from "@noble/hashes/utils.js";
import type { Random } from "../engine/random.ts";
import { type Clock, clockOn } from "../storage/clock.ts";

const ID_BYTES = 10;

export interface Log {
  info(message: string): void;
  warn(message: string): void;
  error(message: string): void;
}

/** All that a room takes from the world around it, apart from its host and its store. */
export interface Surroundings {
  clock: Clock;
  /** Real milliseconds from any start, for timing plugins. */
  stopwatch(): number;
  /** For play: shuffles, picks, bots. */
  random: Random;
  /** 80 bits in hexadecimal, for what must be neither guessed nor repeated: ids and the claim code. */
  newId(): string;
  fetch: typeof fetch;
  log: Log;
}

export type Scope = Pick<typeof globalThis, "setTimeout" | "clearTimeout" | "Date" | "crypto" | "fetch" | "console">;

export function surroundingsOf(scope: Scope): Surroundings {
  const { console } = scope;
  return {
    clock: clockOn<ReturnType<Scope["setTimeout"]>>(scope, () => scope.Date.now()),
    stopwatch: () => performance.now(),
    random: Math.random,
    newId: () => bytesToHex(scope.crypto.getRandomValues(new Uint8Array(ID_BYTES))),
    fetch: (...request) => scope.fetch(...request),
    log: {
      info: (message) => console.log(`[touchline] ${message}`),
      warn: (message) => console.warn(`[touchline] ${message}`),
      error: (message) => console.error(`[touchline] ${message}`),
    },
  };
}
