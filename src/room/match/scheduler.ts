import type { Cancel } from "../../storage/clock.ts";
import type { Text } from "../chat/texts.ts";
import { Countdown } from "../countdown.ts";
import type { Fields } from "../fields.ts";
import { messages } from "../messages.ts";
import type { Parts } from "../parts.ts";
import { setTeam } from "../seats/game-room.ts";
import type { Seating } from "../seats/seating.ts";
import type { SeatLimits } from "../seats/substitutions.ts";
import type { StatList } from "../stats.ts";
import type { GamePlan, Outcome, SavedMatch } from "./game.ts";
import { LiveGame } from "./live-game.ts";
import { LiveMatch } from "./live-match.ts";
import type { Planner } from "./planner.ts";
import { kickOffText, publish } from "./publish.ts";

/** With the host's five seconds of victory screen, the next match starts within ten of the whistle. */
const BREAK_SECONDS = 3;
/** An admin who presses Stop usually wants to change something first. */
const ADMIN_BREAK_SECONDS = 8;
/** How long a match plays on once enough people are ready for a larger one. */
const LAST_SECONDS = 45;

type SchedulerParts = Parts & { stats: StatList; fields: Pick<Fields, "loadedName"> };

/** Keeps a game running: a match for two or more, practice for one. */
export class Scheduler {
  game: LiveGame | null = null;
  /** None in practice, or once the final whistle has gone. */
  match: LiveMatch | null = null;
  /** While `matchEnd` is heard, the match that has just ended. It still takes stats. */
  ending: LiveMatch | null = null;
  /** The recording of the last match, for snippets. */
  lastReplay: Uint8Array | null = null;
  readonly #parts: SchedulerParts;
  readonly #seating: Seating;
  readonly #planner: Planner;
  readonly #lastMinute: Countdown;
  /** The game that the host has been asked to start. */
  #ordered: GamePlan | null = null;
  #break: { byAdmin: boolean; cancel: Cancel } | null = null;
  #stoppedByStaff: LiveGame | null = null;
  #isStartWanted = false;
  #readyAtKickOff = 0;

  constructor(parts: SchedulerParts, seating: Seating, planner: Planner) {
    this.#parts = parts;
    this.#seating = seating;
    this.#planner = planner;
    this.#lastMinute = new Countdown(parts.clock, LAST_SECONDS, parts.refresh);
  }

  /** Brings the host to the wanted state: seats first, then the game. */
  reconcile(): void {
    const { host, lineUp } = this.#parts;
    const { substitutions } = this.#seating;
    if (substitutions) substitutions.fill();
    else this.#seating.fillBetweenMatches(this.game !== null);
    if (this.match) substitutions?.evenUp();
    const plan = this.#isDue() ? this.#planner.plan(this.match) : null;

    for (const { id, team } of host.getPlayerList()) {
      const wanted = lineUp.teamOf(id);
      if (wanted !== null && wanted !== team) setTeam(host, id, wanted);
    }

    const { game } = this;
    game?.followLineUp(substitutions?.shortSide ?? null);
    if (game?.isPractice && !this.#seating.isManual && lineUp.seated.length !== 1) this.end(null);
    if (this.match && substitutions) this.#makeWayForMore(this.match, substitutions.limits);
    if (plan) this.#order(plan);
  }

  /** Starts a game as soon as none is running, with no break. */
  start(): void {
    this.#isStartWanted = !this.game || this.game.isOver;
    this.#parts.refresh();
  }

  /** Opens a match that the staff seat, and that lasts over any number of games until it is ended. */
  openMatch(saved?: SavedMatch): LiveMatch {
    const { host, lineUp, choices, events } = this.#parts;
    if (this.match) throw new Error("A match is running already. End it first.");
    if (this.game || this.#ordered) host.stopGame();
    this.game?.close();
    this.#isStartWanted = false;
    lineUp.max_players = saved?.teamSize ?? choices.teamSize;
    const match = this.#newMatch(true, saved);
    this.#seating.matchOpened();
    // Whoever opened it gives it its names and its set first.
    Promise.resolve().then(() => this.match === match && events.emit("matchStart", { match }));
    return match;
  }

  /** Ends the match, or the practice. With null it counts for nothing, and the room is told why. */
  end(outcome: Outcome | null, why: Text = messages.abandoned()): void {
    const { game } = this;
    if (game && !game.isOver) this.#parts.host.stopGame();
    this.#endMatch(outcome, why);
  }

  /** The break after this game is theirs. A script that stops every game would otherwise never let the page go. */
  noteStopByStaff(): void {
    this.#stoppedByStaff = this.game;
  }

  /** Ends whatever is running, the victory screen too, and starts afresh with the room's present choices. */
  restart(outcome: Outcome | null = null, why?: Text): void {
    if (this.game?.isOver) this.#parts.host.stopGame();
    this.end(outcome, why);
    this.start();
  }

  /** Applies a change of stadium, size or mode at once if that costs nobody anything. Returns whether it did. */
  restartIfHarmless(): boolean {
    if (this.match?.isWorthKeeping || this.match?.hasPeriods) return false;
    if (this.game && !this.game.isOver) {
      this.end(null);
      if (!this.#seating.isManual) this.start();
    }
    this.#parts.refresh();
    return true;
  }

  gameStarted(): void {
    const { host, fields, seated, events, say } = this.#parts;
    if (!this.#ordered?.limits) this.#planner.noteHostLimits();
    const plan = this.#ordered ?? this.#adoptAdminsStart();
    this.#ordered = null;
    this.#isStartWanted = plan === null;
    this.#cancelBreak();
    if (!plan) {
      host.stopGame();
      return;
    }
    const match = this.match ?? (plan.isPractice ? null : this.#newMatch(false));
    if (match) this.#seating.matchStarted(match, this.#planner.seatLimitsOf(plan));
    const game = new LiveGame(this.#parts, { ...plan, stadium: fields.loadedName }, match, () => this.#finishGame());
    this.game = game;
    this.#readyAtKickOff = this.#seating.queue.readyCount;
    game.followLineUp(this.#seating.substitutions?.shortSide ?? null);
    events.emit("gameStart", { game });
    game.seatsChanged();
    if (!match) say(messages.practice(), { to: seated(), tone: "good" });
    // A plugin may have ended the match as it heard of the game.
    if (!match || match.hasPeriods || match !== this.match) return;
    say(kickOffText(this.#parts, game, match, this.#seating.teamMode.isBalanced ?? false), { tone: "good" });
    events.emit("matchStart", { match });
  }

  /** The host has found a winner. It shows the victory screen, and stops the game by itself. */
  gameWon(): void {
    this.game?.close();
    if (this.match && !this.match.hasPeriods) this.match.end();
  }

  gameStopped(): void {
    const { game } = this;
    if (!game) return;
    game.close();
    if (!this.match?.hasPeriods) this.#endMatch(null, messages.abandoned());
    else if (game.match === this.match) this.#keepReplay(this.match);
    if (game.limits) this.#planner.restoreHostLimits();
    this.game = null;
    this.#takeBreak(game === this.#stoppedByStaff);
    this.#stoppedByStaff = null;
    this.#seating.gameStopped();
    game.stopped();
    this.#parts.events.emit("gameStop", { game });
  }

  #isDue(): boolean {
    const { length } = this.#parts.lineUp.seated;
    if (this.game || this.#ordered) return false;
    if (this.#seating.isManual) return this.#isStartWanted;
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

  #order(plan: GamePlan): void {
    this.#planner.prepareHost(plan);
    this.#ordered = plan;
    this.#parts.host.startGame();
  }

  /** A period's replay should outlive the room, as its saved match can. */
  #keepReplay({ id, replays }: LiveMatch): void {
    const replay = replays.at(-1);
    if (replay) this.#parts.guard.watch(this.#parts.store.saveReplay(id, replay, replays.length - 1), "replay");
  }

  /** Null if the game must first be stopped, to load its stadium or its limits; it then starts again by itself. */
  #adoptAdminsStart(): GamePlan | null {
    this.#seating.fillBetweenMatches(false);
    const plan = this.#planner.plan(this.match);
    const hasPlayers = this.#seating.isManual || this.#parts.lineUp.seated.length > 0;
    return hasPlayers && !this.#planner.needsPreparing(plan) ? plan : null;
  }

  #newMatch(hasPeriods: boolean, saved?: SavedMatch): LiveMatch {
    const mode = saved?.mode ?? this.#parts.choices.mode;
    const { sport } = this.#planner.modeCalled(mode);
    const end = (outcome: Outcome | null, why?: Text): void => {
      if (this.match === match) this.end(outcome, why);
    };
    const isManual = hasPeriods || this.#seating.isManual;
    const match = new LiveMatch(this.#parts, { mode, sport, hasPeriods, isManual, end }, saved);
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
    this.game?.close();
    if (!match) return;
    match.close();
    this.lastReplay = match.replays.at(-1) ?? null;
    this.#lastMinute.runWhile(false);
    const { red, blue } = match.score;
    this.match = null;
    this.#seating.matchEnded(match);
    this.ending = match;
    events.emit("matchEnd", { match, outcome, winner: outcome?.winner ?? null, score: { red, blue } });
    this.ending = null;
    refresh();
    if (!outcome) {
      say(why, { tone: "warning" });
      return;
    }
    const { rotation } = this.#seating;
    if (!match.terms.isManual) rotation.noteResult(outcome.winner, match.tally);
    guard.watch(publish(this.#parts, match, outcome, match.terms.isManual ? 0 : rotation.streak), "saving of a match");
  }

  /** Whether enough have come since the kick-off for a larger stadium, or for a match that counts for more. */
  #isOutgrown(match: LiveMatch, { perSide, oddPlayer }: SeatLimits): boolean {
    const { lineUp, settings } = this.#parts;
    const full = 2 * lineUp.max_players;
    const ready = Math.min(this.#seating.queue.readyCount, full);
    if (match.isFull || ready <= this.#readyAtKickOff) return false;
    const isFullBetter = match.terms.sport === "football" || !settings.countSmallMatches;
    const forLargerStadium = 2 * perSide + (oddPlayer === "waits" ? 2 : 1);
    return ready >= forLargerStadium || (ready === full && isFullBetter);
  }

  #makeWayForMore(match: LiveMatch, limits: SeatLimits): void {
    const isOutgrown = this.#isOutgrown(match, limits);
    if (isOutgrown && !match.isWorthKeeping) this.restart(null, messages.restartForMore());
    else if (isOutgrown && this.#lastMinute.isOver) match.end();
    else if (this.#lastMinute.isOver) this.#lastMinute.runWhile(false);
    else if (isOutgrown && !this.#lastMinute.isRunning) {
      this.#lastMinute.runWhile(true);
      this.#parts.say(messages.endsForMore({ seconds: LAST_SECONDS }), { tone: "warning" });
    }
  }
}
