export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

/** The part of a global scope that tells the time: the real one, or a virtual clock's. */
export interface Timers<Handle> {
  setTimeout(run: () => void, ms: number): Handle;
  clearTimeout(handle: Handle): void;
}

export function clockOn<Handle>(timers: Timers<Handle>, now: () => number): Clock {
  const { setTimeout, clearTimeout } = timers;
  return {
    now,
    after(ms, run) {
      const handle = setTimeout(run, ms);
      return () => clearTimeout(handle);
    },
  };
}
