import { bearing, distance, nearest, plus, polar, type Vector } from "../../engine/vector.ts";
import type { Body, Limits, Moving } from "../body.ts";
import { coasting, runningSpeed } from "../motion.ts";
import { type Action, type Live, now, refused } from "./action.ts";
import { kickableBall } from "./chasing.ts";
import { canSend, fastestKick, type Strike, strike } from "./kicking.ts";

const LONGEST_PASS_SECONDS = 4;
/** A pass arrives at no more than this many times a player's running speed, so that he can take it... */
const HARDEST_ARRIVAL = 1.1;
/** ...and with at least this share of the best kick's speed, so that it does arrive. */
const SOFTEST_ARRIVAL = 0.12;
/** A kick that falls further short than this of the speed he wants is worth lining up again. */
const WEAKEST_SHARE = 0.75;

export interface PassPlan {
  /** Where ball and team-mate meet, and when. */
  readonly target: Vector;
  readonly steps: number;
  readonly speed: number;
}

/** The quickest pass that a team-mate who keeps his pace can take; none if he is out of range. */
export function planPass(limits: Limits, from: Vector, mate: Moving, most = limits.kickSpeed): PassPlan | undefined {
  const hardest = HARDEST_ARRIVAL * runningSpeed(limits);
  for (let steps = 1; steps <= LONGEST_PASS_SECONDS * limits.stepsPerSecond; steps += Math.ceil(steps / 20)) {
    // The velocity that he carries over has decayed; a runner makes that good with his next dash.
    const target = plus(mate.position, mate.velocity, steps / limits.playerDecay);
    const speed = distance(from, target) / coasting(limits.ballDecay, steps);
    const arrival = speed * limits.ballDecay ** steps;
    if (speed > most || arrival > hardest) continue;
    return arrival >= SOFTEST_ARRIVAL * limits.kickSpeed ? { target, steps, speed } : undefined;
  }
  return undefined;
}

/** Passes to the team-mate who is nearest the aim. */
export function* pass(body: Body, aim: Live<Vector>): Action {
  const plan = (ball: Moving): Strike | undefined => passTo(body, ball, nearest(body.see().teammates, now(aim)));
  const ball = kickableBall(body);
  if (!ball) return refused("ball not kickable");
  if (!plan(ball)) return refused("no team-mate in range");
  return yield* strike(body, plan);
}

function passTo(body: Body, ball: Moving, mate: Moving | undefined): Strike | undefined {
  const best = mate && planPass(body.limits, ball.position, mate);
  if (!best) return undefined;
  const most = fastestKick(body, ball, bearing(ball.position, best.target));
  const possible = most >= WEAKEST_SHARE * best.speed && planPass(body.limits, ball.position, mate, most);
  const velocity = possible && polar(possible.speed, bearing(ball.position, possible.target));
  return { target: best.target, velocity: velocity && canSend(body, ball, velocity) ? velocity : undefined };
}
