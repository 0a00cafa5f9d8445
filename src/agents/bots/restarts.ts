import { isDead, isOver, type Lines, restartSide } from "../../engine/stadium/lines.ts";
import type { Stadium } from "../../engine/stadium/stadium.ts";
import type { Side } from "../../engine/team.ts";
import { bearing, clamp, DEGREE, distance, minus, nearest, plus, polar, type Vector } from "../../engine/vector.ts";
import type { Action } from "../actions/action.ts";
import { closeIn, isLinedUp, kickableBall } from "../actions/chasing.ts";
import { kick } from "../actions/kicking.ts";
import { runTo } from "../actions/running.ts";
import type { Body, Moving } from "../body.ts";
import type { PitchSnapshot } from "../disc-body.ts";
import type { Ends } from "./ends.ts";

export interface Restart {
  readonly side: Side;
  /** The referee is still setting it up. */
  readonly isDead: boolean;
  /** How many times further than usual a kick sends the ball. */
  readonly lightness: number;
}

/** A taker aims no nearer a line than this share of the way from the centre. */
const WELL_INSIDE = 0.8;
/** With nobody to aim at, he sends the ball this far up the pitch, in lengths of it. */
const UP_THE_PITCH = 0.1;
const LINED_UP = 60 * DEGREE;
/** A ball is kicked as if its target were this many times as far, so that it still rolls when it gets there. */
const FOLLOW_THROUGH = 1.3;
/** Shares of a kick's power, tried in turn until the ball stays in. */
const SOFTER = [1, 0.7, 0.5, 0.3, 0.15];
/** An attacker waits this far short of being offside, in lengths of the pitch. */
const ONSIDE_MARGIN = 0.015;

/** How a bot plays on a pitch whose lines are not walls. */
export class Restarts {
  readonly #lines: Lines;
  readonly #usualInvMass: number;
  readonly #body: Body;
  readonly #ends: Ends;

  constructor(stadium: Stadium, lines: Lines, body: Body, ends: Ends) {
    this.#lines = lines;
    this.#usualInvMass = stadium.discs[0].invMass;
    this.#body = body;
    this.#ends = ends;
  }

  /** Null in open play. */
  dueAt(ball: PitchSnapshot["ball"]): Restart | null {
    const { cGroup = 0, invMass = this.#usualInvMass } = ball ?? {};
    const side = restartSide({ cGroup });
    return side && { side, isDead: isDead({ cGroup }), lightness: invMass / this.#usualInvMass };
  }

  /** One cycle of getting behind the ball, or the kick itself. */
  take(ball: Moving, { isDead, lightness }: Restart): Action<unknown> {
    const body = this.#body;
    const { ballDecay, kickSpeed } = body.limits;
    const target = this.#targetFrom(ball.position);
    const isReady = kickableBall(body) && isLinedUp(body, ball, bearing(ball.position, target), LINED_UP);
    if (!isReady) return closeIn(body, ball, target);
    if (isDead) return runTo(body, body.senseBody().position);
    const speed = FOLLOW_THROUGH * distance(ball.position, target) * (1 - ballDecay);
    const aim = plus(body.senseBody().position, minus(target, ball.position));
    return kick(body, aim, Math.min(1, speed / (lightness * kickSpeed)));
  }

  /** The most of this power with which the ball stays in play, or goes in the goal. */
  powerToKeepIn(ball: Moving, direction: number, power: number, restart: Restart | null): number {
    const { kickSpeed, kickShare } = this.#body.limits;
    const speed = power * kickSpeed * kickShare(minus(ball.position, this.#body.senseBody().position), direction);
    const staysIn = (share: number): boolean =>
      this.#staysIn(ball.position, plus(ball.velocity, polar(share * speed, direction)));
    return restart ? power : power * (SOFTER.find(staysIn) ?? 1);
  }

  /** The greatest depth at which he is safely onside. */
  onsideDepth(ball: Vector): number {
    const depths = this.#body.see().opponents.map(({ position }) => this.#ends.depthOf(position));
    const secondLast = depths.sort((a, b) => b - a).at(1) ?? 1;
    return Math.max(0.5, this.#ends.depthOf(ball), secondLast) - ONSIDE_MARGIN;
  }

  /** The nearest team-mate who is not far behind the ball, or else a place further up the pitch. */
  #targetFrom(ball: Vector): Vector {
    const ends = this.#ends;
    const depth = ends.depthOf(ball);
    const ahead = this.#body
      .see()
      .teammates.filter(({ position }) => ends.depthOf(position) > depth - 2 * UP_THE_PITCH);
    const { x, y } = nearest(ahead, ball)?.position ?? ends.pointAt(depth + UP_THE_PITCH, ends.flankOf(ball) / 2);
    const [width, height] = [WELL_INSIDE * this.#lines.width, WELL_INSIDE * this.#lines.height];
    return { x: clamp(x, -width, width), y: clamp(y, -height, height) };
  }

  /** Where it stops, or first meets a goal line. */
  #staysIn(from: Vector, velocity: Vector): boolean {
    const { width } = this.#lines;
    const toGoalLine = (width + 1 - Math.sign(velocity.x) * from.x) / Math.abs(velocity.x);
    const end = plus(from, velocity, Math.min(toGoalLine, 1 / (1 - this.#body.limits.ballDecay)));
    return !isOver(this.#lines, { ...end, radius: 0 });
  }
}
