import { canCollide } from "../stadium/collision-flags.ts";
import type { Disc } from "./disc.ts";
import { Shortlists } from "./shortlists.ts";
import { Patch, type Wall } from "./walls.ts";

/** How far a disc may stray from its anchor, in units. Longer means rarer listing, but longer lists. */
const LEASH = 30;

const patch = new Patch();

/**
 * What each disc could hit while every disc stays within a leash of its anchor.
 * The lists hold all that can touch, in the game's order, so skipping the rest changes no result.
 */
export class Neighbours {
  /** For each disc, the later discs. */
  readonly discs: Shortlists;
  readonly walls: Shortlists;
  readonly #allDiscs: readonly Disc[];
  readonly #allWalls: readonly Wall[];

  constructor(discs: readonly Disc[], walls: readonly Wall[]) {
    this.discs = new Shortlists(discs.length, discs.length);
    this.walls = new Shortlists(discs.length, walls.length);
    this.#allDiscs = discs;
    this.#allWalls = walls;
    for (const disc of discs) disc.anchorX = Infinity;
  }

  /** Must follow every change of a disc's position. */
  follow(disc: Disc): void {
    const dx = disc.x - disc.anchorX;
    const dy = disc.y - disc.anchorY;
    if (dx * dx + dy * dy > LEASH * LEASH) this.#anchor(disc);
  }

  #anchor(disc: Disc): void {
    patch.x = disc.x;
    patch.y = disc.y;
    // An anchor ahead of the disc lasts nearly twice as long.
    const speed = Math.sqrt(disc.xspeed * disc.xspeed + disc.yspeed * disc.yspeed);
    if (speed > 0.1 && speed < Infinity) {
      patch.x += (disc.xspeed / speed) * 0.8 * LEASH;
      patch.y += (disc.yspeed / speed) * 0.8 * LEASH;
    }
    // The margin covers rounding errors, which grow with the distance from the centre spot.
    patch.spread = LEASH + 0.01 + (Math.abs(disc.x) + Math.abs(disc.y)) * 1e-12;
    patch.radius = Math.abs(disc.radius);
    disc.anchorX = patch.x;
    disc.anchorY = patch.y;
    this.#listDiscs(disc);
    this.#listWalls(disc);
  }

  #listDiscs(disc: Disc): void {
    const discs = this.#allDiscs;
    for (let index = 0; index < discs.length; index++) {
      const other = discs[index];
      const isNear = canCollide(disc, other) && isWithinReach(other);
      if (index < disc.index) this.discs.set(index, disc.index, isNear);
      else if (index > disc.index) this.discs.set(disc.index, index, isNear);
    }
  }

  #listWalls(disc: Disc): void {
    const walls = this.#allWalls;
    for (let index = 0; index < walls.length; index++) {
      const wall = walls[index];
      this.walls.set(disc.index, index, canCollide(disc, wall) && !wall.isClearOf(patch));
    }
  }
}

function isWithinReach(other: Disc): boolean {
  const dx = other.anchorX - patch.x;
  const dy = other.anchorY - patch.y;
  const reach = patch.radius + Math.abs(other.radius) + 2 * patch.spread;
  return dx * dx + dy * dy <= reach * reach;
}
