import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import type { Random } from "../../engine/random.ts";
import { bearing, clamp, distance, plus, polar, size, type Vector, ZERO } from "../../engine/vector.ts";
import { type Action, patience } from "../actions/action.ts";
import { chaseBall } from "../actions/chasing.ts";
import { kick } from "../actions/kicking.ts";
import { runTo } from "../actions/running.ts";
import type { Body } from "../body.ts";
import { runningSpeed } from "../motion.ts";
import type { Ends } from "./ends.ts";

const STUCK_TICKS = 2 * TICKS_PER_SECOND;
/** The time does not count while he is on his way: this far off, with this share of his running speed. */
const NEAR_REACHES = 4;
const HEADWAY = 0.15;
const LEG_SECONDS = 3;
const DETOUR_REACHES = 5;
/** In lengths of the pitch. */
const CLEAR_OF_GOAL = 0.1;

/** Frees a ball that stays put for all his efforts: wedged in a corner, held by an opponent, or behind a wall. */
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

  get isOn(): boolean {
    return this.#wayOut !== null;
  }

  /** Once a cycle. Returns what to do about it, or null while play flows. */
  watch(ball: Vector, isHisToPlay: boolean): Action<never> | null {
    const { position, velocity, cycleSteps } = this.#body.senseBody();
    const { limits } = this.#body;
    const isOnHisWay =
      distance(position, ball) > NEAR_REACHES * limits.reach && size(velocity) > HEADWAY * runningSpeed(limits);
    if (!isHisToPlay || distance(ball, this.#spot) > limits.reach) {
      this.#spot = ball;
      this.#ticks = 0;
      this.#wayOut = null;
    } else if (!isOnHisWay) this.#ticks += cycleSteps;
    if (this.#ticks > STUCK_TICKS) this.#wayOut ??= this.#workLoose();
    return this.#wayOut;
  }

  /** He kicks at it anyhow. If that does not help, he comes at it from another side. */
  *#workLoose(): Action<never> {
    while (true) {
      yield* forAWhile(this.#body, this.#hack());
      for (const spot of this.#detour()) yield* forAWhile(this.#body, runTo(this.#body, spot));
    }
  }

  /** Out of any goal that he is in, aside, and then level with the ball. */
  #detour(): Vector[] {
    const ends = this.#ends;
    const { position } = this.#body.senseBody();
    const depth = clamp(ends.depthOf(position), CLEAR_OF_GOAL, 1 - CLEAR_OF_GOAL);
    const aside = ((this.#random() < 0.5 ? -1 : 1) * DETOUR_REACHES * this.#body.limits.reach) / ends.length;
    const flank = ends.flankOf(this.#spot) + aside;
    return [
      ends.pointAt(depth, ends.flankOf(position)),
      ends.pointAt(depth, flank),
      ends.pointAt(ends.depthOf(this.#spot), flank),
    ];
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

/** The action gets at least one cycle, however long: a hidden tab can sleep for a minute. */
function* forAWhile(body: Body, action: Action<unknown>): Action<void> {
  const hasTime = patience(body, LEG_SECONDS);
  while (!action.next().done) {
    yield;
    if (!hasTime()) return;
  }
}
