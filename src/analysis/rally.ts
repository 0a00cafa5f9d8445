import { TICKS_PER_SECOND } from "../engine/football/scoreboard.ts";
import type { DiscProperties, Point } from "../engine/stadium/stadium.ts";
import { opponentOf, type Side } from "../engine/team.ts";
import { distance } from "../engine/vector.ts";
import { colaConLimit } from "./cola-con-limit.ts";
import { finishAmong, type Spell } from "./credit.ts";
import { type Goals, TICKS_TO_REST } from "./goals.ts";
import type { Seat } from "./pitch-view.ts";
import type { Tally } from "./tally.ts";

/** Player ids. For an own goal the scorer is the defender. */
export interface Scorers {
  scorer: number | null;
  assist: number | null;
  ownGoal: boolean;
}

/** The ball's way from one player to the next. */
interface Handover {
  from: number;
  to: number;
  start: Point;
  end: Point;
  tick: number;
}

/** A graze, or a kick and the bump that goes with it, lasts a few ticks and is one play of the ball. */
export const TICKS_OF_ONE_PLAY = 10;
const SPELLS_KEPT = 64;
/** A ball that is stopped further than this from scoring was intercepted, not saved. */
const TICKS_OF_A_SHOT = 90;
/** A ball that changes feet in less than a player's width was only jostled. */
const SHORTEST_PASS = 30;
/** Two who keep knocking the ball between the same places earn from it twice, and no more while they go on. */
const REPEAT = { allowed: 2, ticks: 20 * TICKS_PER_SECOND, radius: 80, remembered: 32 };

/** The touches of one ball from kick-off to goal, and what each of them was. */
export class Rally {
  readonly #spells = new colaConLimit<Spell>(SPELLS_KEPT);
  readonly #handovers = new colaConLimit<Handover>(REPEAT.remembered);
  readonly #tally: Tally;
  readonly #goals: Goals;
  /** Who has just got to a shot. His save stands unless the ball proves to be going in still. */
  #saver: Seat | null = null;
  /** Whether play has stopped since the latest touch, so that nobody takes the ball from anybody. */
  #wasStopped = false;

  constructor(tally: Tally, goals: Goals) {
    this.#tally = tally;
    this.#goals = goals;
  }

  get isUntouched(): boolean {
    return this.#spells.isEmpty();
  }

  /** The next touch ends no pass or shot, and has no assist. Who gets a goal does not depend on this. */
  stop(): void {
    this.#wasStopped = true;
    this.#saver = null;
  }

  /** `ball` is as it came to him, and is kept. */
  touch(seat: Seat, ball: DiscProperties, tick: number, kicked: boolean): void {
    const latest = this.#spells.at(0);
    const { playerId, side } = seat;
    const followsStop = this.#wasStopped;
    if (latest?.playerId !== playerId || latest.side !== side) {
      if (!this.#followShot(seat, ball) && latest && !followsStop) this.#judge(latest, seat, ball, tick);
      this.#spells.addElement({ playerId, side, approaches: [ball], playedAt: tick, kicked, followsStop, place: ball });
    } else {
      if (kicked || tick - latest.playedAt > TICKS_OF_ONE_PLAY) {
        this.#followShot(seat, ball);
        latest.approaches.push(ball);
        latest.playedAt = tick;
        latest.kicked = kicked;
      }
      latest.followsStop ||= followsStop;
      latest.place = ball;
    }
    this.#wasStopped = false;
  }

  goal(side: Side): Scorers {
    const { finish, assist } = finishAmong([...this.#spells], side, this.#goals);
    if (this.#saver?.side === opponentOf(side)) this.#tally.add(this.#saver.playerId, "saves", -1);
    this.#saver = null;
    if (finish?.side === side) this.#tally.addShot(finish, true);
    return {
      scorer: finish?.playerId ?? null,
      assist: assist?.playerId ?? null,
      ownGoal: finish?.side === opponentOf(side),
    };
  }

  /** Takes back a save that did not stop the shot, and tells whether this player, a defender, has got to it instead. */
  #followShot(seat: Seat, ball: DiscProperties): boolean {
    const saver = this.#saver;
    this.#saver = null;
    if (saver === null || !this.#goals.isGoingIn(ball, opponentOf(saver.side), TICKS_TO_REST)) return false;
    this.#tally.add(saver.playerId, "saves", -1);
    if (seat.side === saver.side) this.#addSave(seat);
    return true;
  }

  #judge(from: Spell, to: Seat, ball: DiscProperties, tick: number): void {
    const ranFree = distance(from.place, ball) >= SHORTEST_PASS;
    const isSave =
      from.side !== to.side && (ranFree || from.kicked) && this.#goals.isGoingIn(ball, from.side, TICKS_OF_A_SHOT);
    if (!ranFree && !isSave) return;
    if (this.#isRepeat({ from: from.playerId, to: to.playerId, start: from.place, end: ball, tick })) return;
    if (isSave) {
      this.#tally.addShot(from, false);
      this.#addSave(to);
    } else if (from.side === to.side) {
      this.#tally.addPass({ from: from.playerId, to: to.playerId });
    } else {
      this.#tally.add(to.playerId, "interceptions");
      if (from.kicked) this.#tally.addPass({ from: from.playerId, to: null });
    }
  }

  #isRepeat(handover: Handover): boolean {
    let alike = 0;
    for (const { from, to, start, end, tick } of this.#handovers) {
      if (handover.tick - tick > REPEAT.ticks) break;
      if (from !== handover.from || to !== handover.to) continue;
      if (distance(start, handover.start) < REPEAT.radius && distance(end, handover.end) < REPEAT.radius) alike++;
    }
    this.#handovers.addElement(handover);
    return alike >= REPEAT.allowed;
  }

  #addSave(seat: Seat): void {
    this.#tally.add(seat.playerId, "saves");
    this.#saver = seat;
  }
}
