import { showMessage } from "../chat/show-message.ts";
import { BLUE, RED } from "../engine/team.ts";
import type { Match } from "../match/match.ts";
import { MODES } from "../modes/modes.ts";
import type { Cancel } from "../storage/clock.ts";
import { kickOffText } from "./kick-off-text.ts";
import { type GamePlan, LiveGame } from "./live-game.ts";
import type { Room } from "./room.ts";
import { applyLineUp } from "./set-team.ts";

/** With the host's five seconds of victory screen, the next match starts within ten of the whistle. */
const BREAK_SECONDS = 3;
/** An admin who presses Stop usually wants to change something first. */
const ADMIN_BREAK_SECONDS = 8;

/** Keeps a game running: a match for two or more, practice for one. */
export class Cycle {
  game: LiveGame | null = null;
  readonly #room: Room;
  /** The game that the host has been asked to start. */
  #ordered: GamePlan | null = null;
  #break: { byAdmin: boolean; cancel: Cancel } | null = null;
  #skipsBreak = false;

  constructor(room: Room) {
    this.#room = room;
  }

  /** The match between people that is being played; none in practice, or once the whistle has gone. */
  get match(): Match | null {
    return this.game && !this.game.isOver && !this.game.plan.isPractice ? this.game.match : null;
  }

  /** Brings the host to the wanted state: seats first, then the game. */
  reconcile(): void {
    const { seating, host, lineUp } = this.#room;
    const headCount = this.#room.activePlayers().length;
    const movedAcross = seating.arrange();
    const isDue = !this.game && !this.#ordered && this.#mayStart(headCount);
    if (isDue) seating.finalise();
    applyLineUp(host, lineUp);
    if (this.game && !this.game.isOver) this.game.match.followLineUp(movedAcross);
    if (this.game?.plan.isPractice && headCount !== 1) this.game.stopWith(null);
    if (isDue) this.#order(this.#nextPlan());
  }

  /** Starts afresh with the room's present choices. A running match counts for nothing. */
  restart(): void {
    this.#skipsBreak = this.game !== null;
    this.game?.stopWith(null);
    this.#endBreak();
  }

  /** Applies a change of stadium, size or mode at once if that costs nobody anything. Returns whether it did. */
  restartIfHarmless(): boolean {
    if (this.match?.isWorthKeeping) return false;
    if (this.game && !this.game.isOver) this.restart();
    return true;
  }

  gameStarted(): void {
    const plan = this.#ordered ?? this.#adoptAdminsStart();
    this.#ordered = null;
    this.#endBreak();
    if (!plan) {
      this.#room.host.stopGame();
      return;
    }
    this.game = new LiveGame(this.#room, plan);
    showMessage(this.#room, kickOffText(this.#room, this.game), { tone: "good" });
  }

  gameStopped(byAdmin: boolean): void {
    const { game } = this;
    if (!game) return;
    this.game = null;
    if (!this.#skipsBreak) this.#takeBreak(byAdmin);
    this.#skipsBreak = false;
    this.#room.seating.gameEnded(game);
    game.stopped();
  }

  #mayStart(headCount: number): boolean {
    if (headCount === 0 || this.#room.seating.isPicking) return false;
    return this.#break === null || (headCount === 1 && !this.#break.byAdmin);
  }

  #takeBreak(byAdmin: boolean): void {
    const seconds = byAdmin ? ADMIN_BREAK_SECONDS : BREAK_SECONDS;
    this.#break = { byAdmin, cancel: this.#room.clock.after(seconds * 1000, () => this.#endBreak()) };
  }

  #endBreak(): void {
    this.#break?.cancel();
    this.#break = null;
    this.#room.refresh();
  }

  #nextPlan(): GamePlan {
    const { lineUp, choices, fields } = this.#room;
    const isPractice = lineUp.seated.length < 2;
    const mode = MODES[choices.mode][isPractice ? "practice" : "match"];
    const due = fields.due(Math.max(lineUp.sizeOf(RED), lineUp.sizeOf(BLUE)));
    return { mode, isPractice, field: mode.field(due, this.#room) };
  }

  #order(plan: GamePlan): void {
    this.#room.fields.load(plan.field);
    this.#ordered = plan;
    this.#room.host.startGame();
  }

  /** Null if the game must first be stopped, to load the right stadium; it then starts again by itself. */
  #adoptAdminsStart(): GamePlan | null {
    const { seating, lineUp, fields } = this.#room;
    seating.closeDraft();
    seating.arrange();
    seating.finalise();
    const plan = this.#nextPlan();
    return lineUp.seated.length > 0 && fields.isLoaded(plan.field) ? plan : null;
  }
}
