import {
  angleBetween,
  bearing,
  clamp,
  DEGREE,
  distance,
  plus,
  polar,
  type Vector,
  wrapped,
} from "../../engine/vector.ts";
import type { Body, Moving, Seen } from "../body.ts";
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

/** Runs to where the ball can first be met. With `towards`, he arrives on the side from which he can kick it there. */
export function* chaseBall(body: Body, towards?: Live<Vector>): Action {
  while (true) {
    const { ball } = body.see();
    if (!ball || ball.age > BLIND_SECONDS * body.limits.stepsPerSecond) {
      const search = yield* faceBall(body);
      if (search.status !== "done") return search;
    } else if (kickableBall(body) && (!towards || isLinedUp(body, ball, bearing(ball.position, now(towards))))) {
      return done("reached ball");
    } else yield* closeIn(body, ball, towards && now(towards));
  }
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
