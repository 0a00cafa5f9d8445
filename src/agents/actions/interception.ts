import { bearing, distance, type Vector } from "../../engine/vector.ts";
import type { Limits, Moving, Path } from "../body.ts";
import { coastingPath, dashing } from "../motion.ts";

const HORIZON_SECONDS = 6;
/** Each time tried is this much later than the last: fine where it matters, and few tries in all. */
const TIME_GROWTH = 1.12;

export interface Interception {
  readonly steps: number;
  readonly point: Vector;
  /** The steady dash that gets him there. */
  readonly direction: number;
  readonly power: number;
}

/** The soonest that a player, with the velocity he has, comes `within` a moving point; or his best try. */
export function intercept(limits: Limits, player: Moving, path: Path, within: number, soonest = 1): Interception {
  const drifting = coastingPath(player, limits.playerDecay);
  for (let steps = soonest; ; steps = Math.ceil(steps * TIME_GROWTH)) {
    const point = path(steps);
    const drift = drifting(steps);
    const power = Math.max(0, distance(drift, point) - within) / dashing(limits, steps);
    if (power <= 1 || steps >= HORIZON_SECONDS * limits.stepsPerSecond) {
      return { steps, point, direction: bearing(drift, point), power: Math.min(power, 1) };
    }
  }
}
