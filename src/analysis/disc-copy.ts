import type { DiscProperties } from "../engine/stadium/stadium.ts";

/**
 * A disc as it was at one moment. It is refilled in place, so that following a ball allocates nothing.
 * The engine's own `Disc` stays fast by never being filled from the host's objects.
 */
export class DiscCopy implements DiscProperties {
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

  constructor(disc: DiscProperties) {
    this.take(disc);
  }

  /** One to keep. */
  snapshot(): DiscProperties {
    const { x, y, xspeed, yspeed, xgravity, ygravity, radius, bCoeff, invMass, damping, color, cMask, cGroup } = this;
    return { x, y, xspeed, yspeed, xgravity, ygravity, radius, bCoeff, invMass, damping, color, cMask, cGroup };
  }

  /** All that a tick can change. */
  takeMotion(disc: DiscProperties): void {
    this.x = disc.x;
    this.y = disc.y;
    this.xspeed = disc.xspeed;
    this.yspeed = disc.yspeed;
  }

  take(disc: DiscProperties): void {
    this.takeMotion(disc);
    this.xgravity = disc.xgravity;
    this.ygravity = disc.ygravity;
    this.radius = disc.radius;
    this.bCoeff = disc.bCoeff;
    this.invMass = disc.invMass;
    this.damping = disc.damping;
    this.cMask = disc.cMask;
    this.cGroup = disc.cGroup;
  }
}
