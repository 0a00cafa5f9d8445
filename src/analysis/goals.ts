import { BallPredictor } from "../engine/football/ball-predictor.ts";
import { CollisionFlags } from "../engine/stadium/collision-flags.ts";
import { type DiscProperties, type Goal, lengthOf, type Point, type Stadium } from "../engine/stadium/stadium.ts";
import { opponentOf, RED, type Side } from "../engine/team.ts";

/** Ten seconds: by then a rolling ball has come to rest. */
export const TICKS_TO_REST = 600;

/** What the analysis needs to know of a stadium's goals. */
export interface Goals {
  /** From the nearest goal that this side defends; good for comparing only. */
  distanceFrom(side: Side, point: Point): number;
  /** Whether this ball, left alone, scores for this side within so many ticks. */
  isGoingIn(ball: DiscProperties, scoringSide: Side, ticks: number): boolean;
}

/** With no geometry, red is taken to defend the left, and no ball is known to be going in. */
const UNKNOWN_GOALS: Goals = {
  distanceFrom: (side, { x }) => (side === RED ? x : -x),
  isGoingIn: () => false,
};

export const goalsOf = (stadium: Stadium | null): Goals =>
  stadium?.goals.length ? new KnownGoals(stadium) : UNKNOWN_GOALS;

class KnownGoals implements Goals {
  readonly #goals: readonly Goal[];
  readonly #predictor: BallPredictor;
  readonly #liveliestBounce: number;

  constructor(stadium: Stadium) {
    const { goals, vertexes, segments, planes, discs } = stadium;
    const bounces = [...vertexes, ...segments, ...planes].map(({ bCoef }) => bCoef);
    this.#goals = goals;
    this.#predictor = new BallPredictor(stadium);
    this.#liveliestBounce = Math.max(...[...bounces, ...discs.map(({ bCoeff }) => bCoeff)].map(Math.abs));
  }

  distanceFrom(side: Side, point: Point): number {
    let nearest = Infinity;
    for (const goal of this.#goals) if (goal.team === side) nearest = Math.min(nearest, distanceToLine(point, goal));
    return nearest;
  }

  isGoingIn(ball: DiscProperties, scoringSide: Side, ticks: number): boolean {
    const isOutOfRange = (rolling: DiscProperties, ticksLeft: number): boolean =>
      this.#rangeOf(rolling, ticksLeft) < this.distanceFrom(opponentOf(scoringSide), rolling);
    if (isOutOfRange(ball, ticks)) return false;
    // A referee may bar the ball from scoring until he has seen it go in fairly.
    const unbarred = { ...ball, cGroup: ball.cGroup | CollisionFlags.score };
    return this.#predictor.roll(unbarred, ticks, isOutOfRange).goalFor === scoringSide;
  }

  /** At most how far the ball gets, which spares rolling most balls. A wall that it lies in may push it out first. */
  #rangeOf({ xspeed, yspeed, xgravity, ygravity, damping, bCoeff, radius }: DiscProperties, ticks: number): number {
    const onlySlows = xgravity === 0 && ygravity === 0 && damping >= 0 && damping < 1;
    if (!onlySlows || Math.abs(bCoeff) * this.#liveliestBounce > 1) return Infinity;
    return (lengthOf(xspeed, yspeed) * (1 - damping ** ticks)) / (1 - damping) + 2 * radius;
  }
}

function distanceToLine({ x, y }: Point, { p0, p1 }: Goal): number {
  const lineX = p1.x - p0.x;
  const lineY = p1.y - p0.y;
  const along = ((x - p0.x) * lineX + (y - p0.y) * lineY) / (lineX * lineX + lineY * lineY);
  const share = along > 0 ? Math.min(along, 1) : 0;
  return lengthOf(p0.x + lineX * share - x, p0.y + lineY * share - y);
}
