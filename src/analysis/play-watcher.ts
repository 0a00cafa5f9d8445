import { CollisionFlags } from "../engine/stadium/collision-flags.ts";
import { isDead, isInGoal, isOver, type Lines, linesOf } from "../engine/stadium/lines.ts";
import { type DiscProperties, lengthOf, type Point, type Stadium } from "../engine/stadium/stadium.ts";
import { BLUE, type BySide, opponentOf, RED, type Side, SPECTATORS, type Team } from "../engine/team.ts";
import { contactsWith, flewFreely, kickerAmong } from "./contact.ts";
import { DiscCopy } from "./disc-copy.ts";
import { type Goals, goalsOf } from "./goals.ts";
import { KeeperWatch } from "./keeper-watch.ts";
import { Lineup, type PitchView, type Seat } from "./pitch-view.ts";
import { Possession } from "./possession.ts";
import { Rally, type Scorers, TICKS_OF_ONE_PLAY } from "./rally.ts";
import { type Pass, type PlayCounts, type ShotOnTarget, Tally } from "./tally.ts";

export interface Touch extends Seat, Point {
  readonly isKick: boolean;
  /** The ball's as it left him, in units a tick. (x, y) is where the ball was. */
  readonly speed: number;
}

export interface GoalCredit extends Scorers {
  /** The ball's as it crossed the line, in units a tick. */
  speed: number;
}

export interface PlaySummary {
  /** By player id: shots on target, saves, passes and interceptions. */
  earned: Map<number, PlayCounts>;
  shots: ShotOnTarget[];
  passes: readonly Pass[];
  /** Red's share from 0 to 1; null if nobody has had the ball. */
  redPossession: number | null;
  possessionTicks: BySide<number>;
  keepers: BySide<number | null>;
}

/** Disc 0, or another disc that can score. */
interface Ball {
  readonly index: number;
  rally: Rally;
  /** As it was last read. */
  readonly seen: DiscCopy;
}

const TICKS_BETWEEN_KEEPER_SAMPLES = 60;

const canScore = ({ cGroup }: DiscProperties): boolean => (cGroup & CollisionFlags.score) !== 0;

/** Follows the ball through one game, live or replayed. While nothing meets the ball, only the ball is read. */
export class PlayWatcher {
  /** Called for each kick, and whenever the ball meets someone other than the player whom it has just met. */
  onTouch: ((touch: Touch) => void) | null = null;
  readonly #view: PitchView;
  readonly #lineup: Lineup;
  readonly #goals: Goals;
  readonly #tally = new Tally();
  readonly #possession = new Possession();
  readonly #keepers: BySide<KeeperWatch>;
  /** Null unless the stadium has a referee, and lines that the ball may cross. */
  readonly #lines: Lines | null;
  /** Null until the first tick after a kick-off's positions are set. */
  #balls: Ball[] | null = null;
  #lastTouch: Touch | null = null;
  #lastTouchedAt = 0;
  #ticks = 0;
  #isLastTickFollowed = false;
  #isOut = false;

  /** With no stadium the geometry is unknown, and play is judged by touches alone. */
  constructor(view: PitchView, stadium: Stadium | null) {
    this.#view = view;
    this.#lineup = new Lineup(view, stadium);
    this.#goals = goalsOf(stadium);
    this.#lines = stadium && linesOf(stadium);
    this.#keepers = { red: new KeeperWatch(RED, this.#goals), blue: new KeeperWatch(BLUE, this.#goals) };
  }

  /** The latest contact since the kick-off, however slight, as of the last `tick` or `afterTicks`. */
  get lastTouch(): Touch | null {
    return this.#lastTouch;
  }

  /** Call at the start, and after any team change, join or leave. */
  seatsChanged(): void {
    this.#lineup.update();
  }

  /** The next touch ends no pass or shot, and until then the ball is nobody's. Our own referee's calls are seen unaided. */
  stopPlay(): void {
    this.#possession.release();
    for (const { rally } of this.#balls ?? []) rally.stop();
  }

  /** Call from `onGameTick`, except during a celebration. */
  tick(): void {
    if (this.#balls === null) this.#balls = this.#findBalls();
    else if (this.#isLastTickFollowed) for (const ball of this.#balls) this.#followScript(ball);
    else for (let place = 0; place < this.#balls.length; place++) this.#followTick(this.#balls[place]);
    this.#isLastTickFollowed = false;
    this.#possession.count(this.#ticks);
    if (this.#ticks++ % TICKS_BETWEEN_KEEPER_SAMPLES === 0) this.#sampleKeepers();
  }

  /** Call after each batch: before the next, a player may leave or a disc be moved, which wipes out a touch's traces. */
  afterTicks(): void {
    if (this.#isLastTickFollowed) return;
    for (const ball of this.#balls ?? []) this.#followTick(ball);
    this.#isLastTickFollowed = true;
  }

  /** The host reports a kick of any disc, just after making it: a ball was kicked only if its speed has changed. */
  kick({ id, team }: { id: number; team: Team }): void {
    if (team === SPECTATORS) return;
    for (const ball of this.#balls ?? []) {
      const now = this.#read(ball);
      if (hasNewSpeed(ball.seen, now)) this.#touch(ball, { playerId: id, side: team }, now, true);
      ball.seen.take(now);
    }
  }

  goal(side: Side): GoalCredit {
    const balls = this.#balls ?? [];
    for (const ball of balls) this.#followTick(ball);
    this.positionsReset();
    const ball = this.#nearestToScoring(side, balls);
    if (!ball) return { scorer: null, assist: null, ownGoal: false, speed: 0 };
    // A scoring disc that nobody has touched was knocked in by disc 0.
    const { rally } = ball.rally.isUntouched ? balls[0] : ball;
    return { ...rally.goal(side), speed: speedOf(ball.seen) };
  }

  positionsReset(): void {
    this.#balls = null;
    this.#lastTouch = null;
    this.#isOut = false;
    this.#possession.release();
  }

  summary(): PlaySummary {
    const { red, blue } = this.#possession.ticks;
    return {
      earned: this.#tally.earned,
      shots: this.#tally.shots,
      passes: this.#tally.passes,
      redPossession: red + blue === 0 ? null : red / (red + blue),
      possessionTicks: { red, blue },
      keepers: { red: this.#keepers.red.keeper, blue: this.#keepers.blue.keeper },
    };
  }

  #findBalls(): Ball[] {
    const length = this.#view.getDiscCount() - this.#lineup.peopleCount;
    return Array.from({ length }, (_, index) => this.#view.getDiscProperties(index)).flatMap((disc, index) =>
      disc && (index === 0 || canScore(disc))
        ? [{ index, seen: new DiscCopy(disc), rally: new Rally(this.#tally, this.#goals) }]
        : [],
    );
  }

  #read({ index, seen }: Ball): DiscProperties {
    return this.#view.getDiscProperties(index) ?? seen;
  }

  #followTick(ball: Ball): void {
    const now = this.#read(ball);
    const isFree = flewFreely(ball.seen, now);
    if (!isFree) this.#findTouches(ball, now);
    if (this.#lines) this.#followLines(this.#lines, ball, now);
    if (isFree) ball.seen.takeMotion(now);
    else ball.seen.take(now);
  }

  #findTouches(ball: Ball, now: DiscProperties): void {
    const players = contactsWith(ball.seen, now, this.#lineup.everyone());
    if (players.length === 0) return;
    const approach = ball.seen.snapshot();
    for (const player of players) this.#touch(ball, player, now, false, approach);
  }

  /** Between two ticks only a script changes the ball. */
  #followScript(ball: Ball): void {
    const now = this.#read(ball);
    if (this.#lines) this.#followLines(this.#lines, ball, now);
    const kicker = hasNewSpeed(ball.seen, now) && kickerAmong(this.#lineup.bots(), ball.seen, now);
    if (kicker) this.#touch(ball, kicker, now, true);
    ball.seen.take(now);
  }

  /** The ball is out from when it crosses a line, or the referee makes it dead, until he brings it back to life. */
  #followLines(lines: Lines, ball: Ball, now: DiscProperties): void {
    if (ball.index !== 0) return;
    if (isDead(ball.seen)) this.#isOut = isDead(now);
    else if (isDead(now) || (!this.#isOut && isOver(lines, now) && !isOver(lines, ball.seen))) {
      this.#isOut = true;
      this.#possession.release();
      ball.rally = new Rally(this.#tally, this.#goals);
    } else if (isInGoal(lines, now)) {
      // The referee may give the goal a moment later. Whoever meets the ball in the net has no part in it.
      this.#isOut = true;
    }
  }

  #touch({ rally, seen }: Ball, seat: Seat, now: DiscProperties, isKick: boolean, approach = seen.snapshot()): void {
    if (this.#isOut) return;
    const tick = this.#ticks;
    const { playerId, side } = seat;
    rally.touch(seat, approach, tick, isKick);
    this.#possession.touch(side, tick);
    const isNew = isKick || playerId !== this.#lastTouch?.playerId || tick - this.#lastTouchedAt > TICKS_OF_ONE_PLAY;
    this.#lastTouchedAt = tick;
    this.#lastTouch = { playerId, side, isKick, x: now.x, y: now.y, speed: speedOf(now) };
    if (isNew) this.onTouch?.(this.#lastTouch);
  }

  #nearestToScoring(side: Side, balls: readonly Ball[]): Ball | undefined {
    const away = ({ seen }: Ball): number => this.#goals.distanceFrom(opponentOf(side), seen);
    return balls
      .filter(({ seen }) => canScore(seen))
      .sort((a, b) => away(a) - away(b))
      .at(0);
  }

  #sampleKeepers(): void {
    const players = this.#lineup.everyone();
    this.#keepers.red.sample(players);
    this.#keepers.blue.sample(players);
  }
}

const speedOf = ({ xspeed, yspeed }: DiscProperties): number => lengthOf(xspeed, yspeed);

const hasNewSpeed = (before: DiscProperties, after: DiscProperties): boolean =>
  after.xspeed !== before.xspeed || after.yspeed !== before.yspeed;
