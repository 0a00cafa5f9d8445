import { CollisionFlags } from "../stadium/collision-flags.ts";
import type { DiscProperties } from "../stadium/stadium.ts";
import type { WallSet } from "./wall-map.ts";

export const isWithin = (reach: number, dx: number, dy: number): boolean => dx * dx + dy * dy <= reach * reach;

/**
 * A disc in play. Its fields start with the kind of number they will hold, and never hold anything else,
 * so that JavaScript engines store the fractions as floats and update them in place, with no allocation.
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
  /** The middle of the patch for which its meetings were listed; infinite when they need listing again. */
  anchorX = Infinity;
  anchorY = Infinity;
  /** How far it may stray from there. */
  leash = 0.5;
  /** The walls that its masks let it hit; null until they are needed. */
  walls: WallSet | null = null;
  /** Moved by a player or a joint. */
  isDriven = false;
  /** Left out of the moves, for having been fixed when the discs were last sorted. */
  isSkipped = false;

  constructor(properties: DiscProperties) {
    Object.assign(this, properties);
  }

  get isSolid(): boolean {
    return this.cMask !== 0 && this.cGroup !== 0;
  }

  /** Like a goal post: no tick can change any of its numbers, not even the sign of a zero. */
  get isFixed(): boolean {
    const canBePushed = this.invMass !== 0 && (this.isSolid || (this.cGroup & CollisionFlags.kick) !== 0);
    if (canBePushed || this.isDriven || Object.is(this.x, -0) || Object.is(this.y, -0)) return false;
    const hasSpeed = !Object.is(this.xspeed, 0) || !Object.is(this.yspeed, 0);
    return !hasSpeed && this.xgravity === 0 && this.ygravity === 0 && Object.is(0 * this.damping, 0);
  }

  /** So has a disc whose position is NaN. */
  get hasStrayed(): boolean {
    return !isWithin(this.leash, this.x - this.anchorX, this.y - this.anchorY);
  }

  get properties(): DiscProperties {
    const { x, y, xspeed, yspeed, xgravity, ygravity, radius, bCoeff, invMass, damping, color, cMask, cGroup } = this;
    return { x, y, xspeed, yspeed, xgravity, ygravity, radius, bCoeff, invMass, damping, color, cMask, cGroup };
  }

  copyFrom(source: Disc): void {
    const keepsMasks = source.cMask === this.cMask && source.cGroup === this.cGroup;
    if (!keepsMasks) this.walls = null;
    const keepsMass = Object.is(source.invMass, this.invMass);
    const keepsBuild = keepsMass && source.radius === this.radius && source.bCoeff === this.bCoeff;
    if (!keepsMasks || !keepsBuild) this.anchorX = Infinity;
    this.previousX = source.x;
    this.previousY = source.y;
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
    this.color = source.color;
    this.cMask = source.cMask;
    this.cGroup = source.cGroup;
  }

  /** Null and undefined leave a property as it is. */
  change(changes: Partial<DiscProperties>): void {
    this.x = Number(changes.x ?? this.x);
    this.y = Number(changes.y ?? this.y);
    this.xspeed = Number(changes.xspeed ?? this.xspeed);
    this.yspeed = Number(changes.yspeed ?? this.yspeed);
    this.xgravity = Number(changes.xgravity ?? this.xgravity);
    this.ygravity = Number(changes.ygravity ?? this.ygravity);
    this.radius = Number(changes.radius ?? this.radius);
    this.bCoeff = Number(changes.bCoeff ?? this.bCoeff);
    this.invMass = Number(changes.invMass ?? this.invMass);
    this.damping = Number(changes.damping ?? this.damping);
    this.color = (changes.color ?? this.color) | 0;
    this.cMask = (changes.cMask ?? this.cMask) | 0;
    this.cGroup = (changes.cGroup ?? this.cGroup) | 0;
  }

  /** Tells whether it is still on its leash: asking `hasStrayed` would wait for the new position to be stored. */
  move(): boolean {
    const { x, y, xspeed, yspeed, damping } = this;
    this.previousX = x;
    this.previousY = y;
    this.x = x + xspeed;
    this.y = y + yspeed;
    this.xspeed = (xspeed + this.xgravity) * damping;
    this.yspeed = (yspeed + this.ygravity) * damping;
    return isWithin(this.leash, x + xspeed - this.anchorX, y + yspeed - this.anchorY);
  }
}
