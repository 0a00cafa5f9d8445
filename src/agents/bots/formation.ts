import { between, clamp, distance, nearest, type Vector } from "../../engine/vector.ts";
import type { Body } from "../body.ts";
import { distanceToLane, type Ends } from "./ends.ts";
import type { Race } from "./race.ts";

// Depths and flanks are in lengths of the pitch.

/** Beyond this a team attacks even a ball that it has lost. */
export const PRESSING_DEPTH = 0.4;
const DEEPEST = 0.08;
export const HIGHEST = 0.86;
export const HIGHEST_AT_KICK_OFF = 0.4;
/** Support waits this far ahead of the ball, on the other flank. */
const SUPPORT = { ahead: 0.15, flank: 0.06 };
/** The places after the keeper's and the first helper's, in the order that a growing team fills them. */
const PLACES: readonly (readonly [ahead: number, flank: number])[] = [
  [-0.2, 0],
  [0.05, -0.14],
  [0.05, 0.14],
  [-0.25, -0.1],
  [-0.25, 0.1],
  [0.28, 0],
  [-0.1, -0.17],
  [-0.1, 0.17],
];
/** How much of the ball's flank the whole team follows. */
const SHIFT = 0.2;
/** Shares of the way from goal to ball. A keeper has this times the ball's depth, so he comes out as the ball goes away. */
const COVER = 0.6;
const KEEPER = 0.3;
/** In a side of two, the keeper is the only cover as well. */
const SWEEPER = 0.55;
/** A challenger stands this many contacts off the ball... */
const STANDING_OFF = 1.5;
/** ...and gives this much more ground for each unit that he is beside the lane, so that he gets into it first. */
const GIVING_GROUND = 1.5;

/** The place of a player who does not go for the ball. Each place falls to the nearest player who is still free. */
export function placeInTeam(body: Body, race: Race, ends: Ends, highest: number): Vector {
  const self = body.senseBody();
  const goal = ends.own.middle;
  const keeper = nearest(race.others, goal);
  if (keeper !== self) {
    let free = race.others.filter((player) => player !== keeper);
    for (const place of outfieldPlaces(race, ends, highest)) {
      const taker = nearest(free, place);
      if (taker === self) return place;
      free = free.filter((player) => player !== taker);
    }
  }
  const share = (race.others.length === 1 ? SWEEPER : KEEPER) * ends.depthOf(race.focus);
  return between(goal, race.focus, clamp(body.limits.reach / distance(goal, race.focus), share, 0.5));
}

function outfieldPlaces({ focus, isOurs }: Race, ends: Ends, highest: number): Vector[] {
  const ballFlank = ends.flankOf(focus);
  const placeAt = (ahead: number, flank: number): Vector =>
    ends.pointAt(clamp(ends.depthOf(focus) + ahead, DEEPEST, highest), flank);
  const support = placeAt(SUPPORT.ahead, ballFlank > 0 ? -SUPPORT.flank : SUPPORT.flank);
  const cover = between(ends.own.middle, focus, COVER);
  return [
    isOurs || ends.depthOf(focus) > PRESSING_DEPTH ? support : cover,
    ...PLACES.map(([ahead, flank]) => placeAt(ahead, flank + SHIFT * ballFlank)),
  ];
}

/** Where to meet an opponent who has the ball: in its way to the goal, as near it as is safe. */
export function placeToChallenge(body: Body, ball: Vector, { own }: Ends): Vector {
  const beside = distanceToLane(body.senseBody().position, ball, own);
  const ground = STANDING_OFF * body.limits.contact + GIVING_GROUND * beside;
  return between(ball, own.middle, Math.min(0.9, ground / distance(ball, own.middle)));
}

/** For the other side's kick-off or restart: well clear of the ball. */
export const placeToStandOff = (ball: Vector, { own }: Ends): Vector => between(own.middle, ball, COVER);
