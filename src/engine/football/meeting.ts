// Rounding depends on the order of operations, so no sum or product here may be regrouped.
import { DEFAULT_DISC } from "../stadium/stadium.ts";
import { Disc } from "./disc.ts";
import type { Wall } from "./walls.ts";

const NOBODY = new Disc(DEFAULT_DISC);

/** Two discs that may collide, or a disc and a wall. Both are one class, so that the tick's loop sees one shape. */
export class Meeting {
  /** Its place in the order in which the game tries them. */
  turn = 0;
  next: Meeting = this;
  a = NOBODY;
  /** The later disc; `a` again if it meets a wall. */
  b = NOBODY;
  wall: Wall | null = null;
  #reach = NaN;
  /** The part of the push that `a` takes. */
  #share = NaN;
  #bounce = NaN;

  /** Must be called again when either's radius, mass or bounce changes. */
  setDiscs(a: Disc, b: Disc): void {
    this.a = a;
    this.b = b;
    this.wall = null;
    this.#reach = a.radius + b.radius;
    this.#share = a.invMass / (a.invMass + b.invMass);
    this.#bounce = a.bCoeff * b.bCoeff + 1;
  }

  setWall(disc: Disc, wall: Wall): void {
    this.a = disc;
    this.b = disc;
    this.wall = wall;
  }

  /** Separates and bounces the two discs if they overlap, and tells whether they did. */
  collideDiscs(): boolean {
    const { a, b } = this;
    const { x: ax, y: ay } = a;
    const { x: bx, y: by } = b;
    const reach = this.#reach;
    const dx = ax - bx;
    const dy = ay - by;
    const squared = dx * dx + dy * dy;
    if (!(squared <= reach * reach && squared > 0)) return false;

    const distance = Math.sqrt(squared);
    const nx = dx / distance;
    const ny = dy / distance;
    const share = this.#share;
    const depth = reach - distance;
    const parting = nx * (a.xspeed - b.xspeed) + ny * (a.yspeed - b.yspeed);

    const push = depth * share;
    a.x = ax + nx * push;
    a.y = ay + ny * push;
    b.x = bx - nx * (depth - push);
    b.y = by - ny * (depth - push);

    if (parting < 0) {
      const impulse = parting * this.#bounce;
      const taken = impulse * share;
      a.xspeed -= nx * taken;
      a.yspeed -= ny * taken;
      b.xspeed += nx * (impulse - taken);
      b.yspeed += ny * (impulse - taken);
    }
    return true;
  }
}
