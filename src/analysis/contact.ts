import { canCollide } from "../engine/stadium/collision-flags.ts";
import { lengthOf, type Point } from "../engine/stadium/stadium.ts";
import { between, distance } from "../engine/vector.ts";
import type { HostDisc } from "../room/host-api.ts";

/** Less than this is the rounding of the host's arithmetic. */
const ROUNDING = 1e-9;
/** How far others can shove a player in the rest of the tick in which he meets the ball. */
const LONGEST_SHOVE = 2;
/** No collision moves the ball this much further than its own speed: a script has put it there. */
const LONGEST_PUSH = 15;
/** The cosine of about 2.5°. */
const IN_LINE = 0.999;

/** Whether nothing met the ball in a tick. These are the host's own sums, so the comparison is exact. */
export const flewFreely = (before: HostDisc, after: HostDisc): boolean =>
  after.x === before.x + before.xspeed &&
  after.y === before.y + before.yspeed &&
  after.xspeed === (before.xspeed + before.xgravity) * before.damping &&
  after.yspeed === (before.yspeed + before.ygravity) * before.damping;

/**
 * The players' discs that met the ball in the tick that took it from `before` to `after`. The host shows only where
 * everything came to rest, so the ball is followed from the end of its flight, off each player in turn.
 */
export function contactsWith(before: HostDisc, after: HostDisc, players: readonly (HostDisc | null)[]): HostDisc[] {
  let ball: Point = { x: before.x + before.xspeed, y: before.y + before.yspeed };
  const slack = LONGEST_PUSH + lengthOf(before.xspeed, before.yspeed);
  if (distance(ball, after) > slack) return [];
  const near = players.filter(
    (player): player is HostDisc => player !== null && gapBetween(player, after) < slack && canCollide(player, after),
  );
  const met: HostDisc[] = [];
  for (const player of near) {
    const reach = player.radius + after.radius;
    if (distance(player, ball) > reach) continue;
    met.push(player);
    ball = pointTowards(player, ball, reach);
  }
  if (distance(ball, after) < ROUNDING) return met;
  return near.filter(
    (player) => met.includes(player) || isFlushWith(player, after) || wasShovedOff(player, ball, after),
  );
}

const gapBetween = (a: HostDisc, b: HostDisc): number => distance(a, b) - a.radius - b.radius;

/** Only a collision leaves two discs exactly edge to edge. */
const isFlushWith = (player: HostDisc, ball: HostDisc): boolean => Math.abs(gapBetween(player, ball)) < ROUNDING;

const pointTowards = (from: Point, to: Point, length: number): Point => between(from, to, length / distance(from, to));

/** A player who met the ball and was then shoved clear of it leaves a push that points straight away from him. */
function wasShovedOff(player: HostDisc, pushedFrom: Point, ball: HostDisc): boolean {
  const along = (ball.x - pushedFrom.x) * (ball.x - player.x) + (ball.y - pushedFrom.y) * (ball.y - player.y);
  const cosine = along / (distance(pushedFrom, ball) * distance(player, ball));
  return cosine > IN_LINE && gapBetween(player, ball) < LONGEST_SHOVE;
}
