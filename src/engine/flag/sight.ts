import {
  distance,
  dot,
  minus,
  type Obstacle,
  onGround,
  type Point,
  ROUNDING,
  type Stretch,
  stretchNear,
} from "./geometry.ts";

/** The first fraction of `stretch`, on the path from `from` to `to`, at which `target` is in sight; null if none. */
export function firstSight(
  from: Point,
  to: Point,
  stretch: Stretch,
  target: Point,
  obstacles: readonly Obstacle[],
): number | null {
  const shadows = obstacles.flatMap((obstacle) => shadowsOn(onGround(from), onGround(to), onGround(target), obstacle));
  let first = stretch[0];
  for (const [start, end] of shadows.sort((a, b) => a[0] - b[0])) if (start < first && first < end) first = end;
  return first <= stretch[1] ? first : null;
}

/** Where one obstacle hides the target: inside it, and in the wedge behind it. The ends are in sight. */
function shadowsOn(from: Point, to: Point, target: Point, obstacle: Obstacle): Stretch[] {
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
function wedgeOn(from: Point, to: Point, centre: Point, radius: number): Stretch {
  const squaredTangent = Math.max(dot(centre, centre) - radius * radius, 0);
  const sideways = (point: Point): number => (centre.x * point.y - centre.y * point.x) * Math.sqrt(squaredTangent);
  const bounds = [
    (point: Point): number => dot(centre, point) - squaredTangent,
    (point: Point): number => dot(centre, point) * radius - sideways(point),
    (point: Point): number => dot(centre, point) * radius + sideways(point),
  ].map((depth) => wherePositive(depth(from), depth(to)));
  return [Math.max(...bounds.map(([start]) => start)), Math.min(...bounds.map(([, end]) => end))];
}

/** For a quantity that changes evenly along the path. An empty stretch ends before it starts. */
function wherePositive(atStart: number, atEnd: number): Stretch {
  if (atStart === atEnd) return atStart > 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const zero = atStart / (atStart - atEnd);
  return atEnd > atStart ? [zero, Infinity] : [-Infinity, zero];
}
