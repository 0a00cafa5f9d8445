import { useEffect, useRef } from "preact/hooks";
import type { Pen } from "./draw-stadium.ts";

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

/** Draws in CSS pixels, on as many of the screen's as there are. */
export function sharpPen(canvas: HTMLCanvasElement): Pen {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.round(size * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d", { alpha: false }) as Pen;
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return pen;
}
