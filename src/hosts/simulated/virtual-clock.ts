type Schedule = <Args extends unknown[]>(run: (...args: Args) => void, ms?: number, ...args: Args) => number;

export interface VirtualTimers {
  setTimeout: Schedule;
  setInterval: Schedule;
  clearTimeout(handle?: number): void;
  clearInterval(handle?: number): void;
}

export interface VirtualClock {
  /** Milliseconds since the clock was made. */
  now(): number;
  /** Fires the timers that fall due, in order, as fast as the processor allows. */
  advance(ms: number): Promise<void>;
  readonly timers: VirtualTimers;
  /** Exceptions that escaped a timer or a leave: in a browser, uncaught errors. */
  readonly errors: unknown[];
}

interface Timer {
  run(): void;
  at: number;
  every: number | null;
  /** How many short timers in a row, each set by the one before, end in this one. */
  nesting: number;
}

/** As in browsers. Otherwise a script that polls with `setTimeout(poll, 0)` would keep time from passing. */
const MOST_NESTING = 5;
const NESTED_MS = 4;

// Taken now, since a test may put virtual timers in their place. Browsers have none, and hold back setTimeout(0).
const nextTask: (run: () => void) => void = globalThis.setImmediate ?? messagePoster();

/** Resolves after every pending promise callback has run. */
export const settle = (): Promise<void> => new Promise((resolve) => nextTask(resolve));

function messagePoster(): (run: () => void) => void {
  const waiting: (() => void)[] = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => waiting.shift()?.();
  return (run) => {
    waiting.push(run);
    port2.postMessage(null);
  };
}

export function createVirtualClock(): VirtualClock {
  const timers = new Map<number, Timer>();
  const errors: unknown[] = [];
  let now = 0;
  let lastHandle = 0;
  let nesting = 0;

  const scheduler =
    (repeats: boolean): Schedule =>
    (run, ms, ...args) => {
      const asked = Math.max(Number(ms) || 0, repeats ? 1 : 0);
      const wait = Math.max(asked, nesting > MOST_NESTING ? NESTED_MS : 0);
      timers.set(++lastHandle, {
        run: () => run(...args),
        at: now + wait,
        every: repeats ? wait : null,
        nesting: asked < NESTED_MS ? nesting + 1 : 0,
      });
      return lastHandle;
    };
  const cancel = (handle = 0): void => void timers.delete(handle);

  function takeFirstDue(end: number): Timer | null {
    let first: Timer | null = null;
    let firstHandle = 0;
    for (const [handle, timer] of timers) {
      if (timer.at <= end && (!first || timer.at < first.at)) [firstHandle, first] = [handle, timer];
    }
    if (!first) return null;
    now = first.at;
    if (first.every === null) timers.delete(firstHandle);
    else first.at += first.every;
    return first;
  }

  async function advance(ms: number): Promise<void> {
    if (!(ms >= 0 && ms < Infinity)) throw new RangeError(`Time cannot advance by ${ms} ms`);
    const end = now + ms;
    await settle();
    for (let timer = takeFirstDue(end); timer; timer = takeFirstDue(end)) {
      nesting = timer.nesting;
      try {
        timer.run();
      } catch (error) {
        errors.push(error);
      }
      await settle();
    }
    nesting = 0;
    now = Math.max(now, end);
  }

  return {
    now: () => now,
    advance,
    timers: { setTimeout: scheduler(false), setInterval: scheduler(true), clearTimeout: cancel, clearInterval: cancel },
    errors,
  };
}

/** A `Date` that takes the present from `now`. */
export function dateOn(now: () => number): DateConstructor {
  return new Proxy(Date, {
    apply: (RealDate) => new RealDate(now()).toString(),
    construct: (RealDate, args, subclass) => Reflect.construct(RealDate, args.length > 0 ? args : [now()], subclass),
    get: (RealDate, key) => (key === "now" ? now : Reflect.get(RealDate, key)),
  });
}
