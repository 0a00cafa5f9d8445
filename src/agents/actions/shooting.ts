import { angleBetween, bearing, between, distance, dot, minus, plus, polar, type Vector } from "../../engine/vector.ts";
import type { Body, Limits, Moving, Posts } from "../body.ts";
import { coasting, coastingPath, dashing, stepsToCoast } from "../motion.ts";
import { type Action, refused } from "./action.ts";
import { kickableBall } from "./chasing.ts";
import { fastestKick, type Strike, strike } from "./kicking.ts";

const POINTS_TRIED = 11;
/** The goal is in range while a shot crosses the line with this share of the best kick's speed. */
const SOFTEST_ARRIVAL = 0.25;
/** A shot weaker than this share of the best kick is worth lining up again. */
const WEAKEST_SHARE = 0.6;
/** The share of his running that an opponent is credited with, as he has to notice the shot first. */
const ALERTNESS = 0.5;

export interface ShotPlan {
  readonly target: Vector;
  /** The angle by which the shot may stray and still pass posts and opponents. Negative if it would be stopped. */
  readonly opening: number;
}

/** The most open point of the goal; none if the goal is out of range. */
export function planShot(
  limits: Limits,
  from: Vector,
  goal: Posts,
  opponents: readonly Moving[],
): ShotPlan | undefined {
  let best: ShotPlan | undefined;
  for (let point = 1; point <= POINTS_TRIED; point++) {
    const target = between(goal[0], goal[1], point / (POINTS_TRIED + 1));
    if (!isInRange(limits, distance(from, target))) continue;
    let opening = Math.min(pastPost(limits, from, target, goal[0]), pastPost(limits, from, target, goal[1]));
    for (const opponent of opponents) opening = Math.min(opening, pastPlayer(limits, from, target, opponent));
    if (!best || opening > best.opening) best = { target, opening };
  }
  return best;
}

export function* shoot(body: Body): Action {
  const ball = kickableBall(body);
  if (!ball) return refused("ball not kickable");
  if (!shotAt(body, ball)) return refused("goal out of range");
  return yield* strike(body, (ball) => shotAt(body, ball));
}

function shotAt(body: Body, ball: Moving): Strike | undefined {
  const { limits } = body;
  const { goal, opponents } = body.see();
  const target = goal && planShot(limits, ball.position, goal, opponents)?.target;
  if (!target) return undefined;
  const direction = bearing(ball.position, target);
  const speed = fastestKick(body, ball, direction);
  const rollsIn = speed * coasting(limits.ballDecay, 3 * limits.stepsPerSecond) > distance(ball.position, target);
  return {
    target,
    velocity: rollsIn && speed >= WEAKEST_SHARE * limits.kickSpeed ? polar(speed, direction) : undefined,
  };
}

const isInRange = ({ ballDecay, kickSpeed }: Limits, length: number): boolean =>
  kickSpeed - length * (1 - ballDecay) >= SOFTEST_ARRIVAL * kickSpeed;

/** A post is taken to be as thick as the ball. */
const pastPost = ({ ballRadius }: Limits, from: Vector, target: Vector, post: Vector): number =>
  angleBetween(bearing(from, target), bearing(from, post)) - (2 * ballRadius) / distance(from, post);

/** The angle by which a full kick at the target clears an opponent who goes for it. */
export function pastPlayer(limits: Limits, from: Vector, target: Vector, opponent: Moving): number {
  const line = polar(1, bearing(from, target));
  const along = Math.min(dot(minus(opponent.position, from), line), distance(from, target));
  const steps = stepsToCoast(limits.ballDecay, along / limits.kickSpeed);
  if (along <= 0) return Math.PI;
  if (steps === Infinity) return -Math.PI;
  const gap = distance(coastingPath(opponent, limits.playerDecay)(steps), plus(from, line, along));
  return Math.atan2(gap - limits.reach - ALERTNESS * dashing(limits, steps), along);
}
