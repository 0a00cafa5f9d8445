import {
  angleBetween,
  angleOf,
  bearing,
  clamp,
  DEGREE,
  distance,
  plus,
  polar,
  size,
  type Vector,
  wrapped,
} from "../../engine/vector.ts";
import type { Body, Moving, Seen } from "../body.ts";
import { coastingPath, dashing } from "../motion.ts";
import { type Action, aborted, done, type Live, now } from "./action.ts";
import { intercept } from "./interception.ts";
import { isFacing, stride, turn } from "./running.ts";

/** A chaser looks for the ball again when he has not seen it for this long. */
const BLIND_SECONDS = 0.5;
/** Successive looks of a search overlap, since a turn is never exact. */
const SEARCH_SHARE = 0.85;
/** A player this near the line of a kick, behind the ball, is lined up for it. */
const LINED_UP = 40 * DEGREE;
/** How far ahead of himself, round the ball, a player aims while he circles it. */
const CIRCLING_ARC = 65 * DEGREE;
const CIRCLING_REACHES = 1.35;
/** A chaser who means to stop starts to brake this near the ball, for where both will be after this long. */
const BRAKING_REACHES = 3;
const BRAKING_SECONDS = 0.25;
const BRAKING_GAIN = 2;
/** In reaches a step. A ball this slow rolls less than a reach's margin further. */
const RESTING = 0.0005;

export function kickableBall(body: Body): Seen | undefined {
  const { ball } = body.see();
  return ball && distance(ball.position, body.senseBody().position) < body.limits.reach ? ball : undefined;
}

export function* faceBall(body: Body): Action {
  let searched = 0;
  while (true) {
    const { ball } = body.see();
    const isFacingIt = ball && isFacing(body, ball.position);
    if (isFacingIt && ball.age === 0) return done("facing ball");
    if (ball && !isFacingIt) {
      yield* turn(body, body.limits.ballPath(ball)(body.senseBody().cycleSteps));
      // A ball that passes close by would be behind him again after every turn.
      if (ball.age === 0 && body.see().ball?.age === 0 && kickableBall(body)) return done("facing ball");
    } else if (searched >= 2 * Math.PI) return aborted("ball not found");
    else searched += yield* lookFurther(body);
  }
}

/** Turns by nearly the width of the view, and says how far he really turned. */
function* lookFurther(body: Body): Action<number> {
  const { heading } = body.senseBody();
  body.turn(Math.min(body.limits.viewAngle, Math.PI) * SEARCH_SHARE);
  yield;
  return angleBetween(body.senseBody().heading, heading);
}

/**
 * Runs to where the ball can first be met. With `towards`, he arrives on the side from which he can kick it there.
 * With `stops`, he does not run into it: the chase ends when both stand still.
 */
export function* chaseBall(body: Body, towards?: Live<Vector>, stops = false): Action {
  const { stepsPerSecond, reach, turnsFreely } = body.limits;
  while (true) {
    const { ball } = body.see();
    if (!ball || ball.age > BLIND_SECONDS * stepsPerSecond) {
      const search = yield* faceBall(body);
      if (search.status !== "done") return search;
      continue;
    }
    const self = body.senseBody();
    const isPlaced = !towards || isLinedUp(body, ball, bearing(ball.position, now(towards)));
    // A RoboCup player stops dead by himself.
    const mustBrake = stops && turnsFreely && Math.max(size(self.velocity), size(ball.velocity)) > RESTING * reach;
    if (isPlaced && kickableBall(body) && !mustBrake) return done("reached ball");
    if (stops && turnsFreely && isPlaced && distance(self.position, ball.position) < BRAKING_REACHES * reach) {
      yield* stopAtBall(body, ball);
    } else yield* closeIn(body, ball, towards && now(towards));
  }
}

/** One cycle of keeping just off the ball. If it rolls at him, he traps it. */
function* stopAtBall(body: Body, ball: Moving): Action<void> {
  const { limits } = body;
  const self = body.senseBody();
  const toSelf = bearing(ball.position, self.position);
  if (angleBetween(angleOf(ball.velocity), toSelf) < LINED_UP) {
    body.kick(size(ball.velocity) / limits.kickSpeed, wrapped(angleOf(ball.velocity) + Math.PI - self.heading));
  }
  const steps = Math.max(self.cycleSteps, BRAKING_SECONDS * limits.stepsPerSecond);
  const spot = plus(limits.ballPath(ball)(steps), polar((limits.contact + limits.reach) / 2, toSelf));
  const drift = coastingPath(self, limits.playerDecay)(steps);
  const power = Math.min(1, (BRAKING_GAIN * distance(drift, spot)) / dashing(limits, steps));
  yield* stride(body, bearing(drift, spot), power, ball.position);
}

export function isLinedUp(body: Body, ball: Moving, direction: number, tolerance = LINED_UP): boolean {
  return kicksAllRound(body) || angleBetween(bearing(body.senseBody().position, ball.position), direction) <= tolerance;
}

export const kicksAllRound = (body: Body): boolean => body.limits.kickArc >= Math.PI;

/** One cycle of a chase. */
export function* closeIn(body: Body, ball: Moving, towards?: Vector): Action<void> {
  const { limits } = body;
  const self = body.senseBody();
  const path = limits.ballPath(ball);
  const kickingDistance = (limits.contact + limits.reach) / 2;
  let meeting = intercept(limits, self, path, kickingDistance, self.cycleSteps);
  if (towards && !kicksAllRound(body)) {
    const stance = stanceRound(body, ball.position, bearing(towards, meeting.point));
    meeting = intercept(limits, self, (steps) => plus(path(steps), stance), limits.reach / 10, self.cycleSteps);
  }
  yield* stride(body, meeting.direction, meeting.power, ball.position);
}

/** Where to head for, measured from the ball, so as to come round to its `behind` side without touching it. */
function stanceRound(body: Body, ball: Vector, behind: number): Vector {
  const { contact, reach } = body.limits;
  const { position } = body.senseBody();
  const side = bearing(ball, position);
  const left = wrapped(behind - side);
  if (Math.abs(left) <= LINED_UP) return polar(contact, behind);
  const radius = CIRCLING_REACHES * reach;
  const arc = Math.max(CIRCLING_ARC, Math.acos(Math.min(1, radius / distance(position, ball))));
  return polar(Math.abs(left) < arc ? reach : radius, side + clamp(left, -arc, arc));
}
