import { distance, dot, minus, type Vector } from "../vector.ts";
import { type Obstacle, onGround, ROUNDING, type Stretch, stretchNear } from "./geometry.ts";

/** The first fraction of `stretch`, on the path from `from` to `to`, at which `target` is in sight; null if none. */
export function firstSight(
  from: Vector,
  to: Vector,
  stretch: Stretch,
  target: Vector,
  obstacles: readonly Obstacle[],
): number | null {
  const shadows = obstacles.flatMap((obstacle) => shadowsOn(onGround(from), onGround(to), target, obstacle));
  let first = stretch[0];
  for (const [start, end] of shadows.sort((a, b) => a[0] - b[0])) if (start < first && first < end) first = end;
  return first <= stretch[1] ? first : null;
}

/** Where one obstacle hides the target: inside it, and in the wedge behind it. The ends are in sight. */
function shadowsOn(from: Vector, to: Vector, target: Vector, obstacle: Obstacle): Stretch[] {
  // Shaved, so that a line of sight that only grazes the obstacle is clear whichever way it was rounded.
  const radius = obstacle.radius - 2 * ROUNDING;
  const centre = onGround(obstacle);
  if (radius <= 0) return [];
  if (distance(target, centre) < radius) return [[-Infinity, Infinity]];
  const inside = stretchNear(from, to, centre, radius);
  const behind = wedgeOn(minus(from, target), minus(to, target), minus(centre, target), radius);
  return inside ? [inside, behind] : [behind];
}

/** With the target at the origin, the wedge lies between its two tangents and beyond the chord that joins them. */
function wedgeOn(from: Vector, to: Vector, centre: Vector, radius: number): Stretch {
  const squaredTangent = Math.max(dot(centre, centre) - radius * radius, 0);
  const sideways = (point: Vector): number => (centre.x * point.y - centre.y * point.x) * Math.sqrt(squaredTangent);
  const bounds = [
    (point: Vector): number => dot(centre, point) - squaredTangent,
    (point: Vector): number => dot(centre, point) * radius - sideways(point),
    (point: Vector): number => dot(centre, point) * radius + sideways(point),
  ].map((depth) => wherePositive(depth(from), depth(to)));
  return [Math.max(...bounds.map(([start]) => start)), Math.min(...bounds.map(([, end]) => end))];
}

/** For a quantity that changes evenly along the path. An empty stretch ends before it starts. */
function wherePositive(atStart: number, atEnd: number): Stretch {
  if (atStart === atEnd) return atStart > 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const zero = atStart / (atStart - atEnd);
  return atEnd > atStart ? [zero, Infinity] : [-Infinity, zero];
}
