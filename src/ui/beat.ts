import { useEffect, useReducer } from "preact/hooks";

/** Draws a view again at intervals, and on demand. Views only ever look: the room knows nothing of them. */
export function useBeat(ms = 1000): [beat: number, beatNow: () => void] {
  const [beat, beatNow] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || beatNow(), ms);
    return () => clearInterval(timer);
  }, []);
  return [beat, beatNow];
}
