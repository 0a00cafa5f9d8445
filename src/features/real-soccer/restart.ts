// Which restart is due, where it is taken, and how far off the other side must stay.
import type { Circle, Point } from "../../engine/stadium/stadium.ts";
import { BLUE, opponentOf, RED, type Side } from "../../engine/team.ts";
import { between, clamp, distance, plus, polar } from "../../engine/vector.ts";
import type { Pitch } from "./pitch.ts";

export interface Restart extends Point {
  readonly kind: "throwIn" | "corner" | "goalKick" | "freeKick";
  /** The side that takes it. */
  readonly team: Side;
}

/** From the ball to the barrier, as a share of the way from the centre to a touchline. */
const CLEARANCE = { throwIn: 0.3, corner: 0.4, freeKick: 0.3 };
/** A barrier's centre lies this far outside the pitch, so that it pushes players inwards and never against a wall. */
const BARRIER_SET_BACK = 400;
/** A goal kick is taken this share of the way from the goal line to the front of the box. */
const GOAL_KICK_DEPTH = 0.3;

export const sideOfHalf = ({ x }: Point): Side => (x < 0 ? RED : BLUE);

/** For a ball that was in play at `before`, and a tick later is out. `lastTouch` is null if nobody has touched it. */
export function restartAfter(pitch: Pitch, before: Point, ball: Circle, lastTouch: Side | null): Restart {
  const toTouchline = shareUntil(pitch.height + ball.radius, before.y, ball.y);
  const toGoalLine = shareUntil(pitch.width + ball.radius, before.x, ball.x);
  const exit = between(before, ball, Math.min(toTouchline, toGoalLine));
  const team = lastTouch ? opponentOf(lastTouch) : sideOfHalf(exit);
  if (toTouchline < toGoalLine) {
    const y = Math.sign(ball.y) * (pitch.height + 2 * pitch.ball.radius);
    return { kind: "throwIn", team, x: onPitch(pitch, exit).x, y };
  }
  const end = Math.sign(ball.x);
  if (team === sideOfHalf(ball)) {
    return { kind: "goalKick", team, x: end * (pitch.width - GOAL_KICK_DEPTH * (pitch.width - pitch.box.x)), y: 0 };
  }
  return { kind: "corner", team, ...onPitch(pitch, { x: end * Infinity, y: exit.y < 0 ? -Infinity : Infinity }) };
}

/** The share of a tick after which a coordinate passed a limit, on either side of the centre; infinite if it has not. */
function shareUntil(limit: number, from: number, to: number): number {
  if (Math.abs(to) <= limit) return Infinity;
  return Math.abs(from) > limit ? 0 : (Math.sign(to) * limit - from) / (to - from);
}

/** The nearest place at which the ball lies clear inside the lines. */
export function onPitch({ width, height, ball }: Pitch, { x, y }: Point): Point {
  const margin = 1.5 * ball.radius;
  return { x: clamp(x, margin - width, width - margin), y: clamp(y, margin - height, height - margin) };
}

/** The circle that the other side may not enter. */
export function barrierFor(pitch: Pitch, restart: Restart): Circle {
  const { kind, x, y } = restart;
  if (kind === "freeKick") return { x, y, radius: CLEARANCE.freeKick * pitch.height };
  const outwards = Math.atan2(Math.sign(y), kind === "throwIn" ? 0 : Math.sign(x));
  const centre = plus(restart, polar(BARRIER_SET_BACK, outwards));
  if (kind !== "goalKick") return { ...centre, radius: BARRIER_SET_BACK + CLEARANCE[kind] * pitch.height };
  return { ...centre, radius: distance(centre, { x: Math.sign(x) * pitch.box.x, y: pitch.box.y }) };
}
