import { BLUE, type BySide, opponentOf, RED, SIDES, type Side, sideName } from "../../engine/team.ts";
import type { MatchRecord, Shot } from "../../stats/match-record.ts";
import type { Score } from "../chat/figures.ts";
import type { Text } from "../chat/texts.ts";
import { Countdown } from "../countdown.ts";
import type { Parts } from "../parts.ts";
import type { Player } from "../player.ts";
import { Attendance, GRACE_SECONDS, type Seats } from "./attendance.ts";
import type { Analysis, Match, Outcome, Period, SavedMatch } from "./game.ts";
import { statsTeams } from "./stats-teams.ts";

/** Before this much play a goalless match is not worth keeping. */
const SECONDS_TO_MATTER = 60;
const NO_SCORE: Score = { red: 0, blue: 0, time: 0 };

/** What a match needs of the game that is being played, in the host's colours and coordinates. */
interface RunningGame {
  readonly scores: Score;
  readonly stadium: string;
  /** The plugins' analysis so far. They add to the copy's tally. */
  save(copy: Match): Analysis;
}

interface MatchTerms {
  /** The name of its mode. */
  mode: string;
  sport: string;
  /** Staff choose who plays: nobody quits, forfeits or is rated. */
  isManual: boolean;
  /** It lasts over any number of games, until a plugin ends it. */
  hasPeriods: boolean;
  end(outcome: Outcome | null, why?: Text): void;
}

type MatchParts = Pick<Parts, "lineUp" | "playersOn" | "settings" | "clock" | "newId" | "addressOf">;

/** One match: what it counts for, its score over all periods, and when a side forfeits. */
export class LiveMatch implements Match {
  readonly id: string;
  readonly terms: MatchTerms;
  readonly tally: statsTeams;
  readonly attendance: Attendance;
  /** Both sides were full at kick-off. */
  readonly isFull: boolean;
  /** In a public room, all its starters are behind one address. */
  readonly isWithinOneAddress: boolean;
  readonly extras: Match["extras"] = {};
  readonly periods: Period[];
  /** By period. Those from before a saved match was taken up are missing. */
  readonly replays: (Uint8Array | null)[];
  areEndsChanged = false;
  sideNames: BySide<string> | null = null;
  running: RunningGame | null = null;
  readonly #parts: MatchParts;
  readonly #forfeits: BySide<Countdown>;

  constructor(parts: MatchParts, terms: MatchTerms, saved?: Partial<SavedMatch>) {
    const { lineUp, settings, clock, addressOf } = parts;
    this.#parts = parts;
    this.terms = terms;
    this.id = saved?.id ?? parts.newId();
    this.periods = [...(saved?.periods ?? [])];
    this.replays = this.periods.map(() => null);
    const seats: Seats = terms.hasPeriods ? new Map() : this.#seats();
    const starters = [...seats.keys()];
    const isOnBothSides = (player: Player): boolean =>
      starters.some((other) => addressOf(other) === addressOf(player) && seats.get(other) !== seats.get(player));
    this.isFull = lineUp.isGameMax();
    this.isWithinOneAddress = settings.public && new Set(starters.map(addressOf)).size === 1;
    this.tally = new statsTeams(this.isFull && terms.sport === "football" && !terms.isManual && this.counts);
    if (saved?.tally) this.tally.restore(saved.tally);
    this.attendance = new Attendance(this.tally, clock, lineUp.max_players, this.score.time);
    const isRated = (player: Player): boolean => this.isRated && !(settings.public && isOnBothSides(player));
    if (!terms.isManual) this.attendance.start(seats, isRated);
    const forfeitOf = (side: Side): Countdown =>
      new Countdown(clock, GRACE_SECONDS, () => this.end(this.isWorthKeeping ? this.#outcomeOfForfeit(side) : null));
    this.#forfeits = { red: forfeitOf(RED), blue: forfeitOf(BLUE) };
  }

  get isRated(): boolean {
    return this.tally.isGameMax;
  }

  get hasPeriods(): boolean {
    return this.terms.hasPeriods;
  }

  get counts(): boolean {
    return !this.isWithinOneAddress && (this.isFull || this.terms.hasPeriods || this.#parts.settings.countSmallMatches);
  }

  get periodsPlayed(): number {
    return this.periods.length;
  }

  get score(): Score {
    return this.periods.reduce(
      (sum, { score }) => ({ red: sum.red + score.red, blue: sum.blue + score.blue, time: sum.time + score.time }),
      this.#byMatchSides(this.running?.scores ?? NO_SCORE),
    );
  }

  get leader(): Side | null {
    const { red, blue } = this.score;
    if (red === blue) return null;
    return red > blue ? RED : BLUE;
  }

  get isWorthKeeping(): boolean {
    const { red, blue, time } = this.score;
    return red + blue > 0 || time >= SECONDS_TO_MATTER;
  }

  sideOf(team: Side): Side {
    return this.areEndsChanged ? opponentOf(team) : team;
  }

  end(outcome: Outcome | null = { winner: this.leader, forfeit: false }, why?: Text): void {
    this.terms.end(outcome, why);
  }

  save(): SavedMatch {
    const { id, terms, running, areEndsChanged } = this;
    if (running) this.followLineUp();
    const copy = Object.assign(new LiveMatch(this.#parts, terms, { id, periods: this.periods }), { areEndsChanged });
    copy.tally.copy(this.tally);
    if (running) copy.addPeriod({ ...running.save(copy), score: running.scores, stadium: running.stadium }, null);
    const teamSize = this.#parts.lineUp.max_players;
    return { id, mode: terms.mode, teamSize, periods: copy.periods, tally: copy.tally.save() };
  }

  /** How the match ends if this player stops it: null, unless he is behind, has quit or is about to forfeit. */
  lossAwaiting(player: Player): Outcome | null {
    const side = this.attendance.stakeOf(player);
    const isForfeiting = side !== null && this.isWorthKeeping && this.#forfeits[sideName(side)].isRunning;
    if (isForfeiting && this.leader !== opponentOf(side)) return this.#outcomeOfForfeit(side);
    return this.attendance.isLosing(player, this.leader) ? { winner: this.leader, forfeit: false } : null;
  }

  followLineUp(): void {
    this.attendance.follow(this.#seats(), this.score.time);
    if (this.terms.isManual) return;
    // Whoever takes a seat for a moment only pauses the count, or he could put off a forfeit for ever.
    for (const side of SIDES) this.#forfeits[sideName(side)].runWhile(this.#isTooShort(side), GRACE_SECONDS);
  }

  /** Turns the period round if the ends were changed, so that a side's shots all go one way. */
  addPeriod({ score, redPossession, shots, ...period }: Period, replay: Uint8Array | null): void {
    const turned = (shot: Shot): Shot => ({ ...shot, x: -shot.x, y: -shot.y, side: opponentOf(shot.side) });
    this.running = null;
    // A game that was stopped before its kick-off is no period.
    if (this.hasPeriods && score.time === 0) return;
    this.replays.push(replay);
    this.periods.push({
      ...period,
      score: this.#byMatchSides(score),
      redPossession: redPossession !== null && this.areEndsChanged ? 1 - redPossession : redPossession,
      shots: this.areEndsChanged ? shots.map(turned) : shots,
    });
  }

  close(): void {
    for (const forfeit of Object.values(this.#forfeits)) forfeit.runWhile(false);
    this.attendance.close(this.score.time);
  }

  recordOf({ winner, forfeit }: Outcome): MatchRecord {
    const { periods } = this;
    const { red, blue, time } = this.score;
    if (winner) this.tally.addVictoryTo(winner);
    return this.tally.addMatch({
      ...this.extras,
      id: this.id,
      endedAt: this.#parts.clock.now(),
      sport: this.terms.sport,
      stadium: periods[0]?.stadium ?? "",
      pitch: periods[0]?.pitch ?? null,
      seconds: time,
      score: { red, blue },
      forfeit,
      redPossession: redPossessionOver(periods),
      shots: periods.flatMap(({ shots }) => shots),
      ...(this.terms.hasPeriods && {
        periods: periods.map(({ score: { time, ...score } }) => ({ score, seconds: Math.round(time) })),
      }),
    });
  }

  #byMatchSides({ red, blue, time }: Score): Score {
    return this.areEndsChanged ? { red: blue, blue: red, time } : { red, blue, time };
  }

  #seats(): Seats {
    const seatsOf = (team: Side): [Player, Side][] =>
      this.#parts.playersOn(team).map((player) => [player, this.sideOf(team)]);
    return new Map(SIDES.flatMap(seatsOf));
  }

  #isTooShort(side: Side): boolean {
    const { lineUp } = this.#parts;
    return lineUp.sizeOf(side) === 0 || (this.isRated && lineUp.freeSeats(side) >= 2);
  }

  /** Nobody wins by forfeit against a side that was voted off, nor with a side that has gone too. */
  #outcomeOfForfeit(side: Side): Outcome {
    const winner = opponentOf(side);
    const isAtScore = this.attendance.lacksExcusedStarter(side) || this.#isTooShort(winner);
    return isAtScore ? { winner: this.leader, forfeit: false } : { winner, forfeit: true };
  }
}

function redPossessionOver(periods: readonly Period[]): number | null {
  const known = periods.filter(({ redPossession }) => redPossession !== null);
  if (known.length <= 1) return known[0]?.redPossession ?? null;
  const weighted = known.reduce((sum, { redPossession, score }) => sum + (redPossession ?? 0) * score.time, 0);
  return weighted / (known.reduce((sum, { score }) => sum + score.time, 0) || 1);
}
