import { opponentOf, type Side } from "../engine/team.ts";
import { distance } from "../engine/vector.ts";
import type { HostDisc } from "../room/host-api.ts";
import { colaConLimit } from "./cola-con-limit.ts";
import { finishAmong } from "./credit.ts";
import { type Goals, TICKS_TO_REST } from "./goals.ts";
import type { Tally } from "./tally.ts";
import type { Seat, Touch } from "./touch.ts";

/** Player ids. For an own goal the scorer is the defender. */
export interface GoalCredit {
  scorer: number | null;
  assist: number | null;
  ownGoal: boolean;
}

const TOUCHES_KEPT = 64;
/** A graze, or a kick and the bump that goes with it, lasts a few ticks and is one play of the ball. */
const TICKS_OF_ONE_PLAY = 10;
/** A ball that is stopped further than this from scoring was intercepted, not saved. */
const TICKS_OF_A_SHOT = 90;
/** A ball that changes feet in less than a player's width was only jostled. */
const SHORTEST_PASS = 30;

/** The touches of one ball from kick-off to goal, and what each of them was. */
export class Rally {
  readonly #touches = new colaConLimit<Touch>(TOUCHES_KEPT);
  readonly #tally: Tally;
  readonly #goals: Goals;
  /** Who has just got to a shot. His save stands unless the ball proves to be going in still. */
  #saver: Seat | null = null;

  constructor(tally: Tally, goals: Goals) {
    this.#tally = tally;
    this.#goals = goals;
  }

  get isUntouched(): boolean {
    return this.#touches.isEmpty();
  }

  /** `ball` is as it came to him. */
  touch(seat: Seat, ball: HostDisc, tick: number, kicked: boolean): void {
    const latest = this.#touches.at(0);
    const { playerId, side } = seat;
    if (latest?.playerId !== playerId || latest.side !== side) {
      if (!this.#followShot(seat, ball) && latest) this.#judgeHandover(latest, seat, ball);
      this.#touches.addElement({ playerId, side, approaches: [ball], playedAt: tick, kicked, place: ball });
      return;
    }
    if (kicked || tick - latest.playedAt > TICKS_OF_ONE_PLAY) {
      this.#followShot(seat, ball);
      latest.approaches.push(ball);
      latest.playedAt = tick;
      latest.kicked = kicked;
    }
    latest.place = ball;
  }

  goal(side: Side): GoalCredit {
    const { finish, assist } = finishAmong([...this.#touches], side, this.#goals);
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
  #followShot(seat: Seat, ball: HostDisc): boolean {
    const saver = this.#saver;
    this.#saver = null;
    if (saver === null || !this.#goals.isGoingIn(ball, opponentOf(saver.side), TICKS_TO_REST)) return false;
    this.#tally.add(saver.playerId, "saves", -1);
    if (seat.side === saver.side) this.#addSave(seat);
    return true;
  }

  #judgeHandover(from: Touch, to: Seat, ball: HostDisc): void {
    const ranFree = distance(from.place, ball) >= SHORTEST_PASS;
    if (from.side === to.side) {
      if (ranFree) this.#tally.add(from.playerId, "passes");
    } else if ((ranFree || from.kicked) && this.#goals.isGoingIn(ball, from.side, TICKS_OF_A_SHOT)) {
      this.#tally.addShot(from, false);
      this.#addSave(to);
    } else if (ranFree) {
      this.#tally.add(to.playerId, "interceptions");
    }
  }

  #addSave(seat: Seat): void {
    this.#tally.add(seat.playerId, "saves");
    this.#saver = seat;
  }
}
