import { clamp } from "../vector.ts";
import { along, distanceInSpace, type Obstacle, type Place, ROUNDING, stretchNear } from "./geometry.ts";
import { firstSight } from "./sight.ts";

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
