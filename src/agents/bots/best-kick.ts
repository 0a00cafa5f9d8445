import type { Random } from "../../engine/random.ts";
import { angleOf, bearing, between, minus, plus, polar, type Vector } from "../../engine/vector.ts";
import type { Action } from "../actions/action.ts";
import { fastestKick, send } from "../actions/kicking.ts";
import { planPass } from "../actions/passing.ts";
import type { Body, Moving } from "../body.ts";
import type { Ends } from "./ends.ts";
import type { Foresight } from "./foresight.ts";

/** Shares of the way from post to post. */
const SHOTS = [0.5, 0.2, 0.8];
/** Full kicks find the bank shots and clearances, and soft ones the touches of a dribble. */
const FANS = [
  { kicks: 18, power: 1 },
  { kicks: 7, power: 0.3 },
];

/** The kick that foresight finds worth most; none if the ball is better left to roll. */
export function bestKick(body: Body, ball: Moving, ends: Ends, foresight: Foresight, random: Random): Action | null {
  const { teammates, opponents } = body.see();
  const worthOf = foresight.among([body.senseBody(), ...teammates], opponents);
  let best = { velocity: ball.velocity, worth: worthOf(ball) };
  for (const velocity of [...shots(body, ball, ends), ...passes(body, ball), ...fans(body, ball, random())]) {
    const worth = worthOf({ position: ball.position, velocity });
    if (worth > best.worth) best = { velocity, worth };
  }
  return best.velocity === ball.velocity ? null : send(body, ball, best.velocity);
}

const shots = (body: Body, ball: Moving, { theirs }: Ends): Vector[] =>
  SHOTS.flatMap((share) => towards(body, ball, between(...theirs.posts, share)));

const passes = (body: Body, ball: Moving): Vector[] =>
  body.see().teammates.flatMap((mate) => {
    const plan = planPass(body.limits, ball.position, mate);
    return plan ? towards(body, ball, plan.target, plan.speed) : [];
  });

/** The ball's velocity after a kick at the target, if he can make one from where he stands. */
function towards(body: Body, ball: Moving, target: Vector, wantedSpeed = Infinity): Vector[] {
  const direction = bearing(ball.position, target);
  const speed = Math.min(wantedSpeed, fastestKick(body, ball, direction));
  return speed > 0 ? [polar(speed, direction)] : [];
}

/** Kicks all round his arc. A new `shift`, from 0 to 1, each time lets him find what lies between them. */
function fans(body: Body, ball: Moving, shift: number): Vector[] {
  const { limits } = body;
  const toBall = minus(ball.position, body.senseBody().position);
  return FANS.flatMap(({ kicks, power }) =>
    Array.from({ length: kicks }, (_, place) => {
      const direction = angleOf(toBall) + limits.kickArc * ((2 * (place + shift)) / kicks - 1);
      return plus(ball.velocity, polar(power * limits.kickSpeed * limits.kickShare(toBall, direction), direction));
    }),
  );
}
