// Rounding depends on the order of operations, so no sum or product here may be regrouped.
import type { Joint } from "../stadium/stadium.ts";
import type { Disc } from "./disc.ts";

/** A joint between two discs in play. */
export class Link {
  readonly #a: Disc;
  readonly #b: Disc;
  readonly #isRigid: boolean;
  #strength = NaN;
  #minLength = NaN;
  #maxLength = NaN;

  constructor({ d0, d1, minLength, maxLength, strength }: Joint, discs: readonly Disc[]) {
    this.#a = discs[d0];
    this.#b = discs[d1];
    this.#isRigid = strength === "rigid";
    if (strength !== "rigid") this.#strength = strength;
    this.#minLength = minLength;
    this.#maxLength = maxLength;
  }

  pull(): void {
    const a = this.#a;
    const b = this.#b;
    const dx = a.x - b.x;
    const dy = a.y - b.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const isRod = this.#minLength >= this.#maxLength;
    const isShort = distance <= this.#minLength;
    if (distance <= 0 || !(isRod || isShort || distance >= this.#maxLength)) return;

    const nx = dx / distance;
    const ny = dy / distance;
    const shortfall = (isRod || isShort ? this.#minLength : this.#maxLength) - distance;
    if (!this.#isRigid) {
      const force = this.#strength * shortfall * 0.5;
      a.xspeed += nx * force * a.invMass;
      a.yspeed += ny * force * a.invMass;
      b.xspeed -= nx * force * b.invMass;
      b.yspeed -= ny * force * b.invMass;
      return;
    }

    const ratio = a.invMass / (a.invMass + b.invMass);
    const share = Number.isNaN(ratio) ? 0.5 : ratio;
    const push = shortfall * share;
    a.x += nx * push * 0.5;
    a.y += ny * push * 0.5;
    b.x -= nx * (shortfall - push) * 0.5;
    b.y -= ny * (shortfall - push) * 0.5;

    const parting = nx * (a.xspeed - b.xspeed) + ny * (a.yspeed - b.yspeed);
    if (isRod || (isShort ? parting <= 0 : parting >= 0)) {
      const taken = parting * share;
      a.xspeed -= nx * taken;
      a.yspeed -= ny * taken;
      b.xspeed += nx * (parting - taken);
      b.yspeed += ny * (parting - taken);
    }
  }
}
