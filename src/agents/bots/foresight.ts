import { BallPredictor } from "../../engine/football/ball-predictor.ts";
import { isOver, type Lines, linesOf } from "../../engine/stadium/lines.ts";
import type { Stadium } from "../../engine/stadium/stadium.ts";
import type { Side } from "../../engine/team.ts";
import { angleBetween, bearing, between, clamp, distance, plus, type Vector } from "../../engine/vector.ts";
import type { Limits, Moving } from "../body.ts";
import { coasting, dashing } from "../motion.ts";
import { distanceToLane, type End, type Ends } from "./ends.ts";

const HORIZON_TICKS = 150;
const SAMPLE_TICKS = 3;
/** A ball is not counted as his side's again any sooner, or keeping it would always look safe. */
const SOONEST_TOUCH_TICKS = 15;
/** The share of his running that an opponent is credited with: to cut a ball off, and to get back into its lane. */
const CUTTING_OFF = 0.85;
const GETTING_BACK = 0.5;
/** Whether he cuts it off is in doubt over this many contacts, and this share of his run, either way. */
const DOUBT = { contacts: 0.4, run: 0.2 };

// Worth is measured in goals.
const HAVING_THE_BALL = 0.08;
/** From one end of the pitch to the other. */
const GROUND = 0.15;
/** Of a goal mouth that fills the view, with a defender in the lane and with none near it. */
const COVERED_MOUTH = 0.25;
const OPEN_MOUTH = 0.7;
/** A mouth of this angle is worth half of that. */
const FAIR_MOUTH = 0.8;
/** A defender this many contacts beside the lane covers nothing. */
const BEATEN_CONTACTS = 2.4;
/** The share of a chance that is left after a tick, so that he gets on with it. */
const IMPATIENCE = 0.998;

/** Where the players drift to in so many ticks, and how far from there they can run. */
interface Moment {
  readonly ticks: number;
  readonly run: number;
  readonly ours: readonly Vector[];
  readonly theirs: readonly Vector[];
}

/** Rolls a ball on the engine, off walls and posts, and judges what comes of it. */
export class Foresight {
  readonly #predictor: BallPredictor;
  readonly #side: Side;
  readonly #limits: Limits;
  readonly #ends: Ends;
  readonly #lines: Lines | null;

  constructor(stadium: Stadium, side: Side, limits: Limits, ends: Ends) {
    this.#predictor = new BallPredictor(stadium);
    this.#side = side;
    this.#limits = limits;
    this.#ends = ends;
    this.#lines = linesOf(stadium);
  }

  /** Gives the worth of a ball among these players: 1 for a sure goal, -1 for a sure goal against. */
  among(ours: readonly Moving[], theirs: readonly Moving[]): (ball: Moving) => number {
    const moments = Array.from({ length: HORIZON_TICKS / SAMPLE_TICKS }, (_, sample): Moment => {
      const ticks = (sample + 1) * SAMPLE_TICKS;
      const coast = coasting(this.#limits.playerDecay, ticks);
      const drift = ({ position, velocity }: Moving): Vector => plus(position, velocity, coast);
      return { ticks, run: dashing(this.#limits, ticks), ours: ours.map(drift), theirs: theirs.map(drift) };
    });
    return (ball) => this.#worthOf(ball, moments);
  }

  /** Opponents take the ball as soon as they can. His own side takes it wherever that pays best, or lets it run. */
  #worthOf({ position, velocity }: Moving, moments: readonly Moment[]): number {
    const path = this.#predictor.roll({ ...position, xspeed: velocity.x, yspeed: velocity.y }, HORIZON_TICKS);
    const { own, theirs } = this.#ends;
    let ball = position;
    let stillLoose = 1;
    let conceded = 0;
    let best = -Infinity;
    for (const moment of moments) {
      const { ticks, run } = moment;
      if (ticks > path.ticks || stillLoose === 0) break;
      ball = { x: path.x[ticks], y: path.y[ticks] };
      if (this.#lines && isOver(this.#lines, { x: ball.x, y: ball.y, radius: 0 })) {
        return Math.max(best, -stillLoose * this.#attackOn(own, ball, moment.ours, run) - conceded);
      }
      const passing = this.#chanceToPass(ball, moment);
      if (passing < stillLoose) conceded += (stillLoose - passing) * this.#attackOn(own, ball, moment.ours, run);
      stillLoose = Math.min(stillLoose, passing);
      if (!this.#canGetBehind(ball, moment)) continue;
      const gained = stillLoose * IMPATIENCE ** ticks * this.#attackOn(theirs, ball, moment.theirs, run);
      best = Math.max(best, gained - conceded);
    }
    const goal = path.goalFor === this.#side ? 1 : -1;
    const ending = path.goalFor ? goal : GROUND * (this.#ends.depthOf(ball) - 0.5);
    return Math.max(best, stillLoose * ending - conceded);
  }

  #chanceToPass(ball: Vector, { theirs, run }: Moment): number {
    const { contact } = this.#limits;
    const clearance = least(theirs, (rival) => distance(rival, ball)) - contact - CUTTING_OFF * run;
    return clamp(0.5 + (0.5 * clearance) / (DOUBT.contacts * contact + DOUBT.run * run), 0, 1);
  }

  #canGetBehind(ball: Vector, { ours, run, ticks }: Moment): boolean {
    const { contact, reach } = this.#limits;
    const goal = this.#ends.theirs.middle;
    const stance = between(ball, goal, -contact / distance(ball, goal));
    return ticks >= SOONEST_TOUCH_TICKS && least(ours, (mate) => distance(mate, stance)) < run + reach - contact;
  }

  /** The worth of having the ball here, to the side that attacks this end. */
  #attackOn(end: End, ball: Vector, defenders: readonly Vector[], run: number): number {
    const mouth = angleBetween(bearing(ball, end.posts[0]), bearing(ball, end.posts[1]));
    const beside = least(defenders, (defender) => distanceToLane(defender, ball, end)) - GETTING_BACK * run;
    const openness = clamp(beside / (BEATEN_CONTACTS * this.#limits.contact), 0, 1);
    const threat = ((COVERED_MOUTH + (OPEN_MOUTH - COVERED_MOUTH) * openness) * mouth) / (mouth + FAIR_MOUTH);
    return HAVING_THE_BALL + GROUND * (0.5 - distance(ball, end.middle) / this.#ends.length) + threat;
  }
}

const least = (players: readonly Vector[], measure: (player: Vector) => number): number =>
  players.reduce((lowest, player) => Math.min(lowest, measure(player)), Infinity);
