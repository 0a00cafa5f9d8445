import {
  bearing,
  DEGREE,
  distance,
  dot,
  minus,
  plus,
  polar,
  scaled,
  size,
  type Vector,
  wrapped,
} from "../../engine/vector.ts";
import type { Body, Moving } from "../body.ts";
import { coasting, coastingPath, dashing, runningSpeed } from "../motion.ts";
import { type Action, aborted, done, type Live, now, patience, powerFor, refused } from "./action.ts";
import { closeIn, faceBall, isLinedUp, kickableBall, kicksAllRound } from "./chasing.ts";
import { ballInPossession, canSend, send } from "./kicking.ts";
import { isFacing, stride, turn } from "./running.ts";

export type Flank = "left" | "right";

/** The time from one touch to the next, at no power and at full power. */
const SHORTEST_TOUCH_SECONDS = 0.35;
const LONGEST_TOUCH_SECONDS = 0.6;
/** The share of his pace that a dribbler keeps up with no power at all. */
const SLOWEST_PACE = 0.4;
/** A ball that strays from the velocity he wants by less than this share of it needs no touch. */
const STRAYING = 0.2;
/** An evading kick has this share of his running speed. */
const SIDESTEP_PACE = 0.55;
const EVADING_SECONDS = 4;

/** Until released, or the ball is lost. */
export function* dribble(body: Body, aim: Live<Vector>, power?: Live<number>): Action {
  if (!kickableBall(body)) return refused("ball not kickable");
  return yield* keepDribbling(body, aim, power);
}

/** Between touches the ball is out of reach, so a dribble that is taken up again has no entry condition. */
export function* keepDribbling(body: Body, aim: Live<Vector>, power?: Live<number>): Action {
  for (let ball = ballInPossession(body); ball; ball = ballInPossession(body)) {
    if (kickableBall(body)) yield* carry(body, ball, now(aim), powerFor(body, aim, power));
    else yield* closeIn(body, ball, now(aim));
  }
  return aborted("ball lost");
}

/** One cycle with the ball at his feet. */
function* carry(body: Body, ball: Moving, aim: Vector, power: number): Action<unknown> {
  const direction = bearing(ball.position, aim);
  const velocity = touch(body, ball, direction, power);
  const needsTouch = distance(velocity, ball.velocity) > STRAYING * size(velocity);
  if (!needsTouch) return yield* stride(body, direction, paceAt(power));
  if (!canSend(body, ball, velocity) && !isLinedUp(body, ball, direction)) return yield* closeIn(body, ball, aim);
  if (body.limits.turnsFreely) body.dash(paceAt(power), wrapped(direction - body.senseBody().heading));
  return yield* send(body, ball, velocity);
}

const paceAt = (power: number): number => SLOWEST_PACE + (1 - SLOWEST_PACE) * power;

/** The velocity that puts the ball at his feet again after a short run. */
function touch(body: Body, ball: Moving, direction: number, power: number): Vector {
  const { limits } = body;
  const self = body.senseBody();
  const seconds = SHORTEST_TOUCH_SECONDS + (LONGEST_TOUCH_SECONDS - SHORTEST_TOUCH_SECONDS) * power;
  const steps = Math.round(seconds * limits.stepsPerSecond);
  const stepsOfRunning = limits.turnsFreely ? steps : steps - 1;
  const line = polar(1, direction);
  const drift = dot(minus(coastingPath(self, limits.playerDecay)(steps), ball.position), line);
  const length = Math.max(limits.reach / 3, drift + paceAt(power) * dashing(limits, stepsOfRunning) + limits.reach);
  return clearOfFeet(body, ball, scaled(line, length / coasting(limits.ballDecay, steps)));
}

/** A soft kick through his own body would stop dead in it, so it is made hard enough to come out in one step. */
function clearOfFeet(body: Body, ball: Moving, velocity: Vector): Vector {
  const { position, velocity: drift } = body.senseBody();
  const feet = plus(position, drift);
  const clearance = 1.4 * body.limits.contact;
  if (!kicksAllRound(body) || distance(plus(ball.position, velocity), feet) > clearance) return velocity;
  return scaled(velocity, (distance(ball.position, feet) + clearance) / size(velocity));
}

/** A dribbler's sidestep: the ball goes square of the way to his aim, he follows, and faces forwards again. */
export function* evade(body: Body, flank: Flank, aim: Live<Vector>): Action {
  const hasTime = patience(body, EVADING_SECONDS);
  const square = bearing(body.senseBody().position, now(aim)) + (flank === "left" ? -90 : 90) * DEGREE;
  const canSidestep = (ball: Moving): boolean => isLinedUp(body, ball, square, body.limits.kickArc + 15 * DEGREE);
  const ball = yield* regain(body, hasTime, canSidestep, square);
  if (!ball) return aborted("ball lost");
  yield* send(body, ball, clearOfFeet(body, ball, polar(SIDESTEP_PACE * runningSpeed(body.limits), square)));
  yield* faceBall(body);
  const hasLeft = patience(body, SHORTEST_TOUCH_SECONDS);
  while (kickableBall(body) && hasLeft()) yield* stride(body, square, SIDESTEP_PACE);
  if (!(yield* regain(body, hasTime, () => true))) return aborted("ball lost");
  if (!isFacing(body, now(aim))) yield* turn(body, aim);
  return done("evaded");
}

function* regain(
  body: Body,
  hasTime: () => boolean,
  isWellPlaced: (ball: Moving) => boolean,
  direction?: number,
): Action<Moving | undefined> {
  for (let ball = ballInPossession(body); ball && hasTime(); ball = ballInPossession(body)) {
    if (kickableBall(body) && isWellPlaced(ball)) return ball;
    const towards =
      direction === undefined ? undefined : plus(ball.position, polar(100 * body.limits.reach, direction));
    yield* closeIn(body, ball, towards);
  }
  return undefined;
}
