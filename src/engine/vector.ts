import { lengthOf, type Point } from "./stadium/stadium.ts";

/** On a stadium the y axis points down, so angles, which are radians, grow clockwise: towards a player's right. */
export type Vector = Point;

export const ZERO: Vector = { x: 0, y: 0 };
export const DEGREE = Math.PI / 180;

export const plus = (a: Vector, b: Vector, times = 1): Vector => ({ x: a.x + b.x * times, y: a.y + b.y * times });
export const minus = (a: Vector, b: Vector): Vector => ({ x: a.x - b.x, y: a.y - b.y });
export const scaled = (a: Vector, times: number): Vector => ({ x: a.x * times, y: a.y * times });
export const between = (a: Vector, b: Vector, share = 0.5): Vector => plus(a, minus(b, a), share);
export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y;
export const size = (a: Vector): number => lengthOf(a.x, a.y);
export const distance = (a: Vector, b: Vector): number => lengthOf(a.x - b.x, a.y - b.y);

export const polar = (length: number, angle: number): Vector => ({
  x: length * Math.cos(angle),
  y: length * Math.sin(angle),
});
export const angleOf = (a: Vector): number => Math.atan2(a.y, a.x);
export const bearing = (from: Vector, to: Vector): number => Math.atan2(to.y - from.y, to.x - from.x);

/** The same angle, from -π to π. */
export const wrapped = (angle: number): number => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
export const angleBetween = (a: number, b: number): number => Math.abs(wrapped(a - b));

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export function nearest<T extends { position: Vector }>(things: readonly T[], to: Vector): T | undefined {
  let best: T | undefined;
  for (const thing of things) {
    if (!best || distance(thing.position, to) < distance(best.position, to)) best = thing;
  }
  return best;
}
