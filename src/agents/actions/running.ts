import { angleBetween, bearing, DEGREE, distance, type Vector, wrapped } from "../../engine/vector.ts";
import type { Body } from "../body.ts";
import { coastingPath, dashing } from "../motion.ts";
import { type Action, done, type Live, now, powerFor } from "./action.ts";

/** Where a turn costs a cycle, a smaller error is not worth one. */
const FACING_TOLERANCE = 10 * DEGREE;
/** Nor is a dash with no more power than this, which he makes sideways or backwards if need be. */
const SHUFFLE = 0.1;
/** `runTo` steers the point at which the player would be after this long. */
const SETTLING_SECONDS = 0.25;

export function* dash(body: Body, power: number, direction = 0): Action {
  body.dash(power, direction);
  yield;
  return done("dashed");
}

export function* turn(body: Body, aim: Live<Vector>): Action {
  const { position, heading } = body.senseBody();
  body.turn(wrapped(bearing(position, now(aim)) - heading));
  yield;
  return done("turned");
}

/** Straight ahead, until released. */
export function* run(body: Body, aim: Live<Vector>, power?: Live<number>): Action {
  while (true) yield* dash(body, powerFor(body, aim, power));
}

/** Towards the aim, until released. */
export function* trackingRun(body: Body, aim: Live<Vector>, power?: Live<number>): Action {
  while (true) yield* stride(body, bearing(body.senseBody().position, now(aim)), powerFor(body, aim, power));
}

/** Runs to a spot, braking so as to stop there. A body that can look aside as it runs watches the ball. */
export function* runTo(body: Body, spot: Live<Vector>, power: Live<number> = 1): Action {
  while (true) {
    const { limits } = body;
    const self = body.senseBody();
    const steps = Math.max(self.cycleSteps, SETTLING_SECONDS * limits.stepsPerSecond);
    const drift = coastingPath(self, limits.playerDecay)(steps);
    const target = now(spot);
    const miss = distance(drift, target);
    if (Math.max(miss, distance(self.position, target)) < limits.reach / 3) return done("arrived");
    const needed = Math.min(now(power), miss / dashing(limits, steps));
    yield* stride(body, bearing(drift, target), needed, body.see().ball?.position);
  }
}

/** One cycle of running in a direction of the pitch: a dash, or the turn that must come before it. */
export function* stride(body: Body, direction: number, power: number, watching?: Vector): Action<void> {
  const { position, heading } = body.senseBody();
  if (body.limits.turnsFreely) {
    body.turn(wrapped((watching ? bearing(position, watching) : direction) - heading));
  } else if (power > SHUFFLE && angleBetween(direction, heading) > FACING_TOLERANCE) {
    body.turn(wrapped(direction - heading));
    return yield;
  }
  yield* dash(body, power, wrapped(direction - body.senseBody().heading));
}

export function isFacing(body: Body, point: Vector): boolean {
  const { position, heading } = body.senseBody();
  return angleBetween(bearing(position, point), heading) <= FACING_TOLERANCE;
}
