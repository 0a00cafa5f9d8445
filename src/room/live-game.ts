import { showMessage } from "../chat/show-message.ts";
import { TICKS_PER_SECOND } from "../engine/football/scoreboard.ts";
import { opponentOf, RED, type Side } from "../engine/team.ts";
import { leaderOf, Match, type Outcome } from "../match/match.ts";
import { publish } from "../match/publish.ts";
import type { Analysis, Mode, Phase, Play } from "../modes/mode.ts";
import type { Cancel } from "../storage/clock.ts";
import type { Field } from "./field.ts";
import type { HostPlayer } from "./host-api.ts";
import { Idleness } from "./idleness.ts";
import type { Room } from "./room.ts";

const KICK_OFF_TICKS = 10 * TICKS_PER_SECOND;
const PAUSE_SECONDS = 180;
const OVERTIME_SECONDS = 180;
/** A quiet room's batch is three ticks. In a much longer one the host was asleep, and nobody could have moved. */
const AWAKE_BATCH_TICKS = 6;
const HIDDEN_TAB_BATCH_TICKS = 45;
/** Units a tick: starts the clock without giving the ball to either side. */
const NUDGE_SPEED = 0.05;

const NO_ANALYSIS: Analysis = { redPossession: null, shots: [], pitch: null };

export interface GamePlan {
  mode: Mode;
  field: Field | null;
  isPractice: boolean;
}

/** One game on the host, from its start to its stop. It sees to it that nothing waits for ever. */
export class LiveGame {
  readonly plan: GamePlan;
  readonly match: Match;
  readonly play: Play;
  /** Null until the whistle, and for good if the game counted for nothing. */
  outcome: Outcome | null = null;
  readonly #room: Room;
  readonly #idleness: Idleness;
  readonly #endBatch: () => void;
  #phase: Phase = "kickOff";
  #kickingOff: Side = RED;
  #clockAtKickOff = 0;
  #ticksWaited = 0;
  #ticksInBatch = 0;
  #awakeTicks = 0;
  #cancelPause: Cancel | null = null;

  constructor(room: Room, plan: GamePlan) {
    this.#room = room;
    this.plan = plan;
    this.#idleness = new Idleness(room);
    this.#endBatch = room.guard.wrap(() => this.#afterTicks());
    this.match = new Match(room, plan.mode.sport, (outcome) => this.stopWith(outcome));
    this.play = plan.mode.start({ room, field: plan.field, tally: this.match.tally });
    this.play.seatsChanged?.();
    if (!plan.isPractice) room.host.startRecording();
  }

  get isOver(): boolean {
    return this.#phase === "over";
  }

  tick(): void {
    if (this.#ticksInBatch++ === 0) Promise.resolve().then(this.#endBatch);
    if (this.#phase === "kickOff") this.#awaitKickOff();
    this.play.tick?.(this.#phase);
    if (this.#ticksInBatch <= AWAKE_BATCH_TICKS) this.#countAwakeTick();
  }

  kick(player: HostPlayer): void {
    if (this.#phase === "kickOff" || this.#phase === "play") this.play.kick?.(player);
  }

  goal(side: Side): void {
    if (this.isOver) return;
    this.#phase = "celebration";
    this.#kickingOff = opponentOf(side);
    this.play.goal?.(side);
  }

  positionsReset(): void {
    if (this.isOver) return;
    this.#phase = "kickOff";
    this.#clockAtKickOff = this.#room.scores().time;
    this.#ticksWaited = 0;
    this.play.positionsReset?.();
  }

  victory(): void {
    this.#end({ winner: leaderOf(this.#room.scores()), forfeit: false });
  }

  noteActivity(id: number): void {
    this.#idleness.noteActivity(id);
  }

  setPaused(paused: boolean): void {
    this.#cancelPause?.();
    if (!paused) return;
    this.#cancelPause = this.#room.clock.after(PAUSE_SECONDS * 1000, () => {
      showMessage(this.#room, (m) => m.match.pauseOver, { tone: "warning" });
      this.#room.host.pauseGame(false);
    });
  }

  /** Ends the game before the host would. With null it counts for nothing. */
  stopWith(outcome: Outcome | null): void {
    this.#end(outcome);
    this.#room.host.stopGame();
  }

  stopped(): void {
    this.#end(null);
    this.#cancelPause?.();
    this.play.stop?.();
  }

  #end(outcome: Outcome | null): void {
    if (this.isOver) return;
    this.#phase = "over";
    this.match.close();
    if (this.plan.isPractice) return;
    const replay = this.#room.host.stopRecording();
    this.outcome = outcome;
    if (outcome) this.#publish(outcome, replay);
    else showMessage(this.#room, (m) => m.match.abandoned, { tone: "warning" });
  }

  #publish({ winner, forfeit }: Outcome, replay: Uint8Array | null): void {
    const room = this.#room;
    const { tally, counts } = this.match;
    const { red, blue, time } = room.scores();
    if (winner) tally.addVictoryTo(winner);
    const record = tally.addMatch({
      ...(this.play.finish?.() ?? NO_ANALYSIS),
      id: room.newId(),
      endedAt: room.clock.now(),
      sport: this.plan.mode.sport,
      stadium: room.fields.loadedName,
      seconds: time,
      score: { red, blue },
      forfeit,
    });
    room.finishBeforeClosing(publish(room, { tally, record, replay, counts }));
  }

  #awaitKickOff(): void {
    if (this.#room.scores().time > this.#clockAtKickOff) this.#phase = "play";
    else if (this.play.holdsKickOff?.()) this.#ticksWaited = 0;
    else if (++this.#ticksWaited === KICK_OFF_TICKS) {
      this.#room.host.setDiscProperties(0, { yspeed: NUDGE_SPEED });
      showMessage(this.#room, (m) => m.match.kickOffNudged, { tone: "warning" });
    }
  }

  #countAwakeTick(): void {
    const tickOfSecond = ++this.#awakeTicks % TICKS_PER_SECOND;
    if (tickOfSecond === TICKS_PER_SECOND - 1) this.#idleness.watchMotion();
    if (tickOfSecond !== 0 || this.plan.isPractice || this.#room.settings.idleSeconds === 0) return;
    this.#idleness.countSecond((id) => this.#couldMove(id));
  }

  #couldMove(id: number): boolean {
    const hasTheBall = this.#phase === "kickOff" && this.#room.lineUp.teamOf(id) === this.#kickingOff;
    return (this.#phase === "play" || hasTheBall) && (this.play.couldMove?.(id) ?? true);
  }

  #afterTicks(): void {
    const count = this.#ticksInBatch;
    this.#ticksInBatch = 0;
    if (count >= HIDDEN_TAB_BATCH_TICKS) this.#room.warnOfHiddenTab();
    if (this.isOver) return;
    this.play.afterTicks?.(count, this.#phase);
    if (this.#phase === "play" && this.#isOvertimeUp()) this.stopWith({ winner: null, forfeit: false });
  }

  #isOvertimeUp(): boolean {
    const { time, timeLimit } = this.#room.scores();
    return timeLimit > 0 && time >= timeLimit + OVERTIME_SECONDS;
  }
}
