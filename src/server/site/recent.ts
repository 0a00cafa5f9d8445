import type { Clock } from "../../storage/clock.ts";

interface Entry<Value> {
  value: Promise<Value>;
  until: number;
}

/** Answers that are kept for a while. All who ask for one while it is being made wait for that one. */
export class Recent<Value> {
  /** Oldest first. */
  readonly #entries = new Map<string, Entry<Value>>();
  readonly #clock: Pick<Clock, "now">;
  readonly #limits: { ms: number; count: number };

  constructor(clock: Pick<Clock, "now">, limits: { ms: number; count: number }) {
    this.#clock = clock;
    this.#limits = limits;
  }

  /** A failure is not kept. */
  get(key: string, make: () => Promise<Value>): Promise<Value> {
    const now = this.#clock.now();
    const held = this.#entries.get(key);
    if (held && now < held.until) return held.value;

    this.#entries.delete(key);
    for (const [oldKey, { until }] of this.#entries) {
      if (now < until && this.#entries.size < this.#limits.count) break;
      this.#entries.delete(oldKey);
    }
    const entry = { value: make(), until: Infinity };
    this.#entries.set(key, entry);
    entry.value.then(
      () => (entry.until = this.#clock.now() + this.#limits.ms),
      () => (entry.until = 0),
    );
    return entry.value;
  }
}
