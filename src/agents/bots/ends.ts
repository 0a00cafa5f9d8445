import { between, clamp, distance, dot, minus, plus, type Vector } from "../../engine/vector.ts";
import type { Posts } from "../body.ts";

export interface End {
  readonly posts: Posts;
  readonly middle: Vector;
}

/** The pitch as one side has it, from its own goal to the other, whichever way the stadium lies. */
export class Ends {
  readonly own: End;
  readonly theirs: End;
  readonly length: number;
  readonly #forwards: Vector;
  readonly #rightwards: Vector;

  constructor(own: Posts, theirs: Posts) {
    this.own = { posts: own, middle: between(...own) };
    this.theirs = { posts: theirs, middle: between(...theirs) };
    this.length = distance(this.own.middle, this.theirs.middle);
    this.#forwards = minus(this.theirs.middle, this.own.middle);
    this.#rightwards = { x: -this.#forwards.y, y: this.#forwards.x };
  }

  /** 0 on his own goal line, 1 on theirs. */
  depthOf(point: Vector): number {
    return dot(minus(point, this.own.middle), this.#forwards) / this.length ** 2;
  }

  /** How far to the right of the line through both goals, in lengths of the pitch. */
  flankOf(point: Vector): number {
    return dot(minus(point, this.own.middle), this.#rightwards) / this.length ** 2;
  }

  /** The end whose goal line a point lies behind, as a ball can on a hockey rink. */
  endBehind(point: Vector): End | null {
    const depth = this.depthOf(point);
    if (depth < 0) return this.own;
    return depth > 1 ? this.theirs : null;
  }

  /** Where to take a ball: to their goal, or from behind a goal line out to the side. */
  wayForward(ball: Vector): Vector {
    return this.endBehind(ball) ? this.pointAt(0.5, this.flankOf(ball) > 0 ? 1 : -1) : this.theirs.middle;
  }

  pointAt(depth: number, flank: number): Vector {
    return plus(plus(this.own.middle, this.#forwards, depth), this.#rightwards, flank);
  }
}

/** How far a player is from barring the ball's straight way into a goal. */
export function distanceToLane(player: Vector, ball: Vector, { middle }: End): number {
  const lane = minus(middle, ball);
  return distance(player, plus(ball, lane, clamp(dot(minus(player, ball), lane) / dot(lane, lane) || 0, 0, 1)));
}
