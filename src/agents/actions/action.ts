import { clamp, distance, type Vector } from "../../engine/vector.ts";
import type { Body } from "../body.ts";

/**
 * An action under way. It yields at the end of each cycle that it has used, so the cycle in which it returns
 * is still free for the next action, and `yield*` makes one action a part of another.
 */
export type Action<Result = Outcome> = Generator<void, Result, void>;

export interface Outcome {
  /** A refused action has given no command. */
  readonly status: "done" | "refused" | "aborted";
  readonly reason: Success | Refusal | Setback;
}

type Success = "kicked" | "dashed" | "turned" | "facing ball" | "reached ball" | "arrived" | "evaded" | "released";
type Refusal = "ball not kickable" | "no team-mate in range" | "goal out of range" | "not dribbling";
type Setback = "ball not found" | "ball lost" | "target lost" | "could not line up" | "called off";

export const done = (reason: Success): Outcome => ({ status: "done", reason });
export const refused = (reason: Refusal): Outcome => ({ status: "refused", reason });
export const aborted = (reason: Setback): Outcome => ({ status: "aborted", reason });

/** A value, or a function that is asked for it afresh each cycle: the mouse, a moving target. */
export type Live<T extends Vector | number> = T | (() => T);

export const now = <T extends Vector | number>(live: Live<T>): T => (typeof live === "function" ? live() : live);

/** An aim this many reaches away asks for full power. */
const FULL_POWER_REACHES = 8;

/** The power that was asked for, or else one that grows with the distance to the aim. */
export function powerFor(body: Body, aim: Live<Vector>, power?: Live<number>): number {
  if (power !== undefined) return clamp(now(power), 0, 1);
  return Math.min(1, distance(body.senseBody().position, now(aim)) / (FULL_POWER_REACHES * body.limits.reach));
}

/** Counts one more cycle at each call, and says whether the time is still not up. */
export function patience(body: Body, seconds: number): () => boolean {
  let steps = seconds * body.limits.stepsPerSecond;
  return () => {
    steps -= body.senseBody().cycleSteps;
    return steps >= 0;
  };
}
