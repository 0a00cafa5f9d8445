// A pitch whose lines are not walls needs a referee. He keeps all that others need to know in the stadium and on the
// ball, so that bots, the analysis and replays read it from there.
import { BLUE, RED, type Side } from "../team.ts";
import { CollisionFlags, type Masks } from "./collision-flags.ts";
import type { Circle, Stadium } from "./stadium.ts";

const { c0, c1, c2, c3, kick, redKO, blueKO } = CollisionFlags;

/** Measured from the centre. Red defends the left. */
export interface Lines {
  /** To a goal line. */
  readonly width: number;
  /** To a touchline. */
  readonly height: number;
  /** To a post. */
  readonly goalWidth: number;
  /** The game scores when the ball's centre passes this. */
  readonly scoringLine: number;
}

/** The groups of the disc that marks a corner of the pitch. It meets nothing. */
export const MARKER_GROUPS = c0 | c1 | c2 | c3;

/** The marker's number among the discs; -1 if the stadium has no referee. */
export const markerOf = ({ discs }: Stadium): number =>
  discs.findIndex(({ cGroup, cMask, radius }) => cGroup === MARKER_GROUPS && cMask === 0 && radius === 0);

/** Null for a stadium with no referee, in which the ball is never out. */
export function linesOf(stadium: Stadium): Lines | null {
  const marker = stadium.discs[markerOf(stadium)];
  const [goal] = stadium.goals;
  if (!marker || !goal) return null;
  return { width: marker.x, height: marker.y, goalWidth: Math.abs(goal.p0.y), scoringLine: Math.abs(goal.p0.x) };
}

export const isInGoal = ({ scoringLine, goalWidth }: Lines, { x, y }: Circle): boolean =>
  Math.abs(x) > scoringLine && Math.abs(y) <= goalWidth;

/** Whether all of the ball is over a line, other than between the posts. */
export const isOver = ({ width, height, goalWidth }: Omit<Lines, "scoringLine">, { x, y, radius }: Circle): boolean =>
  Math.abs(y) > height + radius || (Math.abs(x) > width + radius && Math.abs(y) > goalWidth);

/** Nobody can play the ball while a restart is being set up. */
export const isDead = ({ cGroup }: Pick<Masks, "cGroup">): boolean => (cGroup & kick) === 0;

/** The ball's groups while it waits for a side's restart. The kick-off's flags are free for that in open play. */
export const awaiting = (side: Side, cGroup: number): number =>
  (cGroup & ~(redKO | blueKO)) | (side === RED ? redKO : blueKO);

/** Whose restart the ball is waiting for; null in open play. */
export function restartSide({ cGroup }: Pick<Masks, "cGroup">): Side | null {
  const flags = cGroup & (redKO | blueKO);
  if (flags === redKO) return RED;
  return flags === blueKO ? BLUE : null;
}
