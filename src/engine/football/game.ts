import type { DiscProperties, Stadium } from "../stadium/stadium.ts";
import { BLUE, opponentOf, RED, type Side, type Team } from "../team.ts";
import { Controls, type Steering } from "./controls.ts";
import type { Disc } from "./disc.ts";
import { type Footballer, kickAround, Pace } from "./footballer.ts";
import { DEFAULT_KICK_BUDGET, type KickBudget, type KickRateLimit, kickBudgetOf } from "./kick.ts";
import {
  CELEBRATION_TICKS,
  type Phase,
  type Progress,
  RESUME_TICKS,
  Scoreboard,
  type Scores,
  TICKS_PER_SECOND,
  VICTORY_TICKS,
} from "./scoreboard.ts";
import { kickOffMask, PLAYER_MASK } from "./spawn.ts";
import { Squad } from "./squad.ts";
import { World } from "./world.ts";

export interface GameOptions {
  /** One seat per player, in the room's order. */
  teams: readonly Team[];
  /** Goals; 0, the default, is no limit. */
  scoreLimit?: number;
  /** Minutes; 0, the default, is no limit. */
  timeLimit?: number;
  /** Who kicks off first; red by default. */
  kickoff?: Side;
  kickRateLimit?: KickRateLimit;
}

/** Called in the middle of a tick, at the moments when the host raises its events: look, but change nothing. */
export interface GameListener {
  onKick?(seat: number): void;
  onGoal?(scoringSide: Side): void;
  onPositionsReset?(): void;
  onVictory?(): void;
}

export interface SeatedPlayer {
  readonly seat: number;
  readonly side: Side;
  readonly disc: DiscProperties & { readonly index: number };
  readonly controls: { readonly isKicking: boolean };
}

/** One game of Haxball, tick for tick as the official host plays it. */
export class Game {
  readonly stadium: Stadium;
  listener: GameListener = {};
  readonly #world: World;
  readonly #squad: Squad;
  readonly #board = new Scoreboard();
  readonly #pace: Pace;
  #kickBudget = DEFAULT_KICK_BUDGET;

  constructor(stadium: Stadium, { teams, scoreLimit = 0, timeLimit = 0, kickoff = RED, kickRateLimit }: GameOptions) {
    this.stadium = stadium;
    this.#pace = new Pace(stadium.playerPhysics);
    this.#world = new World(stadium);
    this.#squad = new Squad(stadium, this.#world);
    Object.assign(this.#board, { scoreLimit, timeLimit: 60 * timeLimit, kickoff });
    if (kickRateLimit) this.setKickRateLimit(kickRateLimit);
    // Blue only ever kicks off after a celebration, during which everyone has saved up for kicks.
    const savings = kickoff === BLUE ? Math.min(this.#kickBudget.mostSaved, CELEBRATION_TICKS) : 0;
    for (const team of teams) this.join(team, new Controls(savings));
    this.resetPositions();
  }

  get scores(): Scores {
    return this.#board.scores;
  }

  /** @internal It changes with every tick. */
  get progress(): Progress {
    return this.#board;
  }

  get phase(): Phase {
    return this.#board.phase;
  }

  /** The side that takes this kick-off, or took the last one. */
  get kickoff(): Side {
    return this.#board.kickoff;
  }

  get isPaused(): boolean {
    return this.#board.frozenTicks > RESUME_TICKS;
  }

  /** Paused, or counting down to go on. */
  get isFrozen(): boolean {
    return this.#board.frozenTicks > 0;
  }

  get discCount(): number {
    return this.#world.discs.length;
  }

  /** The discs themselves, which change with every tick. The stadium's come first, then the players'. */
  get discs(): readonly DiscProperties[] {
    return this.#world.discs;
  }

  /** Those on the pitch, in the room's order. */
  get players(): readonly SeatedPlayer[] {
    return this.#squad.players;
  }

  /** A snapshot. */
  disc(index: number): DiscProperties {
    return this.#discAt(index).properties;
  }

  player(seat: number): SeatedPlayer | undefined {
    return this.#squad.playerAt(seat);
  }

  /** Sets exactly these values. The host rounds them to 32 bits first, as `Math.fround` does. */
  setDisc(index: number, changes: Partial<DiscProperties>): void {
    this.#world.change(this.#discAt(index), changes);
    if (changes.cMask !== undefined) this.#squad.forgetMask();
  }

  /** Holds a sum of `Key`s until the next call, or until the positions are reset. */
  press(seat: number, keys: number): void {
    this.#squad.controlsAt(seat).press(keys);
  }

  steer(seat: number, steering: Steering): void {
    this.#squad.controlsAt(seat).steer(steering);
  }

  /** Brings a player on, last in the order, and returns his seat. To change sides, leave and join. */
  join(team: Team, controls = new Controls()): number {
    return this.#squad.join(team, controls);
  }

  leave(seat: number): void {
    this.#squad.leave(seat);
  }

  /** Takes every seat in its new order. The discs keep their numbers. */
  reorder(seats: readonly number[]): void {
    this.#squad.reorder(seats);
  }

  setKickRateLimit(limit: KickRateLimit): void {
    this.#kickBudget = kickBudgetOf(limit);
  }

  /** @internal */
  setKickBudget(budget: KickBudget): void {
    this.#kickBudget = budget;
  }

  /** @internal Takes up a game that was recorded in the middle. */
  resume(progress: Progress): void {
    this.#board.resume(progress);
  }

  pause(isPaused: boolean): void {
    if (isPaused !== this.isPaused) this.#board.frozenTicks = isPaused ? RESUME_TICKS + 1 : RESUME_TICKS;
  }

  /** Lines everyone up for a kick-off. */
  resetPositions(): void {
    this.#world.restore(this.stadium.kickOffReset === "full" ? this.stadium.discs.length : 1);
    this.#squad.lineUp();
    this.#board.phase = "kickoff";
  }

  /** An independent game in the same state, with no listener. */
  copy(): Game {
    return new Game(this.stadium, { teams: [] }).copyFrom(this);
  }

  /** Takes on the state of a game in the same stadium: the cheap way to look ahead again and again. */
  copyFrom(source: Game): this {
    if (source.stadium !== this.stadium) throw new Error("Only a game in the same stadium can be copied");
    this.#world.copyFrom(source.#world);
    this.#squad.copyFrom(source.#squad);
    this.#board.copyFrom(source.#board);
    this.#kickBudget = source.#kickBudget;
    return this;
  }

  /** One tick, a sixtieth of a second. */
  step(): void {
    if (this.isFrozen) {
      if (!this.isPaused) this.#board.frozenTicks--;
    } else if (this.#board.phase !== "over") {
      this.#obeyControls();
      this.#world.step();
      this.#referee();
    }
  }

  #obeyControls(): void {
    const { players } = this.#squad;
    const { acceleration, damping, kickingAcceleration, kickingDamping } = this.#pace;
    const { mostSaved } = this.#kickBudget;
    for (let place = 0; place < players.length; place++) {
      const { disc, controls } = players[place];
      controls.recover(mostSaved);
      if (controls.isKicking) this.#tryKick(players[place]);
      const { isKicking } = controls;
      const thrust = isKicking ? kickingAcceleration : acceleration;
      disc.xspeed += controls.x * thrust;
      disc.yspeed += controls.y * thrust;
      disc.damping = isKicking ? kickingDamping : damping;
    }
  }

  #tryKick(player: Footballer): void {
    if (!player.controls.canKick || !kickAround(player, this.#world.kickable, this.stadium.playerPhysics)) return;
    this.listener.onKick?.(player.seat);
    player.controls.payForKick(this.#kickBudget);
  }

  #referee(): void {
    const board = this.#board;
    if (board.phase === "play") this.#watchPlay();
    else if (board.phase === "kickoff") this.#awaitKickOff();
    else if (--board.ticksLeft <= 0) this.#endInterlude();
  }

  /** A celebration or a victory has run its time. */
  #endInterlude(): void {
    const board = this.#board;
    if (board.phase === "victory") board.phase = "over";
    else if (board.isDecided) this.#declareVictory();
    else {
      this.resetPositions();
      this.listener.onPositionsReset?.();
    }
  }

  #awaitKickOff(): void {
    this.#squad.collideWith(kickOffMask(this.#board.kickoff));
    const { xspeed, yspeed } = this.#world.discs[0];
    if (xspeed * xspeed + yspeed * yspeed > 0) this.#board.phase = "play";
  }

  #watchPlay(): void {
    this.#board.time += 1 / TICKS_PER_SECOND;
    const goal = this.#world.crossedGoal();
    this.#squad.collideWith(PLAYER_MASK);
    if (goal) {
      this.#board.concede(goal.team);
      this.listener.onGoal?.(opponentOf(goal.team));
    } else if (this.#board.isDecidedOnTime) this.#declareVictory();
  }

  #declareVictory(): void {
    this.#board.phase = "victory";
    this.#board.ticksLeft = VICTORY_TICKS;
    this.listener.onVictory?.();
  }

  #discAt(index: number): Disc {
    const disc = this.#world.discs[index];
    if (!disc) throw new RangeError(`There is no disc ${index}; the ${this.discCount} discs count from 0`);
    return disc;
  }
}
