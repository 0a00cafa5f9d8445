import { type Circle, type DiscProperties, lengthOf, type PlayerPhysics, type Point } from "../stadium/stadium.ts";

/** The widest gap between a player and a disc that he can kick, in units. */
export const KICK_REACH = 4;
/** The part of a kick's power that is left at 90° from the contact line. */
const SIDEWAYS_POWER = 0.3;

/** A kick towards (x, y), a direction of any length, with a `power` from 0 to 1. */
export interface Aim extends Point {
  readonly power: number;
}

/** At least `min` ticks between kicks; each costs `rate` ticks of an allowance that saves up for `burst` kicks. */
export type KickRateLimit = readonly [min: number, rate: number, burst: number];

/** A rate limit in ticks. */
export interface KickBudget {
  readonly cooldown: number;
  readonly cost: number;
  readonly mostSaved: number;
}

/** The host's own, until a limit is set. */
export const DEFAULT_KICK_BUDGET: KickBudget = { cooldown: 2, cost: 0, mostSaved: 1 };

export function isInKickingReach(kicker: Circle, ball: Circle): boolean {
  const dx = ball.x - kicker.x;
  const dy = ball.y - kicker.y;
  return Math.sqrt(dx * dx + dy * dy) - ball.radius - kicker.radius < KICK_REACH;
}

/**
 * What an aimed kick adds to the ball's speed. Along the contact line and at full power it is a player's own kick.
 * It weakens as it turns off that line, and turns no further than 90°.
 */
export function aimedKick(
  kicker: Point,
  ball: Pick<DiscProperties, "x" | "y" | "invMass">,
  { kickStrength }: Pick<PlayerPhysics, "kickStrength">,
  aim: Aim,
): Point {
  const line = directionOf(ball.x - kicker.x, ball.y - kicker.y) ?? { x: 0, y: 0 };
  const wanted = directionOf(aim.x, aim.y) ?? line;
  const cosine = Math.max(line.x * wanted.x + line.y * wanted.y, 0);
  const turn = line.x * wanted.y < line.y * wanted.x ? -1 : 1;
  const direction = cosine > 0 ? wanted : { x: -turn * line.y, y: turn * line.x };
  const power = (aim.power > 0 ? Math.min(aim.power, 1) : 0) * (SIDEWAYS_POWER + (1 - SIDEWAYS_POWER) * cosine);
  const speed = power * kickStrength * ball.invMass;
  return { x: direction.x * speed, y: direction.y * speed };
}

function directionOf(x: number, y: number): Point | null {
  const length = lengthOf(x, y);
  return length > 0 && length < Infinity ? { x: x / length, y: y / length } : null;
}

export function clampKickRateLimit([min, rate, burst]: KickRateLimit): KickRateLimit {
  const upTo = (most: number, value: number): number => Math.min(Math.max(value, 0), most);
  return [upTo(255, min), upTo(255, rate), upTo(100, burst)];
}

export function kickBudgetOf(limit: KickRateLimit): KickBudget {
  const [min, rate, burst] = clampKickRateLimit(limit);
  return { cooldown: min, cost: rate, mostSaved: rate * burst };
}
