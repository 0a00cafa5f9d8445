import { canCollide } from "../../engine/stadium/collision-flags.ts";
import { lengthOf, type Point } from "../../engine/stadium/stadium.ts";
import type { HostDisc, HostRoom } from "../../hosts/room-api.ts";
import type { Seat } from "./touch.ts";

/** Rounding leaves two discs that were pushed apart this close to touching. */
const ROUNDING = 1e-9;

/** Whether nothing met the ball in a tick. It is the host's own arithmetic, so the comparison is exact. */
export const flewFreely = (before: HostDisc, after: HostDisc): boolean =>
  after.x === before.x + before.xspeed &&
  after.y === before.y + before.yspeed &&
  after.xspeed === (before.xspeed + before.xgravity) * before.damping &&
  after.yspeed === (before.yspeed + before.ygravity) * before.damping;

/** Who ran into the ball in the tick that has just disturbed it. */
export function contactsWith(host: HostRoom, seats: readonly Seat[], before: HostDisc, after: HostDisc): Seat[] {
  const met = { x: before.x + before.xspeed, y: before.y + before.yspeed };
  return seats.filter(({ playerId }) => {
    const player = host.getPlayerDiscProperties(playerId);
    if (player === null || !canCollide(player, after)) return false;
    const reach = player.radius + after.radius;
    return distance(player, met) <= reach || Math.abs(distance(player, after) - reach) < ROUNDING;
  });
}

export const distance = (a: Point, b: Point): number => lengthOf(a.x - b.x, a.y - b.y);
