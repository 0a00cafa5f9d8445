import type { DiscProperties } from "../stadium/stadium.ts";

/**
 * A disc in play. Fractional fields start as NaN and only ever hold numbers,
 * so that JavaScript engines store them as floats and update them in place.
 */
export class Disc implements DiscProperties {
  x = NaN;
  y = NaN;
  xspeed = NaN;
  yspeed = NaN;
  xgravity = NaN;
  ygravity = NaN;
  radius = NaN;
  bCoeff = NaN;
  invMass = NaN;
  damping = NaN;
  color = 0;
  cMask = 0;
  cGroup = 0;
  /** Its number among the discs. */
  index = 0;
  /** Where it was before this tick. */
  previousX = NaN;
  previousY = NaN;
  /** The middle of the patch for which its neighbours were listed; infinite when they need listing again. */
  anchorX = Infinity;
  anchorY = Infinity;

  get properties(): DiscProperties {
    const { x, y, xspeed, yspeed, xgravity, ygravity, radius, bCoeff, invMass, damping, color, cMask, cGroup } = this;
    return { x, y, xspeed, yspeed, xgravity, ygravity, radius, bCoeff, invMass, damping, color, cMask, cGroup };
  }

  copyFrom(source: DiscProperties): void {
    if (source.radius !== this.radius || source.cGroup !== this.cGroup) this.anchorX = Infinity;
    this.x = source.x;
    this.y = source.y;
    this.xspeed = source.xspeed;
    this.yspeed = source.yspeed;
    this.xgravity = source.xgravity;
    this.ygravity = source.ygravity;
    this.radius = source.radius;
    this.bCoeff = source.bCoeff;
    this.invMass = source.invMass;
    this.damping = source.damping;
    this.color = source.color | 0;
    this.cGroup = source.cGroup | 0;
    this.collideWith(source.cMask | 0);
  }

  collideWith(cMask: number): void {
    if (cMask === this.cMask) return;
    this.cMask = cMask;
    this.anchorX = Infinity;
  }

  move(): void {
    this.previousX = this.x;
    this.previousY = this.y;
    this.x += this.xspeed;
    this.y += this.yspeed;
    this.xspeed = (this.xspeed + this.xgravity) * this.damping;
    this.yspeed = (this.yspeed + this.ygravity) * this.damping;
  }
}

/** `disc` with the changes that are given; null and undefined leave a property as it is. */
export function changed(disc: DiscProperties, changes: Partial<DiscProperties>): DiscProperties {
  const pick = (key: keyof DiscProperties): number => Number(changes[key] ?? disc[key]);
  return {
    x: pick("x"),
    y: pick("y"),
    xspeed: pick("xspeed"),
    yspeed: pick("yspeed"),
    xgravity: pick("xgravity"),
    ygravity: pick("ygravity"),
    radius: pick("radius"),
    bCoeff: pick("bCoeff"),
    invMass: pick("invMass"),
    damping: pick("damping"),
    color: pick("color"),
    cMask: pick("cMask"),
    cGroup: pick("cGroup"),
  };
}
