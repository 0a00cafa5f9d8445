import { CollisionFlags } from "../engine/stadium/collision-flags.ts";
import type { Stadium } from "../engine/stadium/stadium.ts";
import { BLUE, type BySide, opponentOf, RED, type Side, SPECTATORS } from "../engine/team.ts";
import type { HostDisc, HostPlayer, HostRoom } from "../room/host-api.ts";
import { contactsWith, flewFreely } from "./contact.ts";
import { type Goals, goalsOf } from "./goals.ts";
import { KeeperWatch } from "./keeper-watch.ts";
import { type GoalCredit, Rally } from "./rally.ts";
import { type Deeds, type ShotOnTarget, Tally } from "./tally.ts";
import type { Seat } from "./touch.ts";

export type { GoalCredit };

export interface PlaySummary {
  /** By player id: shots on target, saves, passes and interceptions. */
  earned: Map<number, Deeds>;
  shots: ShotOnTarget[];
  /** Red's share from 0 to 1; null if nobody has had the ball. */
  redPossession: number | null;
  keepers: BySide<number | null>;
}

/** Disc 0, or another disc that can score. */
interface Ball {
  readonly index: number;
  readonly rally: Rally;
  /** As last read from the host. */
  disc: HostDisc;
}

const TICKS_BETWEEN_KEEPER_SAMPLES = 60;

const canScore = ({ cGroup }: HostDisc): boolean => (cGroup & CollisionFlags.score) !== 0;

/** Follows the ball through one match. While nothing meets the ball, only the ball is read. */
export class PlayWatcher {
  readonly #host: HostRoom;
  readonly #goals: Goals;
  readonly #tally = new Tally();
  readonly #keepers: BySide<KeeperWatch>;
  readonly #ticksInPossession = { [RED]: 0, [BLUE]: 0 };
  #sideInPossession: Side | null = null;
  /** In the order of their discs, which is the order in which they meet the ball within a tick. */
  #seats: Seat[] = [];
  /** Null until the first tick after a kick-off's positions are set. */
  #balls: Ball[] | null = null;
  #ticks = 0;
  #isLastTickFollowed = false;

  /** With no stadium the geometry is unknown, and play is judged by touches alone. */
  constructor(host: HostRoom, stadium: Stadium | null) {
    this.#host = host;
    this.#goals = goalsOf(stadium);
    this.#keepers = { red: new KeeperWatch(RED, this.#goals), blue: new KeeperWatch(BLUE, this.#goals) };
  }

  /** Call at the start, and after any team change, join or leave. */
  seatsChanged(): void {
    const sides = new Map<number, Side | null>(this.#seats.map(({ playerId }) => [playerId, null]));
    for (const { id, team } of this.#host.getPlayerList()) if (team !== SPECTATORS) sides.set(id, team);
    this.#seats = [...sides].flatMap(([playerId, side]) => (side === null ? [] : [{ playerId, side }]));
  }

  /** Call from `onGameTick`, except during a celebration. */
  tick(): void {
    if (this.#balls === null) this.#balls = this.#findBalls();
    else if (this.#isLastTickFollowed) for (const ball of this.#balls) this.#reread(ball);
    else for (const ball of this.#balls) this.#followTick(ball);
    this.#isLastTickFollowed = false;
    if (this.#sideInPossession !== null) this.#ticksInPossession[this.#sideInPossession]++;
    if (this.#ticks++ % TICKS_BETWEEN_KEEPER_SAMPLES === 0) this.#sampleKeepers();
  }

  /** Call after each batch: before the next, a player may leave or a disc be moved, which wipes out a touch's traces. */
  afterTicks(): void {
    for (const ball of this.#balls ?? []) this.#followTick(ball);
    this.#isLastTickFollowed = true;
  }

  /** The host reports a kick of any disc, just after making it: a ball was kicked only if its speed has changed. */
  kick({ id, team }: HostPlayer): void {
    if (team === SPECTATORS) return;
    for (const ball of this.#balls ?? []) {
      const before = this.#reread(ball);
      const isKicked = ball.disc.xspeed !== before.xspeed || ball.disc.yspeed !== before.yspeed;
      if (isKicked) this.#touch(ball, { playerId: id, side: team }, before, true);
    }
  }

  goal(side: Side): GoalCredit {
    const balls = this.#balls ?? [];
    for (const ball of balls) this.#followTick(ball);
    this.positionsReset();
    return this.#rallyEndedBy(side, balls)?.goal(side) ?? { scorer: null, assist: null, ownGoal: false };
  }

  positionsReset(): void {
    this.#balls = null;
    this.#sideInPossession = null;
  }

  summary(): PlaySummary {
    const { [RED]: red, [BLUE]: blue } = this.#ticksInPossession;
    return {
      earned: this.#tally.earned,
      shots: this.#tally.shots,
      redPossession: red + blue === 0 ? null : red / (red + blue),
      keepers: { red: this.#keepers.red.keeper, blue: this.#keepers.blue.keeper },
    };
  }

  #findBalls(): Ball[] {
    const length = this.#host.getDiscCount() - this.#seats.length;
    return Array.from({ length }, (_, index) => this.#host.getDiscProperties(index)).flatMap((disc, index) =>
      disc && (index === 0 || canScore(disc)) ? [{ index, disc, rally: new Rally(this.#tally, this.#goals) }] : [],
    );
  }

  /** Returns the ball as it was until now. */
  #reread(ball: Ball): HostDisc {
    const before = ball.disc;
    ball.disc = this.#host.getDiscProperties(ball.index) ?? before;
    return before;
  }

  #followTick(ball: Ball): void {
    const before = this.#reread(ball);
    if (flewFreely(before, ball.disc)) return;
    const players = this.#seats.map(({ playerId }) => this.#host.getPlayerDiscProperties(playerId));
    for (const player of contactsWith(before, ball.disc, players)) {
      this.#touch(ball, this.#seats[players.indexOf(player)], before, false);
    }
  }

  #touch(ball: Ball, seat: Seat, approach: HostDisc, kicked: boolean): void {
    ball.rally.touch(seat, approach, this.#ticks, kicked);
    this.#sideInPossession = seat.side;
  }

  /** The ball that scored is the one nearest the goal. If nobody has touched it, it was knocked in by disc 0. */
  #rallyEndedBy(side: Side, balls: Ball[]): Rally | undefined {
    const away = ({ disc }: Ball): number => this.#goals.distanceFrom(opponentOf(side), disc);
    const scoring = balls.filter(({ disc }) => canScore(disc));
    const rally = scoring.sort((a, b) => away(a) - away(b)).at(0)?.rally;
    return rally?.isUntouched ? balls[0].rally : rally;
  }

  #sampleKeepers(): void {
    const players = this.#host.getPlayerList();
    this.#keepers.red.sample(players);
    this.#keepers.blue.sample(players);
  }
}
