import type { Steering } from "../../engine/football/controls.ts";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import type { Random } from "../../engine/random.ts";
import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import { linesOf } from "../../engine/stadium/lines.ts";
import { lengthOf, type Stadium } from "../../engine/stadium/stadium.ts";
import { RED, type Side } from "../../engine/team.ts";
import { angleOf, bearing, distance, plus, polar, scaled, ZERO } from "../../engine/vector.ts";
import type { Action } from "../actions/action.ts";
import { closeIn, kickableBall } from "../actions/chasing.ts";
import { runTo, trackingRun } from "../actions/running.ts";
import type { Body, Moving } from "../body.ts";
import { DiscBody, type PitchSnapshot } from "../disc-body.ts";
import { bestKick } from "./best-kick.ts";
import { Deadlock } from "./deadlock.ts";
import { Ends } from "./ends.ts";
import { Foresight } from "./foresight.ts";
import {
  HIGHEST,
  HIGHEST_AT_KICK_OFF,
  PRESSING_DEPTH,
  placeInTeam,
  placeToChallenge,
  placeToStandOff,
} from "./formation.ts";
import { byInstinct } from "./instinct.ts";
import { type Level, requireLevel, SKILLS, type Skill } from "./levels.ts";
import { wayRoundNet } from "./net.ts";
import { type Race, raceFor } from "./race.ts";
import { type Restart, Restarts } from "./restarts.ts";

/** A person at a screen sees the whole pitch. */
const ALL_ROUND = 2 * Math.PI;
/** This deep in his own half, he comes at the ball from his goal's side, whichever way that sends it. */
const DANGER_DEPTH = 0.3;
/** A share of the hardest kick. */
const SURPRISING_KICK = 0.25;
/** A ball is neglected when it has been below this share of the hardest kick for so long. */
const RESTING_BALL = 0.1;
const NEGLECT_TICKS = 3 * TICKS_PER_SECOND;

/** There is a goal at each end, a ball that can be kicked into them, and players can move. */
export function isFootball(stadium: Stadium): boolean {
  const body = new DiscBody(stadium, RED);
  const { acceleration, playerDecay, kickSpeed } = body.limits;
  const playable = CollisionFlags.kick | CollisionFlags.score;
  const measures = [endsFor(body)?.length ?? 0, acceleration, playerDecay, kickSpeed];
  return (stadium.discs[0].cGroup & playable) === playable && measures.every((it) => it > 0 && it < Infinity);
}

function endsFor(body: Body): Ends | undefined {
  const { ownGoal, goal } = body.see();
  return ownGoal && goal && new Ends(ownGoal, goal);
}

/** A footballer. Each cycle he picks the actions that suit the moment, so he never clings to a stale plan. */
export class Bot {
  readonly #side: Side;
  readonly #skill: Skill;
  readonly #random: Random;
  readonly #body: DiscBody;
  readonly #ends: Ends;
  readonly #foresight: Foresight;
  readonly #deadlock: Deadlock;
  /** Null where the ball is never out. */
  readonly #restarts: Restarts | null;
  #course = ZERO;
  #ticksWaited = 0;
  #ticksToDecision = 0;
  #ballSpeed = 0;
  #ticksAtRest = 0;

  constructor(stadium: Stadium, side: Side, level: Level, random: Random) {
    const body = new DiscBody(stadium, side, ALL_ROUND);
    const ends = endsFor(body);
    if (!ends || !isFootball(stadium)) throw new RangeError("A bot needs a stadium with two goals and a ball to kick");
    requireLevel(level);
    this.#side = side;
    this.#skill = SKILLS[level];
    this.#random = random;
    this.#body = body;
    this.#ends = ends;
    this.#foresight = new Foresight(stadium, side, body.limits, ends);
    this.#deadlock = new Deadlock(body, ends, random);
    const lines = linesOf(stadium);
    this.#restarts = lines && new Restarts(stadium, lines, body, ends);
  }

  /** His input, `ticks` after he was last asked. `kickOff` is the side that is about to take one, if any. */
  play(pitch: PitchSnapshot, ticks: number, kickOff: Side | null): Steering {
    const restart = this.#restarts?.dueAt(pitch.ball) ?? null;
    // A ball that lies still amuses nobody, so even an easy bot sees to it properly.
    const isHurried = this.#skill === SKILLS.easy && restart?.side === this.#side;
    const { reaction, surprise, pace, strength, wobble } =
      this.#deadlock.isOn || isHurried ? SKILLS.normal : this.#skill;
    this.#ticksWaited += ticks;
    if (this.#isSurprisedBy(pitch)) this.#ticksToDecision = Math.max(this.#ticksToDecision, surprise);
    const isAtRest = this.#ballSpeed < RESTING_BALL * this.#body.limits.kickSpeed;
    this.#ticksAtRest = isAtRest ? this.#ticksAtRest + ticks : 0;
    this.#ticksToDecision -= ticks;
    if (this.#ticksToDecision > 0) return this.#course;
    this.#ticksToDecision = reaction;
    this.#body.sense(pitch, this.#ticksWaited);
    this.#ticksWaited = 0;
    const { ball } = this.#body.see();
    if (ball) this.#act(ball, kickOff, restart);

    const { kick, ...dash } = this.#body.steering;
    this.#course = scaled(dash, pace);
    if (!kick || !ball) return this.#course;
    const direction = angleOf(kick) + wobble * (2 * this.#random() - 1);
    const power = strength * kick.power;
    const kept = this.#restarts?.powerToKeepIn(ball, direction, power, restart) ?? power;
    return { ...this.#course, kick: { ...polar(1, direction), power: kept } };
  }

  /** The ball has sped up, and not at his own feet. */
  #isSurprisedBy({ self, ball = self }: PitchSnapshot): boolean {
    const { kickSpeed, reach } = this.#body.limits;
    const before = this.#ballSpeed;
    this.#ballSpeed = lengthOf(ball.xspeed, ball.yspeed);
    return this.#ballSpeed - before > SURPRISING_KICK * kickSpeed && distance(self, ball) > 2 * reach;
  }

  /** A disc can run and kick in one cycle, so he takes one step of an action for each. */
  #act(ball: Moving, kickOff: Side | null, restart: Restart | null): void {
    const body = this.#body;
    const race = raceFor(ball, body, this.#ends, this.#ticksAtRest > NEGLECT_TICKS);
    const isChaser = race.chaser === body.senseBody();
    const mayPlay = (restart?.side ?? kickOff ?? this.#side) === this.#side;
    const wayOut = this.#deadlock.watch(ball.position, isChaser && mayPlay && !restart);
    if (wayOut) {
      wayOut.next();
      return;
    }

    if (!isChaser) runTo(body, placeInTeam(body, race, this.#ends, this.#highest(ball, kickOff))).next();
    else if (!mayPlay) runTo(body, placeToStandOff(ball.position, this.#ends)).next();
    else if (restart) this.#restarts?.take(ball, restart).next();
    else this.#goFor(ball, race).next();
    if (mayPlay && !restart && kickableBall(body)) this.#withBall(ball)?.next();
  }

  /** How far up the pitch he may wait. */
  #highest(ball: Moving, kickOff: Side | null): number {
    if (kickOff !== null) return HIGHEST_AT_KICK_OFF;
    return Math.min(HIGHEST, this.#restarts?.onsideDepth(ball.position) ?? 1);
  }

  #goFor(ball: Moving, { isOurs, focus, others }: Race): Action<unknown> {
    const ends = this.#ends;
    const detour = wayRoundNet(this.#body, ball.position, ends);
    if (detour) return trackingRun(this.#body, detour, 1);
    const isCovered = others.length > 0 && ends.depthOf(focus) > PRESSING_DEPTH;
    const holdsBack = !isOurs && !isCovered && this.#skill.defends;
    if (holdsBack) return runTo(this.#body, placeToChallenge(this.#body, focus, ends));
    const awayFromGoal = plus(focus, polar(ends.length, bearing(ends.own.middle, focus)));
    const isDangerous = ends.depthOf(focus) < DANGER_DEPTH && !ends.endBehind(ball.position);
    return closeIn(this.#body, ball, isDangerous ? awayFromGoal : ends.wayForward(focus));
  }

  #withBall(ball: Moving): Action | null {
    if (!this.#skill.looksAhead) return byInstinct(this.#body, ball, this.#ends);
    return bestKick(this.#body, ball, this.#ends, this.#foresight, this.#random);
  }
}
