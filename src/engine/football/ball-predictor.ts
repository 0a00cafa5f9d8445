import type { DiscProperties, Stadium } from "../stadium/stadium.ts";
import { opponentOf, type Side } from "../team.ts";
import { World } from "./world.ts";

/** What is left out is as the stadium has it. The host's `getDiscProperties(0)` fits as it is. */
export type BallState = Pick<DiscProperties, "x" | "y" | "xspeed" | "yspeed"> & Partial<DiscProperties>;

export interface BallPath {
  /** How many ticks were rolled: all that were asked for, or up to the one with the goal. */
  readonly ticks: number;
  /** The side that scores in the last of them. */
  readonly goalFor: Side | null;
  /** The position after each number of ticks, from 0 to `ticks`. Later entries mean nothing. */
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
}

/** Rolls a ball among a stadium's walls and fixed discs, with no players or loose discs in its way. */
export class BallPredictor {
  readonly #world: World;
  readonly #path = { ticks: 0, goalFor: null as Side | null, x: new Float64Array(), y: new Float64Array() };

  constructor(stadium: Stadium) {
    const discs = stadium.discs.filter((disc, index) => index === 0 || isFixture(disc));
    this.#world = new World(stadium, { discs, joints: [] });
  }

  /** The path is overwritten by the next call. `givesUp` is asked every few ticks, and ends it early. */
  roll(state: BallState, ticks: number, givesUp?: (ball: DiscProperties, ticksLeft: number) => boolean): BallPath {
    const path = this.#path;
    const ball = this.#world.discs[0];
    if (path.x.length <= ticks) Object.assign(path, { x: new Float64Array(ticks + 1), y: new Float64Array(ticks + 1) });
    this.#world.restore();
    this.#world.change(ball, state);
    path.goalFor = null;
    for (path.ticks = 0; ; path.ticks++) {
      path.x[path.ticks] = ball.x;
      path.y[path.ticks] = ball.y;
      if (path.goalFor || !(path.ticks + 1 <= ticks)) return path;
      if (path.ticks % 4 === 3 && givesUp?.(ball, ticks - path.ticks)) return path;
      this.#world.step();
      const goal = this.#world.crossedGoal();
      if (goal) path.goalFor = opponentOf(goal.team);
    }
  }
}

const isFixture = ({ invMass, cMask, xspeed, yspeed, xgravity, ygravity }: DiscProperties): boolean =>
  invMass === 0 && cMask !== 0 && [xspeed, yspeed, xgravity, ygravity].every((motion) => motion === 0);
