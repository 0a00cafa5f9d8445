import type { Masks } from "../stadium/collision-flags.ts";
import { lengthOf, type Point, type Segment, type Stadium } from "../stadium/stadium.ts";
import type { Shortlist } from "./shortlist.ts";
import { ARC_ROUNDING, CurvedWall, type Patch, PlaneWall, PointWall, StraightWall, type Wall } from "./walls.ts";

type Box = readonly [left: number, right: number, top: number, bottom: number];

const EVERYWHERE: Box = [-Infinity, Infinity, -Infinity, Infinity];

/** The walls that something could hit, in the order in which the game tries them, and where each lies. */
export class WallMap {
  readonly #walls: readonly Wall[];
  /** Each wall's box, end to end: most walls are ruled out without being fetched. */
  readonly #boxes: Float64Array;

  constructor({ planes, segments, vertexes }: Stadium) {
    const solid = [
      ...planes.map((plane) => ({ wall: new PlaneWall(plane), box: EVERYWHERE })),
      ...segments.map((segment) => ({ wall: wallAlong(segment), box: boxOfSegment(segment) })),
      ...vertexes.map((vertex) => ({ wall: new PointWall(vertex), box: boxAround(vertex, vertex, 0) })),
    ].filter(({ wall }) => wall.cMask !== 0 && wall.cGroup !== 0);
    this.#walls = solid.map(({ wall }, index) => Object.assign(wall, { index }));
    this.#boxes = Float64Array.from(solid.flatMap(({ box }) => box));
  }

  /** Appends the walls that a disc with these masks could touch from somewhere in the patch. */
  listNear(patch: Patch, { cMask, cGroup }: Masks, near: Shortlist<Wall>): void {
    const boxes = this.#boxes;
    const reach = patch.radius + patch.spread;
    const left = patch.x - reach;
    const right = patch.x + reach;
    const top = patch.y - reach;
    const bottom = patch.y + reach;
    for (let at = 0; at < boxes.length; at += 4) {
      if (boxes[at] > right || boxes[at + 1] < left || boxes[at + 2] > bottom || boxes[at + 3] < top) continue;
      const wall = this.#walls[at >> 2];
      // Not `canCollide`, which stays fast by seeing discs only.
      if ((wall.cMask & cGroup) !== 0 && (wall.cGroup & cMask) !== 0 && !wall.isClearOf(patch)) near.append(wall);
    }
  }
}

const maps = new WeakMap<Stadium, WallMap>();

/** Games in one stadium share its walls. */
export function wallMapOf(stadium: Stadium): WallMap {
  const map = maps.get(stadium) ?? new WallMap(stadium);
  maps.set(stadium, map);
  return map;
}

const wallAlong = (segment: Segment): Wall =>
  segment.arc ? new CurvedWall(segment, segment.arc) : new StraightWall(segment);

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
