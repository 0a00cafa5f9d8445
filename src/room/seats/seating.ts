import { shuffled } from "../../engine/random.ts";
import { BLUE, opponentOf, RED, SIDES, type Side, SPECTATORS, type Team } from "../../engine/team.ts";
import { NEWCOMER_SKILL } from "../../stats/rating.ts";
import type { TeamMode } from "../match/game.ts";
import type { LiveMatch } from "../match/live-match.ts";
import { messages, sideText } from "../messages.ts";
import type { Parts } from "../parts.ts";
import type { Player } from "../player.ts";
import { fairestSplit } from "./fair-split.ts";
import { Queue } from "./queue.ts";
import { Rotation } from "./rotation.ts";
import { type SeatLimits, type SeatRefusal, Substitutions } from "./substitutions.ts";

type SeatingParts = Omit<Parts, "host" | "store" | "guard">;

const MANUAL: TeamMode = { isManual: true };

/** The line-up from one match to the next. It only ever edits the `GameRoom`; the host is brought in line afterwards. */
export class Seating {
  readonly teamModes = new Map<string, TeamMode>();
  readonly queue: Queue;
  readonly rotation: Rotation;
  /** From a match's kick-off until the host has stopped it. */
  substitutions: Substitutions | null = null;
  isPicking = false;
  readonly #parts: SeatingParts;
  /** Null unless staff have arranged the sides: then how far they may differ. */
  #gapByHand: number | null = null;
  /** A match keeps its way of seating to its end, whatever is chosen meanwhile. */
  #modeOfMatch: TeamMode | null = null;
  /** One side of the last match, if nobody was waiting when it ended. */
  #formerSide: Player[] | null = null;

  constructor(parts: SeatingParts) {
    this.#parts = parts;
    this.queue = new Queue(parts);
    this.rotation = new Rotation(parts);
  }

  get teamMode(): TeamMode {
    return this.#modeOfMatch ?? this.teamModes.get(this.#parts.choices.teams) ?? {};
  }

  get isManual(): boolean {
    return this.teamMode.isManual ?? false;
  }

  /** A newcomer keeps the seat that the line-up gives him only where no other rule has a say. */
  add(player: Player): void {
    const { lineUp } = this.#parts;
    const mustQueue = this.substitutions || this.isPicking || this.isManual || this.queue.waiting.length > 0;
    lineUp.addPlayer(player.id);
    if (mustQueue || this.queue.isResting(player)) lineUp.movePlayer(player.id, SPECTATORS);
  }

  /** Fills the seats while no match is on. */
  fillBetweenMatches(isGameRunning: boolean): void {
    const { lineUp, choices, settings } = this.#parts;
    const isResized = !isGameRunning && !this.#modeOfMatch && lineUp.max_players !== choices.teamSize;
    if (isResized) lineUp.max_players = choices.teamSize;
    this.isPicking = false;
    if (this.isManual) return;
    if (isResized || lineUp.seated.length < 2) this.#gapByHand = null;
    if (this.#gapByHand === null) lineUp.trimSides();
    this.isPicking = !isGameRunning && (this.teamMode.pick?.() ?? false);
    if (this.isPicking) return;
    this.#fill();
    if (settings.oddPlayer === "waits") this.benchOddPlayer();
  }

  /** Returns whether there was one. */
  benchOddPlayer(): boolean {
    const { lineUp } = this.#parts;
    if (lineUp.gap !== 1 || lineUp.seated.length < 3 || this.#gapByHand) return false;
    const larger = lineUp.playersOf(opponentOf(lineUp.smallerSide));
    lineUp.queueFirst(larger[larger.length - 1]);
    return true;
  }

  /** A game is about to start, whatever the captains still had to choose. */
  closePicks(): void {
    const { lineUp } = this.#parts;
    this.isPicking = false;
    if (SIDES.some((side) => lineUp.sizeOf(side) === 0)) this.#gapByHand = null;
    this.#fill();
  }

  /** The last word on who plays with whom. */
  splitSides(): void {
    const seated = this.#parts.seated();
    if (this.#gapByHand === null) {
      if (seated.length > 2 && (this.#formerSide || this.teamMode.isBalanced)) this.#splitByRating(seated);
      for (const player of seated) this.#grantWish(player);
    }
    for (const player of seated) player.wish = null;
    this.#formerSide = null;
  }

  matchStarted(match: LiveMatch, limits: SeatLimits): void {
    this.#modeOfMatch = this.teamMode;
    if (!match.terms.isManual) this.substitutions = new Substitutions(this.#parts, this.queue, match, limits);
  }

  matchOpened(): void {
    this.#modeOfMatch = MANUAL;
    this.substitutions = null;
  }

  matchEnded({ hasPeriods }: LiveMatch): void {
    if (hasPeriods) this.#gapByHand = null;
    this.#modeOfMatch = null;
  }

  /** A game that counted for nothing leaves the sides as they are. */
  gameStopped(): void {
    const { playersOn, choices } = this.#parts;
    const { readyCount } = this.queue;
    const leavesOneOut = this.substitutions?.limits.oddPlayer === "waits" && readyCount % 2 === 1;
    const hasQueue = readyCount > 2 * choices.teamSize || leavesOneOut;
    this.substitutions = null;
    if (!this.rotation.turn(hasQueue && !this.isManual)) return;
    this.#gapByHand = null;
    this.#formerSide = hasQueue ? null : playersOn(RED);
  }

  /** Moves him at once, or holds his wish for the next match and says why. */
  request(player: Player, side: Side): SeatRefusal | null {
    this.queue.setAway(player, false);
    const refusal = this.#parts.lineUp.teamOf(player.id) === side ? null : this.#tryMove(player, side);
    player.wish = refusal ? side : null;
    this.#parts.refresh();
    return refusal;
  }

  /** A move by staff, which stands until the match is over even if it leaves the sides uneven. */
  place(player: Player, team: Team): void {
    const { lineUp, say } = this.#parts;
    const goesAway = team === SPECTATORS && !this.isManual;
    this.queue.setAway(player, goesAway);
    if (goesAway) say(messages.nowAway(), { to: player });
    else lineUp.movePlayer(player.id, team);
    if (team === SPECTATORS) return;
    this.#gapByHand = lineUp.gap;
    this.substitutions?.keepGapByHand();
  }

  /** Everyone on the pitch who is not among these goes to blue. */
  setSidesByHand(red: readonly Player[]): void {
    this.#setSides(red);
    this.#gapByHand = this.#parts.lineUp.gap;
  }

  #fill(): void {
    const { lineUp } = this.#parts;
    lineUp.movePlayerIfNeeded(this.queue.isUnready, this.#gapByHand ?? 1);
    this.#gapByHand &&= Math.min(this.#gapByHand, lineUp.gap);
  }

  /** With an odd number the colours take turns to be short, and the empty seat weighs as much as a newcomer. */
  #splitByRating(seated: readonly Player[]): void {
    const former = this.#formerSide;
    const shortSide = former && former.length * 2 > seated.length ? RED : BLUE;
    const standIn = seated.length % 2 === 1 ? [{ skill: NEWCOMER_SKILL, wish: shortSide } as const] : [];
    const contenders = [...standIn, ...(former ? shuffled(seated, this.#parts.random) : seated)];
    const formerSide = former ? [...former, ...(shortSide === BLUE ? standIn : [])] : [];
    const red = fairestSplit(contenders, Math.ceil(seated.length / 2), formerSide);
    this.#setSides(seated.filter((player) => red.includes(player)));
  }

  #setSides(red: readonly Player[]): void {
    const { lineUp } = this.#parts;
    for (const id of lineUp.seated) lineUp.movePlayer(id, red.some((player) => player.id === id) ? RED : BLUE);
  }

  #tryMove(player: Player, side: Side): SeatRefusal | null {
    const { lineUp } = this.#parts;
    const opponentsLeft = lineUp.sizeOf(opponentOf(side)) - Number(lineUp.teamOf(player.id) === opponentOf(side));
    if (this.queue.isResting(player)) return "resting";
    if (this.substitutions) return this.substitutions.request(player, side);
    if (this.isPicking) return "pickOpen";
    if (lineUp.freeSeats(side) === 0) return "sideFull";
    if (lineUp.sizeOf(side) > opponentsLeft) return "wouldBeUneven";
    lineUp.movePlayer(player.id, side);
    return null;
  }

  /** With others waiting, the winners have earned their places together, and no wish may split them. */
  #grantWish(player: Player): void {
    const { lineUp, playersOn, say } = this.#parts;
    const { wish } = player;
    if (wish === null || lineUp.teamOf(player.id) === wish) return;
    const refusal = this.#tryMove(player, wish);
    if (!refusal) return;
    const hasEarnedPlace = (it: Player): boolean => this.rotation.holds(it) && this.queue.waiting.length > 0;
    const movable = playersOn(wish).filter((it) => it.wish !== wish && !hasEarnedPlace(it));
    const partner = movable.find((it) => it.wish !== null) ?? movable.at(-1);
    if (!partner) {
      say(messages.wishDenied({ side: sideText(wish) }), { to: player });
      return;
    }
    lineUp.movePlayer(partner.id, opponentOf(wish));
    lineUp.movePlayer(player.id, wish);
  }
}
