import type { Goal } from "../stadium/stadium.ts";
import type { Disc } from "./disc.ts";

/** Whether the disc's centre passed between the goal's two points in the last tick, either way. */
export function crosses({ x, y, previousX, previousY }: Disc, { p0, p1 }: Goal): boolean {
  const lineX = p1.x - p0.x;
  const lineY = p1.y - p0.y;
  const isBeyond = (x - p0.x) * lineY > (y - p0.y) * lineX;
  const wasBeyond = (previousX - p0.x) * lineY > (previousY - p0.y) * lineX;
  if (isBeyond === wasBeyond) return false;
  const backX = previousX - x;
  const backY = previousY - y;
  return (p0.x - x) * backY > (p0.y - y) * backX !== (p1.x - x) * backY > (p1.y - y) * backX;
}
