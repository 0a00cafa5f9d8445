import { plus, type Vector } from "../engine/vector.ts";
import type { Limits, Moving, Path } from "./body.ts";

/** How far something that starts at a speed of 1 coasts in so many steps. */
export const coasting = (decay: number, steps: number): number =>
  decay === 1 ? steps : (1 - decay ** steps) / (1 - decay);

/** The steps that it takes to coast so far from a speed of 1; infinite if it stops short. */
export function stepsToCoast(decay: number, length: number): number {
  if (decay === 1) return length;
  const speedLeft = 1 - length * (1 - decay);
  return speedLeft > 0 ? Math.log(speedLeft) / Math.log(decay) : Infinity;
}

export const coastingPath =
  ({ position, velocity }: Moving, decay: number): Path =>
  (steps: number): Vector =>
    plus(position, velocity, coasting(decay, steps));

/** How much ground so many steps of full dashes add to a player's coasting. */
export function dashing({ acceleration, playerDecay }: Limits, steps: number): number {
  if (playerDecay === 1) return (acceleration * steps * (steps + 1)) / 2;
  return (acceleration * (steps - playerDecay * coasting(playerDecay, steps))) / (1 - playerDecay);
}

/** The ground that a player covers in a step once he has run for two seconds. */
export const runningSpeed = (limits: Limits): number =>
  limits.acceleration * coasting(limits.playerDecay, 2 * limits.stepsPerSecond);
