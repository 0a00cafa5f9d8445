// The running rule: a run stops where an enemy is near and in sight.
import { clamp, distance, dot, minus, type Vector } from "../vector.ts";
import {
  along,
  distanceInSpace,
  type Obstacle,
  onGround,
  type Place,
  ROUNDING,
  type Stretch,
  stretchNear,
} from "./geometry.ts";

/** A run covers this many times the ground of a walk. */
export const RUNNING_FACTOR = 2;
/** A run stops this far from an enemy in sight. */
export const STOP_DISTANCE = 8;

export interface Surroundings {
  enemies?: readonly Place[];
  /** They block sight. Whoever plans the path keeps it clear of them. */
  obstacles?: readonly Obstacle[];
}

/** The first point of a run that is within 8 of an enemy who can be seen from there; null if the run is clear. */
export function stopOfRun(from: Place, to: Place, surroundings: Surroundings): Required<Place> | null {
  const { enemies = [], obstacles = [] } = surroundings;
  let first = Infinity;
  for (const enemy of enemies) first = Math.min(first, stopFor(enemy, from, to, obstacles) ?? Infinity);
  return first < Infinity ? along(from, to, first) : null;
}

function stopFor(enemy: Place, from: Place, to: Place, obstacles: readonly Obstacle[]): number | null {
  const near = stretchNear(from, to, enemy, STOP_DISTANCE);
  if (!near) return null;
  const slack = ROUNDING / distanceInSpace(from, to);
  if (near[0] > 1 + slack || near[1] < -slack) return null;
  return firstSight(from, to, [onPath(near[0]), onPath(near[1])], enemy, obstacles);
}

const onPath = (fraction: number): number => clamp(fraction, 0, 1);

/** The first fraction of `stretch`, on the path from `from` to `to`, at which `target` is in sight; null if none. */
function firstSight(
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
