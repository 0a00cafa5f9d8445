import { CollisionFlags } from "../stadium/collision-flags.ts";
import type { DiscProperties, Point, Stadium } from "../stadium/stadium.ts";
import { RED, type Side } from "../team.ts";

const { ball, red, blue, wall, redKO, blueKO } = CollisionFlags;

/** What a player collides with in open play. */
export const PLAYER_MASK = ball | red | blue | wall;
/** The space between team-mates at kick-off, in units. */
const SPACING = 55;

/** What every player collides with until `side` has kicked off. */
export const kickOffMask = (side: Side): number => PLAYER_MASK | (side === RED ? redKO : blueKO);

/** Where a side's players line up for a kick-off, counting from 0. */
export function kickOffSpot(stadium: Stadium, side: Side, rank: number): Point {
  const points = spawnPointsOf(stadium, side);
  if (points.length > 0) return points[Math.min(rank, points.length - 1)];
  const row = (rank + 1) >> 1;
  return { x: towardsOwnEnd(side) * stadium.spawnDistance, y: SPACING * (rank % 2 === 0 ? -row : row) };
}

/** Where a player comes on during a game. */
export function entrySpot(stadium: Stadium, side: Side): Point {
  return spawnPointsOf(stadium, side).at(-1) ?? { x: towardsOwnEnd(side) * stadium.width, y: 0 };
}

export function playerDiscAt({ x, y }: Point, { playerPhysics }: Stadium, side: Side): DiscProperties {
  return {
    x,
    y,
    xspeed: 0,
    yspeed: 0,
    xgravity: playerPhysics.gravity.x,
    ygravity: playerPhysics.gravity.y,
    radius: playerPhysics.radius,
    bCoeff: playerPhysics.bCoef,
    invMass: playerPhysics.invMass,
    damping: playerPhysics.damping,
    color: 0,
    cMask: PLAYER_MASK,
    cGroup: (side === RED ? red : blue) | playerPhysics.cGroup,
  };
}

const towardsOwnEnd = (side: Side): number => (side === RED ? -1 : 1);

const spawnPointsOf = (stadium: Stadium, side: Side): readonly Point[] =>
  side === RED ? stadium.redSpawnPoints : stadium.blueSpawnPoints;
