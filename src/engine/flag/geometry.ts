/** A place on the ground, or `z` above it. */
export interface Point {
  x: number;
  y: number;
  z?: number;
}

/** An upright pillar, too tall to see over. */
export interface Obstacle {
  x: number;
  y: number;
  radius: number;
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

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y, z: (a.z ?? 0) - (b.z ?? 0) });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y + (a.z ?? 0) * (b.z ?? 0);
export const lengthOf = (vector: Point): number => Math.sqrt(dot(vector, vector));
export const distance = (a: Point, b: Point): number => lengthOf(minus(a, b));
export const onGround = ({ x, y }: Point): Point => ({ x, y });
/** On the ground. */
export const plus = (a: Point, b: Point, times: number): Point => ({ x: a.x + b.x * times, y: a.y + b.y * times });

export function along(from: Point, to: Point, fraction: number): Required<Point> {
  const between = (start = 0, end = 0): number => start + (end - start) * fraction;
  return { x: between(from.x, to.x), y: between(from.y, to.y), z: between(from.z, to.z) };
}

/** The point of the box, less a margin all round, that is nearest to `point`. */
export function nearestIn(box: Box, point: Point, margin = 0): Point {
  return {
    x: Math.min(Math.max(point.x, box.left + margin), box.right - margin),
    y: Math.min(Math.max(point.y, box.bottom + margin), box.top - margin),
  };
}

export const distanceToBox = (box: Box, point: Point): number => distance(point, nearestIn(box, point));

/** Where the endless line through a path is within `radius` of `centre`. A tangent gives a single point. */
export function stretchNear(from: Point, to: Point, centre: Point, radius: number): Stretch | null {
  const path = minus(to, from);
  const squaredLength = dot(path, path);
  const closest = squaredLength > 0 ? dot(minus(centre, from), path) / squaredLength : 0;
  const miss = distance(along(from, to, closest), centre);
  if (!(miss <= radius + ROUNDING)) return null;
  if (squaredLength === 0) return [-Infinity, Infinity];
  const halfChord = Math.sqrt(Math.max(radius * radius - miss * miss, 0) / squaredLength);
  return [closest - halfChord, closest + halfChord];
}
