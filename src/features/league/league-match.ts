import { type BySide, opponentOf, SIDES, type Side, SPECTATORS, sideName } from "../../engine/team.ts";
import {
  type Actor,
  Countdown,
  joined,
  type Limits,
  labelsOf,
  type Match,
  minutesAndSeconds,
  type Player,
  type PluginRoom,
  playerBehind,
  type Refusal,
  type SavedMatch,
  scoreAt,
  type Text,
} from "../../room/plugin.ts";
import type { Meeting } from "../../stats/league.ts";
import type { Cancel } from "../../storage/clock.ts";
import { type Club, setOf } from "../../storage/league.ts";
import { messages } from "./messages.ts";
import { Squads } from "./squads.ts";
import { STOPPAGE_SECONDS, Stoppages, TIMEOUT } from "./stoppages.ts";

/** The most play that the host's death can cost. */
export const SAVE_SECONDS = 3;
/** A match that both clubs have left gives the room back after this long. */
const DESERTED_SECONDS = 600;
/** Sums of sixtieths do not come out exactly. */
const HALF_A_TICK = 1 / 120;

export type Stage = "firstHalf" | "secondHalf" | "goldenGoal";

/** All of a league match that the core does not know, as JSON. Red is the home club, whichever end it has. */
export interface Progress {
  league: string;
  /** With the clubs' ids. */
  meeting: Meeting;
  names: BySide<string>;
  halfSeconds: number;
  mayStartShort: boolean;
  stage: Stage;
  /** By the match's clock. */
  stageBegan: number;
  /** This half's, in Real Soccer. */
  addedTime: NonNullable<Limits["addedTime"]>;
  timeoutsLeft: BySide<number>;
  /** Auths. Play is paused once for each player. */
  waitedFor: string[];
  onPitch: string[];
}

export interface Checkpoint {
  progress: Progress;
  match: SavedMatch;
  /** Zero if its room has let go of it. */
  savedAt: number;
}

export const CHECKPOINTS = "running/";

/** One league match, from the call to the final whistle. */
export class LeagueMatch {
  readonly match: Match;
  readonly progress: Progress;
  readonly squads: Squads;
  readonly ready = new Set<Side>();
  readonly #room: PluginRoom;
  readonly #stoppages: Stoppages;
  readonly #deserted: Countdown;
  readonly #undos: Cancel[];
  #cancelSave: Cancel = () => {};
  #isSaving = false;

  constructor(room: PluginRoom, progress: Progress, clubs: BySide<Club>, saved?: SavedMatch) {
    this.#room = room;
    this.progress = progress;
    this.match = room.openMatch(saved);
    this.match.sideNames = progress.names;
    this.match.areEndsChanged = progress.stage === "secondHalf";
    Object.assign(this.match.extras, { set: setOf(progress.league), notes: { league: progress.meeting } });
    this.squads = new Squads(room, this.match, clubs);
    this.#stoppages = new Stoppages(room);
    this.#deserted = new Countdown(room.clock, DESERTED_SECONDS, () => this.#putAside());
    this.#undos = [
      room.on("plan", ({ plan }) => Object.assign(plan, { limits: this.#limits })),
      room.on("move", ({ player, team }) => this.squads.whyNot(player, team)),
      room.on("moved", () => this.#seatsChanged()),
      room.on("join", ({ player }) => this.#arrived(player)),
      room.on("leave", ({ player, cause }) => cause === "replaced" || this.#wentOff(player, cause === "left")),
      room.on("away", ({ player, isAway }) => isAway && this.#wentOff(player, false)),
      room.on("pause", ({ isPaused, by }) => by && !isPaused && this.#pauseEnded()),
      room.on("goal", () => this.#save()),
      room.on("gameStart", ({ game }) => game.match === this.match && this.#started()),
      room.on("gameStop", ({ game }) => game.match === this.match && this.advance()),
      room.on("matchEnd", () => this.#close()),
    ];
    this.squads.lineUp(progress.onPitch);
  }

  get isPlaying(): boolean {
    const { game } = this.#room;
    return game?.match === this.match && !game.isOver;
  }

  get scoreText(): string {
    return scoreAt(this.match.score, this.progress.names);
  }

  /** No game is on: goes to the stage that is due and asks who is ready, or ends the match. */
  advance(): void {
    const { match, progress, squads } = this;
    const { red, blue, time } = match.score;
    this.#stoppages.forget();
    this.ready.clear();
    const isStageOver = progress.stage === "goldenGoal" ? red !== blue : this.#secondsLeft < HALF_A_TICK;
    if (isStageOver && progress.stage !== "firstHalf" && !(progress.meeting.isKnockout && red === blue)) {
      this.#save();
      match.end();
      return;
    }
    if (isStageOver) {
      progress.stage = progress.stage === "firstHalf" ? "secondHalf" : "goldenGoal";
      progress.stageBegan = time;
      progress.addedTime = { ticksLost: 0, seconds: null };
      match.areEndsChanged = progress.stage === "secondHalf";
      const news = progress.stage === "secondHalf" ? messages.halfTime : messages.levelAtFullTime;
      this.#room.say(news({ score: this.scoreText }), { tone: "good" });
    }
    squads.takeEnds();
    squads.dress();
    this.#seatsChanged();
    this.#save();
    const lineUps = SIDES.map((side) => `${squads.nameOf(side)}: ${labelsOf(squads.onPitch(side))}`);
    this.#room.say(joined([...lineUps, messages.typeReady({ stage: messages[progress.stage]() })], "\n"), {
      tone: "alert",
    });
  }

  setClubs(clubs: BySide<Club>): void {
    this.squads.clubs = clubs;
    this.squads.takeEnds();
    this.squads.dress();
    this.#seatsChanged();
  }

  /** Starts a half, or ends a timeout early, once both clubs have said it. */
  sayReady(player: Player): Refusal {
    const side = this.squads.sideOf(player);
    if (!side) return messages.notPlaying(this.progress.names);
    const isTimeout = this.#stoppages.has(TIMEOUT);
    if (!isTimeout) {
      const refusal = this.#room.game?.match === this.match ? messages.underWay() : this.#whyNotReady(side);
      if (refusal) return refusal;
    }
    const waiting = messages.isReady({ club: this.squads.nameOf(side), other: this.squads.nameOf(opponentOf(side)) });
    if (this.ready.has(side)) return waiting;
    this.ready.add(side);
    if (this.ready.size < SIDES.length) this.#room.say(waiting, { tone: "good" });
    else if (isTimeout) this.#endTimeout();
    else this.#room.start();
    return null;
  }

  callTimeout(player: Player): Refusal {
    const side = this.squads.sideOf(player);
    if (!side) return messages.notPlaying(this.progress.names);
    const [club, { timeoutsLeft }] = [this.squads.nameOf(side), this.progress];
    if (!this.isPlaying || this.#room.game?.isPaused || this.#stoppages.has(TIMEOUT)) return messages.notInPlay();
    if (timeoutsLeft[sideName(side)] === 0) return messages.noTimeoutsLeft({ club });
    const left = --timeoutsLeft[sideName(side)];
    this.ready.clear();
    this.#stoppages.begin(TIMEOUT, side, () => this.#endTimeout());
    this.#room.say(messages.timeout({ club, left, seconds: STOPPAGE_SECONDS }), { tone: "alert" });
    this.#save();
    return null;
  }

  /** With no `off`, he takes a free seat. Staff who are in neither club may do it for both. */
  substitute(by: Player, off: Player | null, on: Player, isStaff: boolean): Refusal {
    const { squads } = this;
    const side = squads.sideOf(by) ?? (isStaff ? (squads.sideOf(off ?? on) ?? squads.sideOf(on)) : null);
    if (!side) return messages.notPlaying(this.progress.names);
    const club = squads.nameOf(side);
    const stranger = [off, on].find((player) => player && squads.sideOf(player) !== side);
    if (stranger) return messages.notInClub({ name: stranger.label, club });
    if (off && !squads.onPitch(side).includes(off)) return messages.notOnPitch({ name: off.label });
    if (!squads.bench(side).includes(on)) return messages.onPitchAlready({ name: on.label });
    if (!off && squads.freeSeats(side) === 0) return messages.tooMany({ club, size: squads.size });
    if (off) squads.seat(off, null);
    this.#bringOn(on, side, off);
    return null;
  }

  /** Staff who play for the club that is behind cannot wipe out its loss. */
  abandon(by: Actor): void {
    const [player, { red, blue }] = [playerBehind(by), this.match.score];
    const side = player && this.squads.sideOf(player);
    const isLosing = side !== null && (sideName(side) === "red" ? red < blue : blue < red);
    this.#room.record(by, "abandon", this.scoreText, isLosing ? "he was losing, so it ends at its score" : "");
    if (isLosing) {
      this.match.end();
    } else {
      this.match.end(null, messages.abandoned({ name: by.label, score: this.scoreText }));
      void this.#room.data.set(CHECKPOINTS + this.match.id, null);
    }
  }

  get #secondsLeft(): number {
    const { halfSeconds, addedTime, stageBegan } = this.progress;
    return halfSeconds + (addedTime.seconds ?? 0) - (this.match.score.time - stageBegan);
  }

  get #limits(): Limits {
    if (this.progress.stage === "goldenGoal") return { goals: 1, seconds: 0, allowsDraw: false };
    return { goals: 0, seconds: this.#secondsLeft, allowsDraw: true, addedTime: this.progress.addedTime };
  }

  /** Once a match is under way, a club that has nobody else plays on short. */
  #whyNotReady(side: Side): Refusal {
    const { squads } = this;
    const [count, bench] = [squads.onPitch(side).length, squads.bench(side).filter(({ afk }) => !afk)];
    const mayBeShort = bench.length === 0 && (this.progress.mayStartShort || this.match.periodsPlayed > 0);
    if (count >= squads.size || (count > 0 && mayBeShort)) return null;
    const tooFew = messages.tooFewOnPitch({ club: squads.nameOf(side), count, size: squads.size });
    return joined([tooFew, bench.length > 0 && messages.bringOn({ name: bench[0].label })], " ");
  }

  #started(): void {
    const { stage } = this.progress;
    this.ready.clear();
    const left =
      stage !== "goldenGoal" && messages.timeLeft({ time: minutesAndSeconds(Math.round(this.#secondsLeft)) });
    const { red, blue } = this.match.score;
    const start = joined([messages[stage](), this.scoreText, left], " · ");
    this.#room.say(joined([start, red + blue > 0 && messages.scoreboard()], "\n"), { tone: "good" });
    this.#seatsChanged();
  }

  #endTimeout(): void {
    this.ready.clear();
    this.#stoppages.end(TIMEOUT);
    this.#room.say(messages.timeoutOver(), { tone: "alert" });
  }

  #pauseEnded(): void {
    const awaiting = SIDES.filter((side) => this.#stoppages.awaited(side).length > 0);
    this.#stoppages.forget();
    this.ready.clear();
    for (const side of awaiting) this.#fill(side);
  }

  #arrived(player: Player): void {
    const side = this.squads.sideOf(player);
    if (!side) return;
    const isOn = this.#room.lineUp.teamOf(player.id) !== SPECTATORS;
    const hasSeat = this.#stoppages.has(player.identity) || this.#openSeats(side) > 0;
    if (!isOn && hasSeat) this.#bringOn(player, side);
    else this.#seatsChanged();
  }

  #wentOff(player: Player, hasDisconnected: boolean): void {
    const { progress, squads } = this;
    const [side, auth] = [squads.sideOf(player), player.identity];
    if (!side || !progress.onPitch.includes(auth)) {
      this.#seatsChanged();
    } else if (hasDisconnected && this.isPlaying && !progress.waitedFor.includes(auth)) {
      progress.waitedFor.push(auth);
      this.#stoppages.begin(auth, side, () => {
        this.#stoppages.end(auth);
        this.#room.say(messages.waitOver({ name: player.label }), { tone: "alert" });
        this.#fill(side);
      });
      this.#room.say(messages.waiting({ name: player.label, seconds: STOPPAGE_SECONDS }), { tone: "alert" });
      this.#seatsChanged();
    } else {
      this.#fill(side);
    }
  }

  /** Free, and kept for nobody. */
  #openSeats(side: Side): number {
    return this.squads.freeSeats(side) - this.#stoppages.awaited(side).length;
  }

  /** A seat has come free for good. */
  #fill(side: Side): void {
    const bench = this.squads.bench(side).filter(({ afk }) => !afk);
    for (const player of bench.slice(0, this.#openSeats(side))) this.#bringOn(player, side);
    this.#seatsChanged();
    const isEmpty = this.squads.onPitch(side).length + this.#stoppages.awaited(side).length === 0;
    if (!isEmpty || !this.isPlaying) return;
    this.#room.say(messages.nobodyLeft({ club: this.squads.nameOf(side) }), { tone: "warning" });
    this.#room.game?.finish();
  }

  #bringOn(player: Player, side: Side, off: Player | null = null): void {
    this.squads.seat(player, side);
    const names = { club: this.squads.nameOf(side), name: player.label };
    const news: Text = off ? messages.replaces({ ...names, off: off.label }) : messages.comesOn(names);
    this.#room.say(news, { tone: sideName(this.match.sideOf(side)) });
    this.#seatsChanged();
  }

  #seatsChanged(): void {
    const { squads, progress } = this;
    progress.onPitch = SIDES.flatMap((side) => squads.onPitch(side).map(({ identity }) => identity));
    for (const auth of progress.onPitch) this.#stoppages.end(auth);
    for (const side of SIDES) {
      for (const auth of this.#stoppages.awaited(side).slice(squads.freeSeats(side))) this.#stoppages.end(auth);
      if (!this.isPlaying && this.#whyNotReady(side)) this.ready.delete(side);
    }
    this.#deserted.runWhile(!this.#room.players.list.some((player) => squads.sideOf(player)));
  }

  #checkpoint(savedAt: number): Promise<void> {
    const checkpoint: Checkpoint = { progress: this.progress, match: this.match.save(), savedAt };
    return this.#room.data.set(CHECKPOINTS + this.match.id, checkpoint, { isPrivate: true });
  }

  /** It is saved again and again, also to show other rooms that this one is alive. A slow store gets no queue of these. */
  #save(): void {
    const { clock } = this.#room;
    const beat = (): void => {
      if (this.#isSaving) this.#cancelSave = clock.after(SAVE_SECONDS * 1000, beat);
      else this.#save();
    };
    this.#cancelSave();
    this.#cancelSave = clock.after(SAVE_SECONDS * 1000, beat);
    this.#isSaving = true;
    const done = (): void => {
      this.#isSaving = false;
    };
    this.#checkpoint(clock.now()).then(done, done);
  }

  #putAside(): void {
    void this.#checkpoint(0);
    this.match.end(null, messages.interrupted({ score: this.scoreText }));
  }

  /** The clubs go to the back of the queue, and the room seats people as it did before. */
  #close(): void {
    const { seated, isManual } = this.#room;
    for (const undo of [...this.#undos, this.#cancelSave]) undo();
    this.#stoppages.forget();
    this.#deserted.runWhile(false);
    this.squads.dress(null);
    if (!isManual) for (const player of seated()) this.squads.seat(player, null);
  }
}
