// The field in metres, with its origin at the bottom left and red on the left.
import { RED, type Side } from "../team.ts";
import type { Vector } from "../vector.ts";
import type { Box, Obstacle } from "./geometry.ts";

/** Every size and speed that was chosen by playing, in metres and seconds. */
export const TUNING = {
  playerRadius: 1.8,
  treeRadius: 1.8,
  /** Between centres: two radii and an arm's length. */
  touch: 4.6,
  /** From a player's centre: more than his radius plus a tree's, so that a flag in a tree can be taken. */
  flagReach: 5,
  /** Defenders keep out of this circle while their flag is at home. */
  guardRadius: 14,
  walkingSpeed: 8,
  /** The share of his speed that a player keeps from tick to tick, as in Haxball. */
  damping: 0.96,
  /** How long a stopped runner has to walk. */
  walkSeconds: 1,
  /** How long a freed player has to get away. */
  graceSeconds: 3,
} as const;

export const FIELD: Box = { left: 0, right: 500, bottom: 0, top: 250 };
export const CENTRE: Vector = { x: FIELD.right / 2, y: FIELD.top / 2 };

/** The y of each start and tree, from the middle outwards. */
const ROWS = [115, 135, 95, 155, 75, 175, 55, 195, 35, 215];
const JAIL_SIZE = 25;

/** Turns an x of the red half into the same x of this side's half. */
const xFor = (side: Side, x: number): number => (side === RED ? x : FIELD.right - x);

export const TREES: readonly Obstacle[] = [125, 375].flatMap((x) =>
  ROWS.map((y) => ({ x, y, radius: TUNING.treeRadius })),
);

export const STARTS_A_SIDE = ROWS.length;
/** A room seats one more than there are starts. */
export const MOST_A_SIDE = STARTS_A_SIDE + 1;

/** A team of any size takes the first of these, which are the middle ones. */
export const startsOf = (side: Side): Vector[] => ROWS.map((y) => ({ x: xFor(side, 200), y }));

/** The eleventh player starts between the middle two. */
export const startOf = (side: Side, seat: number): Vector =>
  startsOf(side)[seat] ?? { x: xFor(side, 200), y: CENTRE.y };

export const defaultFlagOf = (side: Side): Vector => ({ x: xFor(side, 125), y: CENTRE.y });

/** The jail in this side's half, where it keeps its prisoners. */
export function jailOf(side: Side): Box {
  const left = side === RED ? 0 : FIELD.right - JAIL_SIZE;
  return { left, right: left + JAIL_SIZE, bottom: 0, top: JAIL_SIZE };
}

/** Where a new prisoner is put: a grid of four by four, filled in turn. */
export const cellOf = (jailer: Side, inmate: number): Vector => ({
  x: xFor(jailer, 5 + 5 * (inmate % 4)),
  y: 5 + 5 * (Math.floor(inmate / 4) % 4),
});

/** How far a point lies inside this side's own half: 0 on the centre line, negative in the enemy's. */
export const depthAtHome = (side: Side, { x }: Vector): number => CENTRE.x - xFor(side, x);
