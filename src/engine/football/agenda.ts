// The game tries every disc against every later disc, and then against every wall. The agenda holds only those
// meetings that could happen while every disc stays within its leash of its anchor, so skipping the rest changes nothing.
import { canCollide } from "../stadium/collision-flags.ts";
import { type Disc, isWithin } from "./disc.ts";
import { Meeting } from "./meeting.ts";
import type { WallMap } from "./wall-map.ts";
import { Patch, type Wall } from "./walls.ts";

// A longer leash means rarer listing but a longer agenda, so it grows with the disc's speed. In units:
const SHORTEST_LEASH = 4;
const LONGEST_LEASH = 60;
/** How many ticks of travel a leash allows for. */
const LEASH_TICKS = 13;
/** An anchor this far along its leash, ahead of the disc, lasts nearly twice as long. */
const LEAD = 0.8;
const HUGE_RADIUS = 1000;

/** More than there can be discs, or walls. Every turn is still a small integer, which takes no memory of its own. */
const MANY = 2 ** 14;
const LAST_TURN = 2 ** 29;

const turnOfDiscs = (earlier: Disc, later: Disc): number => 2 * MANY * earlier.index + later.index;
const turnOfWall = (disc: Disc, wallIndex: number): number => 2 * MANY * disc.index + MANY + wallIndex;

const patch = new Patch();
const nearWalls: Wall[] = [];

/** The meetings to try in each tick, linked in a ring in the game's order. */
export class Agenda {
  /** Stands before the first meeting and after the last. */
  readonly end = new Meeting();
  readonly #walls: WallMap;
  /** Dropped meetings are chained here and used again, so that a tick allocates nothing. */
  #spare = this.end;

  constructor(walls: WallMap) {
    this.#walls = walls;
    this.end.turn = LAST_TURN;
  }

  clear(): void {
    while (this.end.next !== this.end) this.#dropAfter(this.end);
  }

  /** The last meeting whose turn comes before this one, or `end`. The search goes on from `start`. */
  lastBefore(turn: number, start = this.end): Meeting {
    let meeting = start;
    while (meeting.next.turn < turn) meeting = meeting.next;
    return meeting;
  }

  /** Drops a new anchor for a disc, and lists its meetings with the walls and with the others of `discs`. */
  list(disc: Disc, discs: readonly Disc[]): void {
    // On the host a disc whose position is NaN goes on meeting walls. It lists them all, once.
    const isLost = Number.isNaN(disc.x + disc.y);
    if (isLost && Number.isNaN(disc.anchorX)) return;
    dropAnchor(disc);
    if (isLost) disc.anchorX = NaN;
    this.#dropAllOf(disc);
    this.#listWalls(disc, this.#listDiscs(disc, discs));
  }

  #dropAllOf(disc: Disc): void {
    const afterItsWalls = turnOfWall(disc, MANY);
    for (let last = this.end; last.next.turn < afterItsWalls; ) {
      if (last.next.a === disc || last.next.b === disc) this.#dropAfter(last);
      else last = last.next;
    }
  }

  /** Returns the last meeting that it added, or `end`. */
  #listDiscs(disc: Disc, discs: readonly Disc[]): Meeting {
    let last = this.end;
    for (let place = 0; place < discs.length; place++) {
      const other = discs[place];
      if (!canCollide(disc, other) || !isWithinReach(other) || other === disc) continue;
      const earlier = other.index < disc.index ? other : disc;
      const later = other.index < disc.index ? disc : other;
      last = this.#add(turnOfDiscs(earlier, later), last);
      last.setDiscs(earlier, later);
    }
    return last;
  }

  #listWalls(disc: Disc, start: Meeting): void {
    if (disc.invMass === 0) return;
    disc.walls ??= this.#walls.setFor(disc);
    const count = disc.walls.findNear(patch, nearWalls);
    for (let place = 0, last = start; place < count; place++) {
      last = this.#add(turnOfWall(disc, nearWalls[place].index), last);
      last.setWall(disc, nearWalls[place]);
    }
  }

  /** `start` is any meeting with an earlier turn. */
  #add(turn: number, start: Meeting): Meeting {
    const previous = this.lastBefore(turn, start);
    let meeting = this.#spare;
    if (meeting === this.end) meeting = new Meeting();
    else this.#spare = meeting.next;
    meeting.turn = turn;
    meeting.next = previous.next;
    previous.next = meeting;
    return meeting;
  }

  #dropAfter(previous: Meeting): void {
    const meeting = previous.next;
    previous.next = meeting.next;
    meeting.next = this.#spare;
    this.#spare = meeting;
  }
}

/** Also sets `patch` to where the disc may then go. */
function dropAnchor(disc: Disc): void {
  const { x, y, radius } = disc;
  // Its own speed would mislead where a wall or a joint holds it back.
  const dx = x - disc.previousX;
  const dy = y - disc.previousY;
  const speed = Math.sqrt(dx * dx + dy * dy);
  const isMoving = speed > 0.1 && speed < Infinity;
  disc.leash = isMoving ? Math.min(SHORTEST_LEASH + LEASH_TICKS * speed, LONGEST_LEASH) : SHORTEST_LEASH;
  // Some stadiums use a disc as large as the world for a floor. All is near it anyway, and it is thrown far at a touch.
  if (radius > HUGE_RADIUS) disc.leash = radius;
  disc.anchorX = isMoving ? x + (dx / speed) * LEAD * disc.leash : x;
  disc.anchorY = isMoving ? y + (dy / speed) * LEAD * disc.leash : y;
  patch.x = disc.anchorX;
  patch.y = disc.anchorY;
  patch.radius = Math.abs(radius);
  // The margin covers rounding errors, which grow with the distance from the centre spot.
  patch.spread = disc.leash + 0.01 + (Math.abs(x) + Math.abs(y)) * 1e-12;
}

function isWithinReach(other: Disc): boolean {
  const reach = patch.radius + patch.spread + Math.abs(other.radius) + other.leash;
  return isWithin(reach, other.anchorX - patch.x, other.anchorY - patch.y);
}
