import { useEffect, useReducer } from "preact/hooks";

/** Draws a component again at intervals, for one that only looks at something that changes. */
export function useRedraw(ms: number): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || redraw(), ms);
    return () => clearInterval(timer);
  }, []);
}
