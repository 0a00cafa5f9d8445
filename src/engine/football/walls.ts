// Rounding depends on the order of operations, so no sum or product in a push may be regrouped.
import { type Arc, lengthOf, type Plane, type Segment, type Surface, type Vertex } from "../stadium/stadium.ts";

/** What a wall needs of a disc. */
interface MovingDisc {
  x: number;
  y: number;
  xspeed: number;
  yspeed: number;
  readonly radius: number;
  readonly bCoeff: number;
}

/** A nearly straight arc has its centre so far away that rounding errors matter: up to this part of its radius. */
export const ARC_ROUNDING = 1e-12;

/** The direction in which a wall pushes a disc, and how far. Fractions passed as arguments could be allocated. */
class Contact {
  nx = NaN;
  ny = NaN;
  depth = NaN;
}

const contact = new Contact();

/** Every place within `spread` of a point, for a disc of this radius. */
export class Patch {
  x = NaN;
  y = NaN;
  spread = NaN;
  radius = NaN;
}

export abstract class Wall implements Surface {
  bCoef = NaN;
  cMask = 0;
  cGroup = 0;
  /** Its place in the order in which walls push. */
  index = 0;

  constructor({ bCoef, cMask, cGroup }: Surface) {
    this.bCoef = bCoef;
    this.cMask = cMask;
    this.cGroup = cGroup;
  }

  /** Pushes the disc out and bounces it if it overlaps this wall, and tells whether it did. */
  abstract repel(disc: MovingDisc): boolean;

  /** True only if no disc in the patch can touch this wall. */
  abstract isClearOf(patch: Patch): boolean;
}

function bounce(disc: MovingDisc, wall: Wall): void {
  const { nx, ny, depth } = contact;
  disc.x += nx * depth;
  disc.y += ny * depth;
  const parting = nx * disc.xspeed + ny * disc.yspeed;
  if (parting < 0) {
    const impulse = parting * (disc.bCoeff * wall.bCoef + 1);
    disc.xspeed -= nx * impulse;
    disc.yspeed -= ny * impulse;
  }
}

export class PlaneWall extends Wall {
  #nx = NaN;
  #ny = NaN;
  #dist = NaN;

  constructor(plane: Plane) {
    super(plane);
    this.#nx = plane.normal.x;
    this.#ny = plane.normal.y;
    this.#dist = plane.dist;
  }

  repel(disc: MovingDisc): boolean {
    const depth = this.#dist - (this.#nx * disc.x + this.#ny * disc.y) + disc.radius;
    if (!(depth > 0)) return false;
    contact.nx = this.#nx;
    contact.ny = this.#ny;
    contact.depth = depth;
    bounce(disc, this);
    return true;
  }

  isClearOf({ x, y, spread, radius }: Patch): boolean {
    return this.#nx * x + this.#ny * y - this.#dist > radius + spread;
  }
}

export class PointWall extends Wall {
  #x = NaN;
  #y = NaN;

  constructor(vertex: Vertex) {
    super(vertex);
    this.#x = vertex.x;
    this.#y = vertex.y;
  }

  repel(disc: MovingDisc): boolean {
    const dx = disc.x - this.#x;
    const dy = disc.y - this.#y;
    const squared = dx * dx + dy * dy;
    if (!(squared > 0 && squared <= disc.radius * disc.radius)) return false;
    const distance = Math.sqrt(squared);
    contact.nx = dx / distance;
    contact.ny = dy / distance;
    contact.depth = disc.radius - distance;
    bounce(disc, this);
    return true;
  }

  isClearOf({ x, y, spread, radius }: Patch): boolean {
    return Math.max(Math.abs(x - this.#x), Math.abs(y - this.#y)) > radius + spread;
  }
}

abstract class SegmentWall extends Wall {
  protected bias = NaN;

  constructor(segment: Segment) {
    super(segment);
    this.bias = segment.bias;
  }

  /** Takes the segment's own normal and the disc's height along it in `contact`, and turns them into the push. */
  protected repelFromSide(disc: MovingDisc): boolean {
    const side = (this.bias === 0 ? contact.depth : this.bias) < 0 ? -1 : 1;
    const height = side * contact.depth;
    if (height >= disc.radius || height < -Math.abs(this.bias)) return false;
    contact.nx *= side;
    contact.ny *= side;
    contact.depth = disc.radius - height;
    bounce(disc, this);
    return true;
  }
}

export class StraightWall extends SegmentWall {
  #fromX = NaN;
  #fromY = NaN;
  #toX = NaN;
  #toY = NaN;
  #nx = NaN;
  #ny = NaN;

  constructor(segment: Segment) {
    super(segment);
    const { from, to } = segment;
    const length = lengthOf(from.x - to.x, from.y - to.y);
    this.#fromX = from.x;
    this.#fromY = from.y;
    this.#toX = to.x;
    this.#toY = to.y;
    this.#nx = -(from.y - to.y) / length;
    this.#ny = (from.x - to.x) / length;
  }

  repel(disc: MovingDisc): boolean {
    const alongX = this.#toX - this.#fromX;
    const alongY = this.#toY - this.#fromY;
    const dx = disc.x - this.#toX;
    const dy = disc.y - this.#toY;
    if ((disc.x - this.#fromX) * alongX + (disc.y - this.#fromY) * alongY <= 0) return false;
    if (dx * alongX + dy * alongY >= 0) return false;
    contact.nx = this.#nx;
    contact.ny = this.#ny;
    contact.depth = this.#nx * dx + this.#ny * dy;
    return this.repelFromSide(disc);
  }

  isClearOf({ x, y, spread, radius }: Patch): boolean {
    const height = this.#nx * (x - this.#toX) + this.#ny * (y - this.#toY);
    return (
      Math.abs(height) > Math.max(radius, Math.abs(this.bias)) + spread ||
      this.#ny * (x - this.#fromX) - this.#nx * (y - this.#fromY) > spread ||
      this.#ny * (x - this.#toX) - this.#nx * (y - this.#toY) < -spread
    );
  }
}

export class CurvedWall extends SegmentWall {
  #centerX = NaN;
  #centerY = NaN;
  #radius = NaN;
  #isMajor = false;
  // The normals of the two radii that bound the smaller of the arc and its gap, pointing into that wedge.
  #firstX = NaN;
  #firstY = NaN;
  #lastX = NaN;
  #lastY = NaN;

  constructor(segment: Segment, { center, radius, curveF }: Arc) {
    super(segment);
    this.#isMajor = curveF <= 0;
    const inwards = this.#isMajor ? -1 : 1;
    this.#centerX = center.x;
    this.#centerY = center.y;
    this.#radius = radius;
    this.#firstX = inwards * (center.y - segment.from.y);
    this.#firstY = inwards * (segment.from.x - center.x);
    this.#lastX = inwards * (segment.to.y - center.y);
    this.#lastY = inwards * (center.x - segment.to.x);
  }

  repel(disc: MovingDisc): boolean {
    const dx = disc.x - this.#centerX;
    const dy = disc.y - this.#centerY;
    const isInWedge = this.#firstX * dx + this.#firstY * dy > 0 && this.#lastX * dx + this.#lastY * dy > 0;
    if (isInWedge === this.#isMajor) return false;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance === 0) return false;
    contact.nx = dx / distance;
    contact.ny = dy / distance;
    contact.depth = distance - this.#radius;
    return this.repelFromSide(disc);
  }

  isClearOf({ x, y, spread, radius }: Patch): boolean {
    const dx = x - this.#centerX;
    const dy = y - this.#centerY;
    const margin = spread + this.#radius * ARC_ROUNDING;
    const height = Math.sqrt(dx * dx + dy * dy) - this.#radius;
    if (Math.abs(height) > Math.max(radius, Math.abs(this.bias)) + margin) return true;
    const intoWedge = Math.min(this.#firstX * dx + this.#firstY * dy, this.#lastX * dx + this.#lastY * dy);
    return (this.#isMajor ? intoWedge : -intoWedge) > margin * this.#radius;
  }
}
