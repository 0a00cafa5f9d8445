import { BLUE, RED } from "../../engine/team.ts";
import type { Cancel } from "../../storage/clock.ts";
import type { Text } from "../chat/texts.ts";
import { Countdown } from "../countdown.ts";
import { type Field, isSameField } from "../field.ts";
import type { Fields } from "../fields.ts";
import { messages } from "../messages.ts";
import type { Parts } from "../parts.ts";
import { setTeam } from "../seats/game-room.ts";
import type { Seating } from "../seats/seating.ts";
import type { SeatLimits } from "../seats/substitutions.ts";
import type { StatList } from "../stats.ts";
import type { GamePlan, Mode, Outcome } from "./game.ts";
import { LiveGame } from "./live-game.ts";
import { LiveMatch } from "./live-match.ts";
import { kickOffText, publish } from "./publish.ts";

/** With the host's five seconds of victory screen, the next match starts within ten of the whistle. */
const BREAK_SECONDS = 3;
/** An admin who presses Stop usually wants to change something first. */
const ADMIN_BREAK_SECONDS = 8;
/** How long a match plays on once enough people are ready for a larger one. */
const LAST_SECONDS = 45;

/** What is played when the chosen mode's plugin has been removed. */
const BARE_MODE: Mode = { sport: "football" };

/** Keeps a game running: a match for two or more, practice for one. */
export class Scheduler {
  readonly modes = new Map<string, Mode>();
  game: LiveGame | null = null;
  /** None in practice, or once the final whistle has gone. */
  match: LiveMatch | null = null;
  /** The recording of the last match, for snippets. */
  lastReplay: Uint8Array | null = null;
  readonly #parts: Parts & { stats: StatList };
  readonly #seating: Seating;
  readonly #fields: Fields;
  readonly #lastMinute: Countdown;
  /** The game that the host has been asked to start. */
  #ordered: GamePlan | null = null;
  #break: { byAdmin: boolean; cancel: Cancel } | null = null;
  #isStartWanted = false;
  #readyAtKickOff = 0;

  constructor(parts: Parts & { stats: StatList }, seating: Seating, fields: Fields) {
    this.#parts = parts;
    this.#seating = seating;
    this.#fields = fields;
    this.#lastMinute = new Countdown(parts.clock, LAST_SECONDS, parts.refresh);
  }

  /** Brings the host to the wanted state: seats first, then the game. */
  reconcile(): void {
    const { host, lineUp } = this.#parts;
    const { substitutions } = this.#seating;
    if (substitutions) substitutions.fill();
    else this.#seating.fillBetweenMatches(this.game !== null);
    if (this.match) substitutions?.evenUp();
    const plan = this.#isDue() ? this.#settleLineUp() : null;

    for (const { id, team } of host.getPlayerList()) {
      const wanted = lineUp.teamOf(id);
      if (wanted !== null && wanted !== team) setTeam(host, id, wanted);
    }

    const { game } = this;
    game?.followLineUp(substitutions?.shortSide ?? null);
    if (game?.isPractice && !this.#isManual && lineUp.seated.length !== 1) this.end(null);
    if (this.match && substitutions) this.#makeWayForMore(this.match, substitutions.limits);
    if (plan) this.#order(plan);
  }

  /** Starts a game as soon as none is running, with no break. */
  start(): void {
    this.#isStartWanted = !this.game || this.game.isOver;
    this.#parts.refresh();
  }

  /** Opens a match that the staff seat, and that lasts over any number of games until it is ended. */
  openMatch(): LiveMatch {
    if (this.match) throw new Error("A match is running already. End it first.");
    this.end(null);
    return this.#newMatch(this.#mode, true);
  }

  /** Ends the match, or the practice. With null it counts for nothing, and the room is told why. */
  end(outcome: Outcome | null, why: Text = messages.abandoned()): void {
    const { game } = this;
    if (game && !game.isOver) this.#parts.host.stopGame();
    this.#endMatch(outcome, why);
  }

  /** Ends whatever is running, the victory screen too, and starts afresh with the room's present choices. */
  restart(outcome: Outcome | null = null, why?: Text): void {
    if (this.game?.isOver) this.#parts.host.stopGame();
    this.end(outcome, why);
    if (!this.#isManual) this.start();
  }

  /** Applies a change of stadium, size or mode at once if that costs nobody anything. Returns whether it did. */
  restartIfHarmless(): boolean {
    if (this.match?.isWorthKeeping || this.match?.terms.hasPeriods) return false;
    if (this.game && !this.game.isOver) this.restart();
    this.#parts.refresh();
    return true;
  }

  gameStarted(): void {
    const { host, events, say } = this.#parts;
    const plan = this.#ordered ?? this.#adoptAdminsStart();
    this.#ordered = null;
    this.#isStartWanted = plan === null;
    this.#cancelBreak();
    if (!plan) {
      host.stopGame();
      return;
    }
    const match = this.match ?? (plan.isPractice ? null : this.#newMatch(plan.mode, false));
    if (match) this.#seating.matchStarted(match, this.#limitsOf(plan));
    const game = new LiveGame(this.#parts, plan, match, () => this.#finishGame());
    this.game = game;
    this.#readyAtKickOff = this.#seating.queue.readyCount;
    game.followLineUp(this.#seating.substitutions?.shortSide ?? null);
    events.emit("gameStart", { game });
    game.seatsChanged();
    if (!match) say(messages.practice(), { tone: "good" });
    if (!match || match.periodsPlayed > 0) return;
    say(kickOffText(this.#parts, game, match, this.#seating.teamMode.isBalanced ?? false), { tone: "good" });
    events.emit("matchStart", { match });
  }

  /** The host has found a winner. It shows the victory screen, and stops the game by itself. */
  gameWon(): void {
    this.game?.close(this.#fields.loadedName);
    if (this.match && !this.match.terms.hasPeriods) this.match.end();
  }

  gameStopped(byAdmin: boolean): void {
    const { game } = this;
    if (!game) return;
    game.close(this.#fields.loadedName);
    if (!this.match?.terms.hasPeriods) this.#endMatch(null, messages.abandoned());
    this.game = null;
    this.#takeBreak(byAdmin);
    this.#seating.gameStopped();
    game.stopped();
    this.#parts.events.emit("gameStop", { game });
  }

  get #mode(): Mode {
    return this.modes.get(this.#parts.choices.mode) ?? BARE_MODE;
  }

  get #isManual(): boolean {
    return this.#seating.teamMode.isManual ?? false;
  }

  #isDue(): boolean {
    const { length } = this.#parts.lineUp.seated;
    if (this.game || this.#ordered) return false;
    if (this.#isManual) return this.#isStartWanted;
    if (length === 0 || (this.#seating.isPicking && !this.#isStartWanted)) return false;
    return this.#isStartWanted || this.#break === null || (length === 1 && !this.#break.byAdmin);
  }

  #takeBreak(byAdmin: boolean): void {
    const cancel = this.#parts.clock.after((byAdmin ? ADMIN_BREAK_SECONDS : BREAK_SECONDS) * 1000, () => {
      this.#break = null;
      this.#parts.refresh();
    });
    this.#break = { byAdmin, cancel };
  }

  #cancelBreak(): void {
    this.#break?.cancel();
    this.#break = null;
  }

  /** Only the stadium tells whether a bot can play, and so whether the odd player must wait. */
  #settleLineUp(): GamePlan {
    if (this.#isManual) return this.#plan();
    this.#seating.closePicks();
    const plan = this.#plan();
    const isBenched = this.#limitsOf(plan).oddPlayer === "waits" && this.#seating.benchOddPlayer();
    this.#seating.splitSides();
    return isBenched ? this.#plan() : plan;
  }

  #plan(): GamePlan {
    const { lineUp, settings, events } = this.#parts;
    const mode = this.#mode;
    const isPractice = !this.match && lineUp.sizeOf(lineUp.smallerSide) === 0;
    const isRated = lineUp.isGameMax() && mode.sport === "football";
    const wantsBot = settings.oddPlayer === "bot" && !isPractice && !isRated && !this.#isManual;
    const plan = { mode, isPractice, wantsBot, field: this.#fieldFor(this.#largerSide) };
    events.emit("plan", { plan });
    return plan;
  }

  get #largerSide(): number {
    return Math.max(this.#parts.lineUp.sizeOf(RED), this.#parts.lineUp.sizeOf(BLUE));
  }

  #fieldFor(perSide: number): Field | null {
    const due = this.#fields.due(perSide);
    return this.#mode.field ? this.#mode.field(due) : due;
  }

  /** A stadium holds no more than it was chosen for. */
  #limitsOf({ field, wantsBot }: GamePlan): SeatLimits {
    const { lineUp, settings } = this.#parts;
    const chosen = this.#fieldFor(this.#largerSide);
    let perSide = Math.min(this.#largerSide, lineUp.max_players);
    while (perSide < lineUp.max_players && isSameField(this.#fieldFor(perSide + 1), chosen)) perSide++;
    return { perSide, oddPlayer: wantsBot && !field?.botDiscs?.length ? "waits" : settings.oddPlayer };
  }

  #order(plan: GamePlan): void {
    this.#fields.load(plan.field);
    this.#ordered = plan;
    this.#parts.host.startGame();
  }

  /** Null if the game must first be stopped, to load the right stadium; it then starts again by itself. */
  #adoptAdminsStart(): GamePlan | null {
    this.#seating.fillBetweenMatches(false);
    const plan = this.#settleLineUp();
    const hasPlayers = this.#isManual || this.#parts.lineUp.seated.length > 0;
    return hasPlayers && this.#fields.isLoaded(plan.field) ? plan : null;
  }

  #newMatch({ sport }: Mode, hasPeriods: boolean): LiveMatch {
    const end = (outcome: Outcome | null): void => {
      if (this.match === match) this.end(outcome);
    };
    const match = new LiveMatch(this.#parts, { sport, hasPeriods, isManual: hasPeriods || this.#isManual, end });
    this.match = match;
    return match;
  }

  #finishGame(): void {
    if (!this.game || this.game.isOver) return;
    this.#parts.host.stopGame();
    this.gameWon();
  }

  #endMatch(outcome: Outcome | null, why: Text): void {
    const { match } = this;
    const { events, guard, say, refresh } = this.#parts;
    this.game?.close(this.#fields.loadedName);
    if (!match) return;
    match.close();
    this.lastReplay = match.periods.at(-1)?.replay ?? null;
    this.#lastMinute.runWhile(false);
    const { red, blue } = match.score;
    this.match = null;
    events.emit("matchEnd", { match, outcome, winner: outcome?.winner ?? null, score: { red, blue } });
    refresh();
    if (!outcome) {
      say(why, { tone: "warning" });
      return;
    }
    const { rotation } = this.#seating;
    if (!match.terms.isManual) rotation.noteResult(outcome.winner, match.tally);
    guard.watch(publish(this.#parts, match, outcome, match.terms.isManual ? 0 : rotation.streak), "saving of a match");
  }

  /** An unrated match gives way when enough have come for a larger stadium, or for a match that counts for more. */
  #makeWayForMore(match: LiveMatch, { perSide, oddPlayer }: SeatLimits): void {
    const { lineUp, settings, say } = this.#parts;
    const ready = Math.min(this.#seating.queue.readyCount, 2 * lineUp.max_players);
    const isFullBetter = match.terms.sport === "football" || !settings.countSmallMatches;
    const isOutgrown =
      !match.isFull &&
      ready > this.#readyAtKickOff &&
      (ready >= 2 * perSide + (oddPlayer === "waits" ? 2 : 1) || (ready === 2 * lineUp.max_players && isFullBetter));
    if (isOutgrown && !match.isWorthKeeping) this.restart(null, messages.restartForMore());
    else if (isOutgrown && this.#lastMinute.isOver) match.end();
    else if (this.#lastMinute.isOver) this.#lastMinute.runWhile(false);
    else if (isOutgrown && !this.#lastMinute.isRunning) {
      this.#lastMinute.runWhile(true);
      say(messages.endsForMore({ seconds: LAST_SECONDS }), { tone: "warning" });
    }
  }
}
