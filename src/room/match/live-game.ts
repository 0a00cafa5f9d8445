import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { opponentOf, RED, type Side } from "../../engine/team.ts";
import { withLastGoal } from "../../replay/recording.ts";
import type { Field } from "../field.ts";
import type { HostPlayer, HostScores } from "../host-api.ts";
import type { Parts } from "../parts.ts";
import type { Player } from "../player.ts";
import type { Analysis, DiscPlayer, Game, GamePlan, Limits, Match, Mode, Phase, Play } from "./game.ts";
import type { LiveMatch } from "./live-match.ts";

const NO_SCORES: HostScores = { red: 0, blue: 0, time: 0, scoreLimit: 0, timeLimit: 0 };
const NOW = Promise.resolve();
const NO_ANALYSIS: Analysis = { redPossession: null, shots: [], pitch: null };

type GameParts = Pick<Parts, "host" | "seated" | "lineUp" | "events">;

/** One game on the host. It follows the phases, and passes all that happens to the plugins' plays. */
export class LiveGame implements Game {
  readonly mode: Mode;
  readonly field: Field | null;
  readonly limits: Limits | null;
  /** The name that the host gave it. */
  readonly stadium: string;
  readonly isPractice: boolean;
  readonly wantsBot: boolean;
  readonly match: LiveMatch | null;
  readonly finish: () => void;
  phase: Phase = "kickOff";
  kickingOff: Side = RED;
  shortSide: Side | null = null;
  bots: readonly DiscPlayer[] = [];
  isPaused = false;
  readonly #parts: GameParts;
  readonly #players = new Map<number, Player>();
  readonly #botNames = new Map<number, string>();
  #plays: readonly Play[] = [];
  /** Those of the plays' hooks that run all the time, picked out once. */
  #tickHooks: NonNullable<Play["tick"]>[] = [];
  #batchHooks: NonNullable<Play["afterTicks"]>[] = [];
  #scores = NO_SCORES;
  #shortBy = 0;
  #clockAtKickOff = 0;
  #ticksInBatch = 0;
  #ticksUnread = 0;
  /** A plugin may end the match as it hears of a goal. */
  #goalBeingTold: Side | null = null;
  #addedTime: number | null = null;

  constructor(parts: GameParts, plan: GamePlan & { stadium: string }, match: LiveMatch | null, finish: () => void) {
    this.#parts = parts;
    this.mode = plan.mode;
    this.field = plan.field;
    this.limits = plan.limits;
    this.stadium = plan.stadium;
    this.isPractice = plan.isPractice;
    this.wantsBot = plan.wantsBot;
    this.match = match;
    this.finish = finish;
    if (!match) return;
    match.running = this;
    parts.host.startRecording();
  }

  get isOver(): boolean {
    return this.phase === "over";
  }

  /** The host has none once an admin has pressed Stop: then it is the last that it gave, and the play since. */
  get scores(): HostScores {
    if (!this.isOver) {
      const time = this.#scores.time + this.#ticksUnread / TICKS_PER_SECOND;
      this.#scores = this.#parts.host.getScores() ?? { ...this.#scores, time };
      this.#ticksUnread = 0;
    }
    if (this.limits && this.#scores !== NO_SCORES) {
      this.#scores.timeLimit = this.limits.seconds + (this.#addedTime ?? 0);
    }
    return this.#scores;
  }

  get isKickOffHeld(): boolean {
    return this.#plays.some((play) => play.holdsKickOff?.());
  }

  couldMove(id: number): boolean {
    const hasTheBall = this.phase === "kickOff" && this.#parts.lineUp.teamOf(id) === this.kickingOff;
    if (this.phase !== "play" && !hasTheBall) return false;
    for (const play of this.#plays) if (play.couldMove?.(id) === false) return false;
    return true;
  }

  playerOf(id: number | null): Player | null {
    return (id !== null && this.#players.get(id)) || null;
  }

  nameOf(id: number | null): string | null {
    return this.playerOf(id)?.label ?? ((id !== null && this.#botNames.get(id)) || null);
  }

  setBots(bots: readonly DiscPlayer[]): void {
    this.bots = bots;
    for (const { id, name, side } of bots) {
      this.#botNames.set(id, name);
      if (!this.isOver) this.match?.tally.addBot(name, this.match.sideOf(side));
    }
    this.seatsChanged();
  }

  /** Returns the function that takes it out again. */
  addPlay(play: Play): () => void {
    this.#setPlays([...this.#plays, play]);
    return () => this.#setPlays(this.#plays.filter((it) => it !== play));
  }

  /** The line-up has changed. The host follows a moment later, and then `seatsChanged` is called. */
  followLineUp(shortSide: Side | null): void {
    const { seated, lineUp } = this.#parts;
    for (const player of seated()) this.#players.set(player.id, player);
    if (this.isOver) return;
    this.match?.followLineUp();
    const shortBy = shortSide ? lineUp.gap : 0;
    if (shortSide === this.shortSide && shortBy === this.#shortBy) return;
    this.shortSide = shortSide;
    this.#shortBy = shortBy;
    this.seatsChanged();
  }

  seatsChanged(): void {
    for (const play of this.#plays) play.seatsChanged?.();
  }

  tick(): void {
    if (this.#ticksInBatch++ === 0) NOW.then(this.#afterTicks);
    if (this.phase === "kickOff" && this.scores.time > this.#clockAtKickOff) this.phase = "play";
    for (const tick of this.#tickHooks) tick(this.phase);
    // After the plays, so that they have seen the last tick.
    if (this.#isTimeUp()) this.finish();
    if (this.phase === "play") this.#ticksUnread++;
    const { events } = this.#parts;
    if (events.hasTickListeners) events.emit("tick", { game: this });
  }

  kick(kicker: HostPlayer): void {
    if (this.phase !== "kickOff" && this.phase !== "play") return;
    for (const play of this.#plays) play.kick?.(kicker);
    const player = this.playerOf(kicker.id);
    if (player && kicker.team) this.#parts.events.emit("kick", { player, team: kicker.team });
  }

  goal(side: Side): void {
    if (this.isOver) return;
    this.phase = "celebration";
    this.kickingOff = opponentOf(side);
    this.#scores = this.scores;
    this.#goalBeingTold = side;
    for (const play of this.#plays) play.goal?.(side);
    this.#goalBeingTold = null;
  }

  positionsReset(): void {
    if (this.isOver) return;
    this.phase = "kickOff";
    this.#clockAtKickOff = this.scores.time;
    for (const play of this.#plays) play.positionsReset?.();
  }

  /** The whistle has gone: the game becomes a period of its match. */
  close(): void {
    if (this.isOver) return;
    const { match, scores, stadium } = this;
    // Whoever went in the whistle's own batch of ticks has gone.
    match?.followLineUp();
    this.phase = "over";
    if (!match) return;
    const analysis = this.#analysis((play) => play.finish?.(match));
    const recording = this.#parts.host.stopRecording();
    const replay = recording && this.#goalBeingTold ? withLastGoal(recording, this.#goalBeingTold) : recording;
    match.addPeriod({ ...analysis, score: scores, stadium }, replay);
  }

  save(copy: Match): Analysis {
    return this.#analysis((play) => play.save?.(copy));
  }

  stopped(): void {
    for (const play of this.#plays) play.stop?.();
  }

  #analysis(of: (play: Play) => Analysis | undefined): Analysis {
    return Object.assign({ ...NO_ANALYSIS }, ...this.#plays.map(of));
  }

  /** A goal's celebration is never cut short. */
  #isTimeUp(): boolean {
    const { limits, phase } = this;
    if (!limits?.seconds || phase === "celebration" || phase === "over") return false;
    const { red, blue, time } = this.scores;
    if (time < limits.seconds || this.#plays.some((play) => play.owesGoal?.())) return false;
    this.#addedTime ??= this.#plays.reduce((sum, play) => sum + (play.addedTime?.() ?? 0), 0);
    return time >= limits.seconds + this.#addedTime && (limits.allowsDraw || red !== blue);
  }

  #setPlays(plays: readonly Play[]): void {
    this.#plays = plays;
    this.#tickHooks = plays.flatMap(({ tick }) => tick ?? []);
    this.#batchHooks = plays.flatMap(({ afterTicks }) => afterTicks ?? []);
  }

  /** Each hook has its own guard. */
  readonly #afterTicks = (): void => {
    const count = this.#ticksInBatch;
    this.#ticksInBatch = 0;
    for (const afterTicks of this.#batchHooks) if (!this.isOver) afterTicks(count, this.phase);
  };
}
