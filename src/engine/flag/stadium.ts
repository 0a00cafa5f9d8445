// The field as a Haxball stadium: its origin is the centre, its y axis points down, and it has no ball.
import { TICKS_PER_SECOND } from "../football/scoreboard.ts";
import { CollisionFlags } from "../stadium/collision-flags.ts";
import type { DiscProperties } from "../stadium/stadium.ts";
import { RED, type Side } from "../team.ts";
import type { Vector } from "../vector.ts";
import { CENTRE, MOST_A_SIDE, TREES, TUNING } from "./field.ts";
import type { Runner } from "./referee.ts";

export const FLAG_STADIUM_NAME = "Capture the flag";
export const UNITS_A_METRE = 7;
/** For each unit of a player's speed as the host gives it, which is damped after he has moved. */
const METRES_A_SECOND = TICKS_PER_SECOND / UNITS_A_METRE / TUNING.damping;

export const toUnits = ({ x, y }: Vector): Vector => ({
  x: (x - CENTRE.x) * UNITS_A_METRE,
  y: (CENTRE.y - y) * UNITS_A_METRE,
});

export const restingAt = (place: Vector): Vector & { xspeed: number; yspeed: number } => ({
  ...toUnits(place),
  xspeed: 0,
  yspeed: 0,
});

export const toMetres = ({ x, y }: Vector): Vector => ({
  x: CENTRE.x + x / UNITS_A_METRE,
  y: CENTRE.y - y / UNITS_A_METRE,
});

export interface PlayerDisc {
  id: number;
  side: Side;
  disc: Pick<DiscProperties, "x" | "y" | "xspeed" | "yspeed" | "cGroup">;
}

export const runnerOf = ({ id, side, disc }: PlayerDisc): Runner => ({
  id,
  side,
  position: toMetres(disc),
  velocity: { x: disc.xspeed * METRES_A_SECOND, y: -disc.yspeed * METRES_A_SECOND },
});

/** A carried flag is drawn this far above its carrier. */
export const FLAG_HEIGHT = 2 * TUNING.playerRadius * UNITS_A_METRE;

/** Out of every player's view and reach. */
export const BACKSTAGE: Vector = { x: 0, y: 3000 };

const BRAKES = 2 * MOST_A_SIDE;

/** The discs that the script moves, by their index. */
export const FlagDisc = {
  /** The game's clock waits for it to move, and spectators' cameras follow it. */
  ball: 0,
  /** No call sets the score, so this disc is rolled over a goal line backstage. */
  scorer: 1,
  /** Keeps the side's own players away from its flag. */
  guardOf: (side: Side): number => 1 + side,
  /** No call releases a key, but a held kick key ends when it hits something: one of these. */
  brakes: Array.from({ length: BRAKES }, (_, brake) => 4 + brake),
  /** After the trees, which would otherwise be drawn over a flag that stands in one. */
  flagOf: (side: Side): number => 3 + BRAKES + TREES.length + side,
};

/** The x of the line that scores for a side. */
export const goalLineFor = (scorer: Side): number => (scorer === RED ? 100 : -100);

/** The group that jail walls hold. */
export const PRISONER = "c0";

export const isLockedUp = ({ disc }: PlayerDisc): boolean => (disc.cGroup & CollisionFlags[PRISONER]) !== 0;
