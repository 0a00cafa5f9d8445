import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import { isDead, isInGoal, isOver } from "../../engine/stadium/lines.ts";
import type { DiscProperties, Point } from "../../engine/stadium/stadium.ts";
import { opponentOf, RED, type Side } from "../../engine/team.ts";
import { distance, dot, minus, scaled, size, ZERO } from "../../engine/vector.ts";
import type { Pitch } from "./pitch.ts";
import { onPitch, type Restart, restartAfter } from "./restart.ts";

export interface Footballer {
  readonly id: number;
  readonly side: Side;
  readonly disc: Pick<DiscProperties, "x" | "y" | "xspeed" | "yspeed">;
}

export interface Touch extends Pick<Footballer, "id" | "side"> {
  readonly isKick: boolean;
}

/** From a call until the ball is in play again. */
export interface Stoppage {
  readonly spot: Point;
  /** Null when the ball is put down for anybody. */
  readonly restart: Restart | null;
  /** Both sides get one chance at a throw-in. */
  readonly isLastChance: boolean;
  /** Since the ball was put down, which the host does only after a batch of ticks. */
  ticks: number;
}

export interface RefereeOptions {
  offside: boolean;
  /** Everyone on the pitch, as he is now. */
  footballers(): readonly Footballer[];
  onRestart(restart: Restart): void;
}

const THROW_IN_TICKS = 7 * TICKS_PER_SECOND;
const KICK_TICKS = 10 * TICKS_PER_SECOND;
/** How far along the line a throw-in may be carried. */
const LONGEST_CARRY = 270;
/** The ball's sideways acceleration for each unit of its taker's sideways speed, and how long that lasts. */
const BEND = { share: 1 / 60, ticks: 90 };
/** The host puts a ball down no further than this from where it was asked to. */
const ROUNDING = 0.001;

export const ticksAllowedFor = ({ kind }: Restart): number => (kind === "throwIn" ? THROW_IN_TICKS : KICK_TICKS);

export const isBendable = ({ kind }: Restart): boolean => kind === "corner" || kind === "goalKick";

/** The ball has been put down, and may be played. */
const isReady = ({ ticks }: Stoppage, ball: DiscProperties): boolean => ticks > 0 && !isDead(ball);

/** What the referee remembers of the ball since it was last touched. */
interface Flight {
  readonly lastTouch: Side | null;
  /** The ids of those who were offside when it was kicked. */
  readonly offside: readonly number[];
  /** The pull on a bent ball. */
  readonly bend: Point;
  readonly isThrown: boolean;
  ticks: number;
}

const UNTOUCHED = { lastTouch: null, offside: [], bend: ZERO, isThrown: false, ticks: 0 };

/** The rules of Real Soccer for one game. He only watches and decides: `RefereeDiscs` shows that on the pitch. */
export class Referee {
  stoppage: Stoppage | null = null;
  /** The ball as it crossed the goal line: fairly, but while it was barred from scoring. */
  owedGoal: DiscProperties | null = null;
  readonly #pitch: Pitch;
  readonly #options: RefereeOptions;
  #flight: Flight = { ...UNTOUCHED };
  #before: Point = ZERO;

  constructor(pitch: Pitch, options: RefereeOptions) {
    this.#pitch = pitch;
    this.#options = options;
  }

  get bend(): Point {
    return this.#flight.ticks < BEND.ticks ? this.#flight.bend : ZERO;
  }

  /** Straight from a throw-in, the ball cannot score. */
  get isThrown(): boolean {
    return this.#flight.isThrown;
  }

  get offsidePlayers(): readonly Footballer[] {
    const { offside } = this.#flight;
    return offside.length === 0 ? [] : this.#options.footballers().filter(({ id }) => offside.includes(id));
  }

  /** For a goal, after which the host sets up the kick-off. */
  reset(): void {
    this.stoppage = null;
    this.owedGoal = null;
    this.#flight = { ...UNTOUCHED };
  }

  /** Call for each touch before the `tick` that shows what came of it. */
  touch({ id, side, isKick }: Touch, ball: DiscProperties): void {
    // A kick comes before the ball moves, so the ball may be out already, or a throw-in over.
    if (isKick) this.watch(ball);
    if (this.owedGoal || (this.stoppage && !isReady(this.stoppage, ball))) return;
    if (this.#flight.offside.includes(id) && side === this.#flight.lastTouch) {
      this.#award({ kind: "freeKick", team: opponentOf(side), ...onPitch(this.#pitch, ball) });
      return;
    }
    const restart = this.stoppage?.restart;
    const isExempt = restart && restart.kind !== "freeKick";
    const everyone = (): readonly Footballer[] => this.#options.footballers();
    const taker = isKick && restart && isBendable(restart) && everyone().find((player) => player.id === id);
    this.#flight = {
      lastTouch: side,
      offside: isKick && this.#options.offside && !isExempt ? offsideIds(everyone(), { id, side }, ball) : [],
      bend: taker ? bendBy(taker, ball) : ZERO,
      isThrown: restart?.kind === "throwIn",
      ticks: 0,
    };
  }

  /** Call once a tick while the clock runs. */
  tick(ball: DiscProperties): void {
    this.#flight.ticks++;
    if (this.stoppage && (isDead(ball) || this.stoppage.ticks > 0)) this.stoppage.ticks++;
    this.watch(ball);
  }

  /** Call after a batch too, so that what happened in its last tick is not left for the next. */
  watch(ball: DiscProperties): void {
    if (this.stoppage) this.#watchRestart(this.stoppage, ball);
    else if (!this.owedGoal) this.#watchLines(ball);
    this.#before = { x: ball.x, y: ball.y };
  }

  #watchLines(ball: DiscProperties): void {
    const isIn = isInGoal(this.#pitch, ball);
    const isBarred = (ball.cGroup & CollisionFlags.score) === 0;
    const isOut = isIn ? Math.abs(ball.x) > this.#pitch.width + ball.radius : isOver(this.#pitch, ball);
    if (isIn && isBarred && !this.isThrown) this.owedGoal = ball;
    else if (isOut) this.#award(restartAfter(this.#pitch, this.#before, ball, this.#flight.lastTouch));
  }

  #watchRestart(stoppage: Stoppage, ball: DiscProperties): void {
    if (!isReady(stoppage, ball)) return;
    const { spot, restart, isLastChance, ticks } = stoppage;
    const isLate = restart !== null && ticks >= ticksAllowedFor(restart);
    if (restart?.kind !== "throwIn") {
      if (!restart || isLate || distance(ball, spot) > ROUNDING) this.stoppage = null;
    } else if (!isOver(this.#pitch, ball)) {
      this.stoppage = null;
    } else if (isLate || Math.abs(ball.x - spot.x) > LONGEST_CARRY) {
      if (isLastChance) this.#stop(onPitch(this.#pitch, spot), null, true);
      else this.#award({ ...restart, team: opponentOf(restart.team) }, true);
    }
  }

  #award(restart: Restart, isLastChance = false): void {
    this.#stop(restart, restart, isLastChance);
    this.#options.onRestart({ ...restart });
  }

  #stop({ x, y }: Point, restart: Restart | null, isLastChance: boolean): void {
    this.stoppage = { spot: { x, y }, restart, isLastChance, ticks: 0 };
    this.#flight = { ...UNTOUCHED };
  }
}

/** The kicker's team-mates who are in the other half, ahead of the ball and of the second-last opponent. */
function offsideIds(everyone: readonly Footballer[], kicker: Pick<Footballer, "id" | "side">, ball: Point): number[] {
  const ahead = ({ x }: Point): number => (kicker.side === RED ? x : -x);
  const opponents = everyone.filter(({ side }) => side !== kicker.side).map(({ disc }) => ahead(disc));
  const secondLast = opponents.sort((a, b) => b - a).at(1) ?? Infinity;
  const line = Math.max(0, ahead(ball), secondLast);
  return everyone
    .filter(({ id, side, disc }) => side === kicker.side && id !== kicker.id && ahead(disc) > line)
    .map(({ id }) => id);
}

/** A taker who runs across the ball brushes it, and it curls back the way that he came. */
function bendBy({ disc }: Footballer, ball: Point): Point {
  const line = minus(ball, disc);
  const across = scaled({ x: -line.y, y: line.x }, 1 / size(line));
  return scaled(across, -BEND.share * dot(across, { x: disc.xspeed, y: disc.yspeed }));
}
