import { useEffect, useRef } from "preact/hooks";

/** Calls the latest `onFrame` before each frame that the browser paints, with the time since the last. */
export function useFrames(onFrame: (elapsedMs: number) => void): void {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useEffect(() => {
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      latest.current(now - (last ?? now));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, []);
}
