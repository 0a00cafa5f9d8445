import { isWithin } from "../engine/football/disc.ts";
import { isInKickingReach } from "../engine/football/kick.ts";
import { canCollide } from "../engine/stadium/collision-flags.ts";
import { type DiscProperties, lengthOf, type Point } from "../engine/stadium/stadium.ts";
import { distance, dot, minus } from "../engine/vector.ts";
import type { Body } from "./pitch-view.ts";

/** Less than this is the rounding of the host's arithmetic. */
const ROUNDING = 1e-9;
/** How far others can shove a player in the rest of the tick in which he meets the ball. */
const LONGEST_SHOVE = 2;
/** No collision moves the ball this much further than its own speed: a script has put it there. */
const LONGEST_PUSH = 15;
/** The cosine of about 2.5°. */
const IN_LINE = 0.999;
/** A kick turns at most 90° from the line between the two centres, give or take the host's 32 bits. */
const WIDEST_KICK = -0.01;

/** Whether nothing met the ball in a tick. These are the host's own sums, so the comparison is exact. */
export const flewFreely = (before: DiscProperties, after: DiscProperties): boolean =>
  after.x === before.x + before.xspeed &&
  after.y === before.y + before.yspeed &&
  after.xspeed === (before.xspeed + before.xgravity) * before.damping &&
  after.yspeed === (before.yspeed + before.ygravity) * before.damping;

/**
 * The players who met the ball in the tick that took it from `before` to `after`. The host shows only where
 * everything came to rest, so the ball is followed from the end of its flight, off each player in turn.
 */
export function contactsWith(before: DiscProperties, after: DiscProperties, players: readonly Body[]): Body[] {
  let x = before.x + before.xspeed;
  let y = before.y + before.yspeed;
  if (lengthOf(x - after.x, y - after.y) > LONGEST_PUSH + lengthOf(before.xspeed, before.yspeed)) return [];
  const met: Body[] = [];
  for (let place = 0; place < players.length; place++) {
    const { disc } = players[place];
    const reach = disc.radius + after.radius;
    if (!isWithin(reach, x - disc.x, y - disc.y) || !canCollide(disc, after)) continue;
    met.push(players[place]);
    const stretch = reach / lengthOf(x - disc.x, y - disc.y);
    x = disc.x + (x - disc.x) * stretch;
    y = disc.y + (y - disc.y) * stretch;
  }
  if (lengthOf(x - after.x, y - after.y) < ROUNDING) return met;
  const pushedFrom = { x, y };
  return players.filter((player) => met.includes(player) || hasLeftTrace(player.disc, pushedFrom, after));
}

/** A script kicks for a bot by changing the ball's speed where it lies. The kicker is the one most nearly behind that. */
export function kickerAmong(bots: readonly Body[], before: DiscProperties, after: DiscProperties): Body | null {
  if (after.x !== before.x || after.y !== before.y) return null;
  const gain = { x: after.xspeed - before.xspeed, y: after.yspeed - before.yspeed };
  const cosineOf = ({ disc }: Body): number =>
    dot(gain, minus(after, disc)) / (lengthOf(gain.x, gain.y) * distance(after, disc));
  const able = bots.filter((bot) => isInKickingReach(bot.disc, after) && cosineOf(bot) > WIDEST_KICK);
  return able.sort((a, b) => cosineOf(b) - cosineOf(a)).at(0) ?? null;
}

/**
 * Only a collision leaves two discs exactly edge to edge. And a player who met the ball and was then shoved clear of it
 * leaves a push that points straight away from him.
 */
function hasLeftTrace(player: DiscProperties, pushedFrom: Point, ball: DiscProperties): boolean {
  const awayX = ball.x - player.x;
  const awayY = ball.y - player.y;
  const apart = lengthOf(awayX, awayY);
  const gap = apart - player.radius - ball.radius;
  if (!(gap < LONGEST_SHOVE && canCollide(player, ball))) return false;
  const pushX = ball.x - pushedFrom.x;
  const pushY = ball.y - pushedFrom.y;
  return Math.abs(gap) < ROUNDING || pushX * awayX + pushY * awayY > IN_LINE * lengthOf(pushX, pushY) * apart;
}
