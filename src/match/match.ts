import type { Text } from "../chat/language.ts";
import { showMessage } from "../chat/show-message.ts";
import { BLUE, type BySide, opponentOf, RED, SIDES, type Side, sideName } from "../engine/team.ts";
import type { Player } from "../room/player.ts";
import type { Room } from "../room/room.ts";
import type { Sport } from "../stats/match-record.ts";
import type { Cancel } from "../storage/clock.ts";
import { statsTeams } from "./stats-teams.ts";

/** A player who is back this soon has not quit. */
const GRACE_SECONDS = 15;
/** Before this much play nobody forfeits, and a goalless match is not worth keeping. */
const SECONDS_TO_MATTER = 60;

export interface Outcome {
  winner: Side | null;
  forfeit: boolean;
}

/** A seat that was left, and whose leaver may still come back. */
interface Absence {
  player: Player;
  side: Side;
  quitWhileBehind: boolean;
  isFilled: boolean;
  cancel: Cancel;
}

export const leaderOf = ({ red, blue }: BySide<number>): Side | null => (red === blue ? null : red > blue ? RED : BLUE);

/** Who plays for how long, and what it means when someone goes. */
export class Match {
  readonly tally: statsTeams;
  /** Whether it goes into the store at all. */
  readonly counts: boolean;
  readonly #room: Room;
  /** Ends the game early; with null, as if it had never been. */
  readonly #endEarly: (outcome: Outcome | null) => void;
  readonly #absences = new Map<string, Absence>();
  readonly #excused = new Set<number>();
  /** The side that the room first moved a player to, by his identity. */
  readonly #standIns = new Map<string, Side>();
  #seats = new Map<Player, Side>();
  #countedUntil = 0;

  constructor(room: Room, sport: Sport, endEarly: (outcome: Outcome | null) => void) {
    this.#room = room;
    this.#endEarly = endEarly;
    const isFull = room.lineUp.isGameMax();
    this.counts = isFull || room.settings.countSmallMatches;
    this.tally = new statsTeams(isFull && sport === "football");
    this.followLineUp([]);
  }

  get isWorthKeeping(): boolean {
    const { red, blue, time } = this.#room.scores();
    return red + blue > 0 || time >= SECONDS_TO_MATTER;
  }

  /** He is about to lose his seat by someone else's doing, which is not quitting. */
  excuse(id: number): void {
    this.#excused.add(id);
  }

  followLineUp(movedAcross: readonly number[]): void {
    const seats = new Map(SIDES.flatMap((side) => this.#room.playersOn(side).map((player) => [player, side] as const)));
    this.#countPlaytime();
    for (const [player, side] of this.#seats) if (!seats.has(player)) this.#noteAbsence(player, side);
    for (const [player, side] of seats) {
      this.tally.addPlayer(player, side);
      if (movedAcross.includes(player.id)) this.#noteStandIn(player, side);
      if (this.#seats.get(player) !== side) this.#fillSeat(player, side);
    }
    this.#seats = seats;
    this.#excused.clear();
  }

  /** The side that a player left a moment ago. */
  sideLeftBy(player: Player): Side | null {
    return this.#absences.get(player.identity)?.side ?? null;
  }

  /** Someone whom the room moved to this side, and who is still there. */
  standInOn(side: Side): Player | undefined {
    return this.#room.playersOn(side).find(({ identity }) => this.#standIns.get(identity) === side);
  }

  /** Whoever is still away at the whistle has quit, even if he went in the whistle's own batch of ticks. */
  close(): void {
    this.followLineUp([]);
    for (const absence of this.#absences.values()) this.#settle(absence);
  }

  #countPlaytime(): void {
    const time = Math.max(this.#room.scores().time, this.#countedUntil);
    for (const { id } of this.#seats.keys()) this.tally.addPlaytime(id, time - this.#countedUntil);
    this.#countedUntil = time;
  }

  #noteAbsence(player: Player, side: Side): void {
    const isExcused = this.#excused.has(player.id) || this.#standIns.has(player.identity);
    const absence: Absence = {
      player,
      side,
      quitWhileBehind: !isExcused && leaderOf(this.#room.scores()) === opponentOf(side),
      isFilled: false,
      cancel: this.#room.clock.after(GRACE_SECONDS * 1000, () => this.#endGrace(absence)),
    };
    this.#absences.get(player.identity)?.cancel();
    this.#absences.set(player.identity, absence);
  }

  #noteStandIn({ id, identity }: Player, side: Side): void {
    this.tally.markMovedAcross(id);
    if (!this.#standIns.has(identity)) this.#standIns.set(identity, side);
  }

  /** An opponent who was moved across fills nobody's seat: that would put his own side's win at risk. */
  #fillSeat({ identity }: Player, side: Side): void {
    if (this.#standIns.has(identity)) return;
    const empty = [...this.#absences.values()].filter((absence) => absence.side === side && !absence.isFilled);
    const seat = empty.find(({ player }) => player.identity === identity) ?? empty[0];
    if (seat) seat.isFilled = true;
  }

  /** Returns whether it has cost him the match. Looking in and going again is not coming back. */
  #settle({ player, quitWhileBehind, cancel }: Absence): boolean {
    cancel();
    this.#absences.delete(player.identity);
    const hasLost = quitWhileBehind && !this.#room.activePlayers().some(({ identity }) => identity === player.identity);
    if (hasLost) this.tally.addDefeatTo(player.id);
    return hasLost;
  }

  #endGrace(absence: Absence): void {
    const { side, isFilled } = absence;
    const leftSideShort = this.#settle(absence) && !isFilled && !this.#room.lineUp.isGameMax();
    if (leftSideShort && this.#room.scores().time >= SECONDS_TO_MATTER) {
      this.#endEarly({ winner: opponentOf(side), forfeit: true });
      return;
    }
    if (leftSideShort && this.tally.isGameMax) {
      this.tally.setFalseIsGameMax();
      this.#tell((m) => m.match.nowUnrated(m.sides[sideName(side)]));
    }
    if (this.#absences.size === 0) this.#endIfDeserted();
  }

  #endIfDeserted(): void {
    const emptySides = SIDES.filter((side) => this.#room.lineUp.sizeOf(side) === 0).length;
    if (emptySides === 0) return;
    if (!this.isWorthKeeping) this.#endEarly(null);
    else if (emptySides === SIDES.length) this.#endEarly({ winner: leaderOf(this.#room.scores()), forfeit: false });
    else this.#tell((m) => m.match.playOnAlone);
  }

  #tell(text: Text): void {
    showMessage(this.#room, text, { tone: "warning" });
  }
}
