export const CollisionFlags = {
  ball: 1,
  red: 2,
  blue: 4,
  redKO: 8,
  blueKO: 16,
  wall: 32,
  kick: 64,
  score: 128,
  c0: 1 << 28,
  c1: 1 << 29,
  c2: 1 << 30,
  c3: 1 << 31,
  all: 63,
} as const;

export interface Masks {
  /** The groups that it collides with. */
  readonly cMask: number;
  /** The groups that it belongs to. */
  readonly cGroup: number;
}

export const canCollide = (a: Masks, b: Masks): boolean => (a.cMask & b.cGroup) !== 0 && (a.cGroup & b.cMask) !== 0;
