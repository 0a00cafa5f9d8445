import { lengthOf, type Segment } from "./stadium.ts";

const RADIANS_PER_DEGREE = Math.PI / 180;
// The game leaves a segment straight unless its curve lies between these two.
const FLATTEST = 0.17435839227423353;
const ROUNDEST = 340 * RADIANS_PER_DEGREE;

/** Bends a straight segment through an angle. A negative one bends it the other way, by swapping its ends. */
export function curvedByDegrees(segment: Segment, degrees: number): Segment {
  if (degrees < 0) {
    return curvedByDegrees({ ...segment, from: segment.to, to: segment.from, bias: -segment.bias }, -degrees);
  }
  const angle = degrees * RADIANS_PER_DEGREE;
  return angle > FLATTEST && angle < ROUNDEST ? curvedByCotangent(segment, 1 / Math.tan(angle / 2)) : segment;
}

/** `cotangent`, of half the angle, is what a file calls `curveF`. */
export function curvedByCotangent(segment: Segment, cotangent: number): Segment {
  if (!Number.isFinite(cotangent)) return segment;
  const { from, to } = segment;
  const halfX = 0.5 * (to.x - from.x);
  const halfY = 0.5 * (to.y - from.y);
  const center = { x: from.x + halfX - halfY * cotangent, y: from.y + halfY + halfX * cotangent };
  const radius = lengthOf(from.x - center.x, from.y - center.y);
  return { ...segment, arc: { center, radius, curveF: cotangent } };
}
