import { extentOf, type Point, type Stadium } from "../../engine/stadium/stadium.ts";
import { clamp, ZERO } from "../../engine/vector.ts";
import type { Scene } from "./scene.ts";

/** A stadium wider or taller than this, from its centre, is too large to play on when shown whole. */
const LARGEST_VIEW = { x: 760, y: 400 };

/** A part of the canvas, in CSS pixels. */
export interface Viewport extends Point {
  width: number;
  height: number;
}

export interface Camera {
  viewport: Viewport;
  centre: Point;
  /** Pixels a unit. */
  scale: number;
}

const scaleToFit = (half: Point, { width, height }: Viewport): number => Math.min(width / half.x, height / half.y) / 2;

export const wholeView = (stadium: Stadium, viewport: Viewport): Camera => ({
  viewport,
  centre: ZERO,
  scale: scaleToFit(extentOf(stadium), viewport),
});

/** Follows your player over a large stadium. Null if the whole of it serves. */
export function closeView({ stadium, figures }: Scene, viewport: Viewport): Camera | null {
  const you = figures.find(({ isYou }) => isYou);
  const extent = extentOf(stadium);
  if (!you || (extent.x <= LARGEST_VIEW.x && extent.y <= LARGEST_VIEW.y)) return null;
  const scale = Math.max(scaleToFit(LARGEST_VIEW, viewport), scaleToFit(extent, viewport));
  const follow = (axis: keyof Point, pixels: number): number => {
    const slack = Math.max(0, Math.max(extent[axis], Math.abs(you[axis])) - pixels / 2 / scale);
    return clamp(you[axis], -slack, slack);
  };
  return { viewport, scale, centre: { x: follow("x", viewport.width), y: follow("y", viewport.height) } };
}

export const pointAt = ({ viewport, centre, scale }: Camera, pixel: Point): Point => ({
  x: centre.x + (pixel.x - viewport.x - viewport.width / 2) / scale,
  y: centre.y + (pixel.y - viewport.y - viewport.height / 2) / scale,
});

const pixelOf = ({ viewport, centre, scale }: Camera, point: Point): Point => ({
  x: viewport.x + viewport.width / 2 + (point.x - centre.x) * scale,
  y: viewport.y + viewport.height / 2 + (point.y - centre.y) * scale,
});

/** A disc in pixels, at least so large. One that is out of view waits at the nearest edge, at that least size. */
export function onScreen<Disc extends Point & { radius: number }>(camera: Camera, disc: Disc, least: number): Disc {
  const { x, y, width, height } = camera.viewport;
  const pixel = pixelOf(camera, disc);
  const shown = { x: clamp(pixel.x, x + least, x + width - least), y: clamp(pixel.y, y + least, y + height - least) };
  const isInView = shown.x === pixel.x && shown.y === pixel.y;
  return { ...disc, ...shown, radius: isInView ? Math.max(least, disc.radius * camera.scale) : least };
}
