import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import type { Random } from "../../engine/random.ts";
import { type Action, patience } from "../actions/action.ts";
import { chaseBall } from "../actions/chasing.ts";
import { kick } from "../actions/kicking.ts";
import { runTo } from "../actions/running.ts";
import type { Body } from "../body.ts";
import { bearing, clamp, distance, plus, polar, type Vector, ZERO } from "../vector.ts";
import type { Ends } from "./ends.ts";

const STUCK_TICKS = 2 * TICKS_PER_SECOND;
/** The time that a ball lies further off than this is only the time he needs to get there. */
const NEAR_REACHES = 4;
const LEG_SECONDS = 4;
/** A detour leads this far to the side of the ball, and starts from this far out of a goal, in lengths of the pitch. */
const DETOUR_REACHES = 5;
const CLEAR_OF_GOAL = 0.1;

/** Frees a ball that stays put while he is near it: wedged in a corner, held by an opponent, or behind a net. */
export class Deadlock {
  readonly #body: Body;
  readonly #ends: Ends;
  readonly #random: Random;
  #spot = ZERO;
  #ticks = 0;
  #wayOut: Action<never> | null = null;

  constructor(body: Body, ends: Ends, random: Random) {
    this.#body = body;
    this.#ends = ends;
    this.#random = random;
  }

  /** Once a cycle. Returns what to do about it, or null while play flows. */
  watch(ball: Vector, isHisToPlay: boolean): Action<never> | null {
    const { position, cycleSteps } = this.#body.senseBody();
    const { reach } = this.#body.limits;
    if (!isHisToPlay || distance(ball, this.#spot) > reach) {
      this.#spot = ball;
      this.#ticks = 0;
      this.#wayOut = null;
    } else if (distance(position, ball) < NEAR_REACHES * reach) this.#ticks += cycleSteps;
    if (this.#ticks > STUCK_TICKS) this.#wayOut ??= this.#workLoose();
    return this.#wayOut;
  }

  /** He kicks at it anyhow. If that does not help, he backs off and comes at it from a side. */
  *#workLoose(): Action<never> {
    const body = this.#body;
    const ends = this.#ends;
    const depth = ends.depthOf(this.#spot);
    while (true) {
      yield* forAWhile(body, this.#hack());
      const sideways = ((this.#random() < 0.5 ? -1 : 1) * DETOUR_REACHES * body.limits.reach) / ends.length;
      for (const leg of [clamp(depth, CLEAR_OF_GOAL, 1 - CLEAR_OF_GOAL), depth]) {
        yield* forAWhile(body, runTo(body, ends.pointAt(leg, ends.flankOf(this.#spot) + sideways)));
      }
    }
  }

  *#hack(): Action<never> {
    const body = this.#body;
    while (true) {
      yield* chaseBall(body);
      const { position } = body.senseBody();
      const direction = bearing(position, this.#spot) + body.limits.kickArc * (2 * this.#random() - 1);
      yield* kick(body, plus(position, polar(1, direction)), 1);
    }
  }
}

function* forAWhile(body: Body, action: Action<unknown>): Action<void> {
  const hasTime = patience(body, LEG_SECONDS);
  while (hasTime() && !action.next().done) yield;
}
