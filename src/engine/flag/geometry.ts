// The shapes of the flag field. Only the running rule knows height.
import { between, clamp, distance, dot, minus, type Vector } from "../vector.ts";

/** A point on the ground, or `z` above it. */
export interface Place extends Vector {
  readonly z?: number;
}

/** An upright pillar, too tall to see over. */
export interface Obstacle extends Vector {
  readonly radius: number;
}

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** A stretch of a straight path, in fractions of its length: 0 is its start and 1 its end. */
export type Stretch = readonly [from: number, to: number];

/** Decimal input such as 25.6 is not exact in binary, so a point this close to a limit is on it. */
export const ROUNDING = 1e-9;

export const onGround = ({ x, y }: Place): Vector => ({ x, y });
const rise = (from: Place, to: Place): number => (to.z ?? 0) - (from.z ?? 0);

/** The dot product of the ways from `origin` to `a` and to `b`. */
const dotFrom = (origin: Place, a: Place, b: Place): number =>
  dot(minus(a, origin), minus(b, origin)) + rise(origin, a) * rise(origin, b);

export const distanceInSpace = (a: Place, b: Place): number => Math.sqrt(dotFrom(a, b, b));

export function along(from: Place, to: Place, fraction: number): Required<Place> {
  const { x, y } = between(from, to, fraction);
  return { x, y, z: (from.z ?? 0) + rise(from, to) * fraction };
}

/** The point of the box, less a margin all round, that is nearest to `point`. */
export const nearestIn = (box: Box, { x, y }: Vector, margin = 0): Vector => ({
  x: clamp(x, box.left + margin, box.right - margin),
  y: clamp(y, box.bottom + margin, box.top - margin),
});

export const distanceToBox = (box: Box, point: Vector): number => distance(point, nearestIn(box, point));

/** Where the endless line through a path is within `radius` of `centre`. A tangent gives a single point. */
export function stretchNear(from: Place, to: Place, centre: Place, radius: number): Stretch | null {
  const squaredLength = dotFrom(from, to, to);
  const closest = squaredLength > 0 ? dotFrom(from, centre, to) / squaredLength : 0;
  const miss = distanceInSpace(along(from, to, closest), centre);
  if (!(miss <= radius + ROUNDING)) return null;
  if (squaredLength === 0) return [-Infinity, Infinity];
  const halfChord = Math.sqrt(Math.max(radius * radius - miss * miss, 0) / squaredLength);
  return [closest - halfChord, closest + halfChord];
}
