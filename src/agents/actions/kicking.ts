import {
  angleOf,
  bearing,
  clamp,
  distance,
  minus,
  nearest,
  plus,
  polar,
  size,
  type Vector,
  wrapped,
} from "../../engine/vector.ts";
import type { Body, Moving, Seen } from "../body.ts";
import { type Action, aborted, done, type Live, now, patience, powerFor, refused } from "./action.ts";
import { closeIn, kickableBall, kicksAllRound } from "./chasing.ts";

const LINING_UP_SECONDS = 2;
/** A ball further away than this many reaches is anybody's. */
const POSSESSION_REACHES = 5;
const SPEEDS_TRIED = 24;

export function* kick(body: Body, aim: Live<Vector>, power?: Live<number>): Action {
  if (!kickableBall(body)) return refused("ball not kickable");
  return yield* kickAlong(body, bearing(body.senseBody().position, now(aim)), powerFor(body, aim, power));
}

/** A kick in a direction of the pitch, or as near it as the body can turn one. */
function* kickAlong(body: Body, direction: number, power: number): Action {
  body.kick(power, wrapped(direction - body.senseBody().heading));
  yield;
  return done("kicked");
}

/** Kicks so that the ball, whichever way it was rolling, leaves as nearly as possible with this velocity. */
export function* send(body: Body, ball: Moving, velocity: Vector): Action {
  const impulse = minus(velocity, ball.velocity);
  const line = bearing(body.senseBody().position, ball.position);
  const direction = line + clamp(wrapped(angleOf(impulse) - line), -body.limits.kickArc, body.limits.kickArc);
  const most = strongestKick(body, ball, direction);
  return yield* kickAlong(body, direction, size(impulse) < most ? size(impulse) / most : 1);
}

export function canSend(body: Body, ball: Moving, velocity: Vector): boolean {
  const impulse = minus(velocity, ball.velocity);
  return size(impulse) <= strongestKick(body, ball, angleOf(impulse));
}

/** The greatest speed that one kick from where he stands can give the ball in a direction of the pitch; 0 if none. */
export function fastestKick(body: Body, ball: Moving, direction: number): number {
  const bound = body.limits.kickSpeed + size(ball.velocity);
  for (let tried = SPEEDS_TRIED; tried > 0; tried--) {
    const speed = (bound * tried) / (SPEEDS_TRIED + 0.01);
    if (canSend(body, ball, polar(speed, direction))) return speed;
  }
  return 0;
}

function strongestKick(body: Body, ball: Moving, direction: number): number {
  return body.limits.kickSpeed * body.limits.kickShare(minus(ball.position, body.senseBody().position), direction);
}

/** The ball, for as long as it is near and no opponent has taken it. */
export function ballInPossession(body: Body): Seen | undefined {
  const { ball, opponents } = body.see();
  if (!ball || kickableBall(body)) return ball;
  const { reach } = body.limits;
  const rival = nearest(opponents, ball.position);
  if (rival && distance(rival.position, ball.position) < reach) return undefined;
  return distance(body.senseBody().position, ball.position) < POSSESSION_REACHES * reach ? ball : undefined;
}

export interface Strike {
  readonly target: Vector;
  /** What to give the ball; absent if no kick from where he stands would do. */
  readonly velocity?: Vector;
}

/** Kicks as soon as the plan, made afresh each cycle, allows; until then he gets into a better position. */
export function* strike(body: Body, plan: (ball: Moving) => Strike | undefined): Action {
  const hasTime = patience(body, LINING_UP_SECONDS);
  while (hasTime()) {
    const ball = ballInPossession(body);
    if (!ball) return aborted("ball lost");
    const planned = plan(ball);
    if (!planned) return aborted("target lost");
    if (planned.velocity && kickableBall(body)) return yield* send(body, ball, planned.velocity);
    if (kicksAllRound(body) && kickableBall(body)) yield* teeUp(body, ball);
    else yield* closeIn(body, ball, planned.target);
  }
  return aborted("could not line up");
}

/** Puts the ball just in front of his feet, where a kick is strongest. */
function teeUp(body: Body, ball: Moving): Action {
  const { position, velocity, heading } = body.senseBody();
  const tee = plus(plus(position, velocity), polar(1.5 * body.limits.contact, heading));
  return send(body, ball, minus(tee, ball.position));
}
