import type { Masks } from "../stadium/collision-flags.ts";
import { lengthOf, type Plane, type Point, type Segment, type Stadium } from "../stadium/stadium.ts";
import { ARC_ROUNDING, CurvedWall, type Patch, PlaneWall, PointWall, StraightWall, type Wall } from "./walls.ts";

/** Left, right, top and bottom. */
type Box = readonly number[];

const EVERYWHERE: Box = [-Infinity, Infinity, -Infinity, Infinity];

interface PlacedWall {
  readonly wall: Wall;
  readonly box: Box;
}

/** A script could ask for any number of masks. */
const MOST_SETS = 64;

/** A stadium's walls, in the order in which the game tries them, and where each lies. */
export class WallMap {
  readonly #walls: readonly PlacedWall[];
  readonly #sets = new Map<string, WallSet>();

  constructor({ planes, segments, vertexes }: Stadium) {
    this.#walls = [
      ...planes.map((plane) => ({ wall: new PlaneWall(plane), box: boxOfPlane(plane) })),
      ...segments.filter(isSolid).map((segment) => ({ wall: wallAlong(segment), box: boxOfSegment(segment) })),
      ...vertexes.filter(isSolid).map((vertex) => ({ wall: new PointWall(vertex), box: boxAround(vertex, vertex, 0) })),
    ];
    for (const [index, { wall }] of this.#walls.entries()) wall.index = index;
  }

  /** Those that a disc with these masks can hit. Most walls are for the ball alone, or for a kick-off. */
  setFor({ cMask, cGroup }: Masks): WallSet {
    const key = `${cMask} ${cGroup}`;
    let set = this.#sets.get(key);
    if (set) return set;
    // Not `canCollide`, which stays fast by seeing discs only.
    set = new WallSet(this.#walls.filter(({ wall }) => (wall.cMask & cGroup) !== 0 && (wall.cGroup & cMask) !== 0));
    if (this.#sets.size < MOST_SETS) this.#sets.set(key, set);
    return set;
  }
}

export class WallSet {
  readonly #walls: readonly Wall[];
  /** Each wall's box, end to end: most walls are ruled out without being fetched. */
  readonly #boxes: Float64Array;

  constructor(walls: readonly PlacedWall[]) {
    this.#walls = walls.map(({ wall }) => wall);
    this.#boxes = new Float64Array(4 * walls.length);
    for (const [place, { box }] of walls.entries()) this.#boxes.set(box, 4 * place);
  }

  /** Writes into `near` the walls that a disc could touch from somewhere in the patch, and tells how many they are. */
  findNear(patch: Patch, near: Wall[]): number {
    const boxes = this.#boxes;
    const reach = patch.radius + patch.spread;
    const left = patch.x - reach;
    const right = patch.x + reach;
    const top = patch.y - reach;
    const bottom = patch.y + reach;
    let count = 0;
    for (let at = 0; at < boxes.length; at += 4) {
      if (boxes[at] > right || boxes[at + 1] < left || boxes[at + 2] > bottom || boxes[at + 3] < top) continue;
      const wall = this.#walls[at >> 2];
      if (!wall.isClearOf(patch)) near[count++] = wall;
    }
    return count;
  }
}

const isSolid = ({ cMask, cGroup }: Masks): boolean => cMask !== 0 && cGroup !== 0;

const maps = new WeakMap<Stadium, WallMap>();

/** Games in one stadium share its walls. */
export function wallMapOf(stadium: Stadium): WallMap {
  const map = maps.get(stadium) ?? new WallMap(stadium);
  maps.set(stadium, map);
  return map;
}

const wallAlong = (segment: Segment): Wall =>
  segment.arc ? new CurvedWall(segment, segment.arc) : new StraightWall(segment);

/** What lies behind it, which is a box if it is upright or level. */
function boxOfPlane({ normal: { x, y }, dist }: Plane): Box {
  if (Math.abs(x) === 1 && y === 0) return x > 0 ? EVERYWHERE.with(1, dist) : EVERYWHERE.with(0, -dist);
  if (Math.abs(y) === 1 && x === 0) return y > 0 ? EVERYWHERE.with(3, dist) : EVERYWHERE.with(2, -dist);
  return EVERYWHERE;
}

function boxOfSegment({ from, to, arc, bias }: Segment): Box {
  if (!arc) return boxAround(from, to, Math.abs(bias));
  const margin = Math.abs(bias) + arc.radius * ARC_ROUNDING;
  if (arc.curveF <= 0) return boxAround(arc.center, arc.center, arc.radius + margin);
  const bulge = lengthOf(to.x - from.x, to.y - from.y) / 2 / (arc.curveF + lengthOf(arc.curveF, 1));
  return boxAround(from, to, bulge + margin);
}

function boxAround(a: Point, b: Point, margin: number): Box {
  const { min, max } = Math;
  return [min(a.x, b.x) - margin, max(a.x, b.x) + margin, min(a.y, b.y) - margin, max(a.y, b.y) + margin];
}
