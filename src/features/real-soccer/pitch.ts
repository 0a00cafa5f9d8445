import { BallPredictor } from "../../engine/football/ball-predictor.ts";
import { PLAYER_MASK } from "../../engine/football/spawn.ts";
import { CollisionFlags, canCollide } from "../../engine/stadium/collision-flags.ts";
import { isOver, type Lines, linesOf, MARKER_GROUPS, markerOf } from "../../engine/stadium/lines.ts";
import { makeStadium } from "../../engine/stadium/make-stadium.ts";
import {
  DEFAULT_DISC,
  type DiscProperties,
  type Point,
  type Segment,
  type Stadium,
  TRANSPARENT,
} from "../../engine/stadium/stadium.ts";
import { RED } from "../../engine/team.ts";
import { dot } from "../../engine/vector.ts";

/** What the referee knows of a stadium. Lengths are measured from the centre. */
export interface Pitch extends Lines {
  /** The front corner of the right-hand penalty box. */
  readonly box: Point;
  /** As it is in open play. */
  readonly ball: DiscProperties;
  /** The numbers of his two discs. */
  readonly barrier: number;
  readonly tee: number;
}

export type Size = Pick<Lines, "width" | "height">;

/** Why a stadium cannot be refereed. */
export type Refusal = "noGoals" | "noLines" | "wrongLines" | "walled" | "noRoom" | "tooManyDiscs";

const { red, blue, wall, kick, score } = CollisionFlags;
/** The game sends the number of discs in one byte. */
const MAX_DISCS = 255;
/** The marker, the barrier and the tee. */
const OWN_DISCS = 3;
/** A goal may be set back this many of the ball's radii from its goal line. */
const DEEPEST_GOAL = 3;
/** An owed goal is rolled in from this far before the scoring line, so both goals must lie nearer to that than this. */
export const ROLL_BACK = 0.5;
/** Where none is drawn, as shares of the pitch. */
const USUAL_BOX = { x: 0.73, y: 0.53 };

/** The size of a stadium's pitch: as the owner gave it if that fits these goals, or else as it is drawn. */
export function measure(stadium: Stadium, given?: Size): Size | Refusal {
  if (!hasTwoGoals(stadium)) return "noGoals";
  const size = [given, ...drawnSizes(stadium)].find((each) => each && meetsGoals(each, stadium));
  if (!size) return given ? "wrongLines" : "noLines";
  if (!letsBallOut(size, stadium)) return "walled";
  if (!hasRoomToThrow(size, stadium)) return "noRoom";
  return stadium.discs.length + OWN_DISCS > MAX_DISCS ? "tooManyDiscs" : size;
}

/** The text of the same stadium, with the referee's discs after its own. */
export function withRefereeDiscs(stadium: Stadium, { width: x, height: y }: Size): string {
  const unseen = { ...DEFAULT_DISC, x, y, radius: 0, invMass: 0, bCoeff: 0, color: TRANSPARENT, cMask: 0 };
  const own = [MARKER_GROUPS, wall, wall].map((cGroup) => ({ ...unseen, cGroup }));
  const discs = [...stadium.discs.map(onNeitherSide), ...own];
  // A copy that a player saved would say that it has a referee, wherever it was loaded.
  return makeStadium({ ...stadium, discs, client: { ...stadium.client, canBeStored: false } });
}

/**
 * A disc is in every group unless its file says otherwise, so the barrier would take a post for a player.
 * When two fixed discs meet, the game loses both.
 */
function onNeitherSide(disc: DiscProperties): DiscProperties {
  const sides = disc.cGroup & (red | blue);
  return sides === 0 ? disc : { ...disc, cGroup: (disc.cGroup & ~sides) | wall };
}

/** Null unless the stadium has the referee's discs. */
export function pitchOf(stadium: Stadium): Pitch | null {
  const lines = linesOf(stadium);
  if (!lines) return null;
  const marker = markerOf(stadium);
  return {
    ...lines,
    box: boxOf(lines, stadium),
    ball: stadium.discs[0],
    barrier: marker + 1,
    tee: marker + 2,
  };
}

/** Red's on the left and blue's on the right, each the mirror of the other, and a first disc to kick into them. */
function hasTwoGoals({ goals, discs: [ball] }: Stadium): boolean {
  const playable = kick | score;
  if (goals.length !== 2 || goals[0].team === goals[1].team || (ball.cGroup & playable) !== playable) return false;
  const [x, y] = [Math.abs(goals[0].p0.x), Math.abs(goals[0].p0.y)];
  return goals.every(({ team, p0, p1 }) => {
    const isInPlace = (end: Point): boolean =>
      Math.abs(end.x - (team === RED ? -x : x)) < ROLL_BACK && Math.abs(Math.abs(end.y) - y) < ball.radius;
    return p0.y * p1.y < 0 && isInPlace(p0) && isInPlace(p1);
  });
}

const straightLines = ({ segments }: Stadium): Segment[] => segments.filter(({ vis, arc }) => vis && !arc);

/** The background's outline first, then each line that runs from end to end or to the halfway line, outermost first. */
function drawnSizes(stadium: Stadium): Size[] {
  const { type, width, height } = stadium.bg;
  const touchlines = straightLines(stadium)
    .filter(({ from, to }) => from.y === to.y && from.x * to.x <= 0)
    .map(({ from, to }) => ({ width: Math.max(Math.abs(from.x), Math.abs(to.x)), height: Math.abs(from.y) }))
    .sort((a, b) => b.height - a.height);
  return type === "none" ? touchlines : [{ width, height }, ...touchlines];
}

function meetsGoals({ width, height }: Size, { goals: [{ p0 }], discs: [ball] }: Stadium): boolean {
  const setBack = Math.abs(p0.x) - width;
  return setBack >= 0 && setBack <= DEEPEST_GOAL * ball.radius && height > Math.abs(p0.y);
}

/** Rolls a ball at a touchline and at a goal line in each quarter. */
function letsBallOut(size: Size, stadium: Stadium): boolean {
  const { width, height } = size;
  const lines = { ...size, goalWidth: Math.abs(stadium.goals[0].p0.y) };
  const { radius } = stadium.discs[0];
  const predictor = new BallPredictor(stadium);
  const getsOut = (x: number, y: number, xspeed: number, yspeed: number): boolean => {
    const path = predictor.roll({ x, y, xspeed, yspeed, damping: 1 }, Math.ceil(5 * radius));
    return isOver(lines, { x: path.x[path.ticks], y: path.y[path.ticks], radius });
  };
  return [-1, 1].every((x) =>
    [-1, 1].every(
      (y) =>
        getsOut((x * width) / 2, y * (height - 2 * radius), 0, y) &&
        getsOut(x * (width - 2 * radius), (y * (height + lines.goalWidth)) / 2, x, 0),
    ),
  );
}

/** A thrower stands behind a ball that lies beyond the touchline. */
function hasRoomToThrow({ height }: Size, { planes, playerPhysics, discs: [ball] }: Stadium): boolean {
  const player = { cMask: PLAYER_MASK, cGroup: red | blue };
  const behind = height + 3 * ball.radius + playerPhysics.radius;
  return planes
    .filter((plane) => canCollide(plane, player))
    .every(({ normal, dist }) => [-behind, behind].every((y) => dot(normal, { x: 0, y }) >= dist));
}

/** The line across the pitch that is furthest from the right-hand goal, in the last half of that half. */
function boxOf({ width, height, goalWidth }: Lines, stadium: Stadium): Point {
  const [front] = straightLines(stadium)
    .filter(({ from, to }) => from.x === to.x && from.y * to.y < 0)
    .map(({ from }) => ({ x: from.x, y: Math.abs(from.y) }))
    .filter(({ x, y }) => x > width / 2 && x < width && y > goalWidth && y < height)
    .sort((a, b) => a.x - b.x);
  return front ?? { x: USUAL_BOX.x * width, y: USUAL_BOX.y * height };
}
