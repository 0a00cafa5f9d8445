// Each disc lists what it could hit while every disc stays within its leash of its anchor.
// The lists hold all that can touch, in the game's order, so skipping the rest changes no result.
import { canCollide } from "../stadium/collision-flags.ts";
import type { Disc } from "./disc.ts";
import type { WallMap } from "./wall-map.ts";
import { Patch } from "./walls.ts";

// A longer leash means rarer listing but longer lists, so it grows with the disc's speed. In units:
const SHORTEST_LEASH = 5;
const LONGEST_LEASH = 60;
/** How many ticks of travel a leash allows for. */
const LEASH_TICKS = 16;
/** An anchor this far along its leash, ahead of the disc, lasts nearly twice as long. */
const LEAD = 0.8;

const HUGE_RADIUS = 1000;

const patch = new Patch();

/** So has a disc whose position is NaN: on the host it goes on meeting walls, and it lists them all once. */
export function hasStrayed(disc: Disc): boolean {
  const dx = disc.x - disc.anchorX;
  const dy = disc.y - disc.anchorY;
  return !(dx * dx + dy * dy <= disc.leash * disc.leash);
}

/** Drops a new anchor for a disc and lists its neighbours among `discs` and `walls`. */
export function listNeighbours(disc: Disc, discs: readonly Disc[], walls: WallMap): void {
  const isLost = Number.isNaN(disc.x + disc.y);
  if (isLost && Number.isNaN(disc.anchorX)) return;
  dropAnchor(disc);
  if (isLost) disc.anchorX = NaN;
  disc.nearDiscs.clear();
  disc.nearWalls.clear();
  for (let place = 0; place < discs.length; place++) {
    const other = discs[place];
    if (other === disc) continue;
    const isNear = isWithinReach(other) && canCollide(disc, other);
    if (other.index > disc.index) {
      if (isNear) disc.nearDiscs.append(other);
    } else if (isNear || other.nearDiscs.length > 0) other.nearDiscs.include(disc, isNear);
  }
  if (disc.invMass === 0) return;
  disc.walls ??= walls.setFor(disc);
  disc.walls.listNear(patch, disc.nearWalls);
}

function dropAnchor(disc: Disc): void {
  const dx = disc.x - disc.previousX;
  const dy = disc.y - disc.previousY;
  const speed = Math.sqrt(dx * dx + dy * dy);
  const isMoving = speed > 0.1 && speed < Infinity;
  disc.leash = isMoving ? Math.min(SHORTEST_LEASH + LEASH_TICKS * speed, LONGEST_LEASH) : SHORTEST_LEASH;
  // Some stadiums use a disc as large as the world for a floor. All is near it anyway, and it is thrown far at a touch.
  if (disc.radius > HUGE_RADIUS) disc.leash = disc.radius;
  disc.anchorX = isMoving ? disc.x + (dx / speed) * LEAD * disc.leash : disc.x;
  disc.anchorY = isMoving ? disc.y + (dy / speed) * LEAD * disc.leash : disc.y;
  patch.x = disc.anchorX;
  patch.y = disc.anchorY;
  patch.radius = Math.abs(disc.radius);
  // The margin covers rounding errors, which grow with the distance from the centre spot.
  patch.spread = disc.leash + 0.01 + (Math.abs(disc.x) + Math.abs(disc.y)) * 1e-12;
}

function isWithinReach(other: Disc): boolean {
  const dx = other.anchorX - patch.x;
  const dy = other.anchorY - patch.y;
  const reach = patch.radius + patch.spread + Math.abs(other.radius) + other.leash;
  return dx * dx + dy * dy <= reach * reach;
}
