import type { Text } from "../chat/language.ts";
import { showMessage } from "../chat/show-message.ts";
import { BLUE, type BySide, opponentOf, RED, SIDES, type Side, sideName } from "../engine/team.ts";
import type { Cancel } from "../hosts/clock.ts";
import type { Player } from "../room/player.ts";
import type { Room } from "../room/room.ts";
import type { Sport } from "../stats/match-record.ts";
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
  /** How many the side had with him. */
  strength: number;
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
  readonly #movedAcross = new Set<number>();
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
    for (const [player, side] of seats) this.tally.addPlayer(player, side);
    for (const player of this.#room.activePlayers()) this.#forgetAbsence(player);
    for (const id of movedAcross) {
      this.tally.markMovedAcross(id);
      this.#movedAcross.add(id);
    }
    this.#seats = seats;
    this.#excused.clear();
  }

  /** The side that a player left a moment ago. */
  sideLeftBy(player: Player): Side | null {
    return this.#absences.get(player.identity)?.side ?? null;
  }

  /** Whoever is still away at the whistle has quit. */
  close(): void {
    this.#countPlaytime();
    for (const absence of this.#absences.values()) this.#settle(absence);
  }

  #countPlaytime(): void {
    const time = Math.max(this.#room.scores().time, this.#countedUntil);
    for (const { id } of this.#seats.keys()) this.tally.addPlaytime(id, time - this.#countedUntil);
    this.#countedUntil = time;
  }

  #noteAbsence(player: Player, side: Side): void {
    const absence: Absence = {
      player,
      side,
      quitWhileBehind: !this.#excused.has(player.id) && leaderOf(this.#room.scores()) === opponentOf(side),
      strength: this.#strengthOf(side),
      cancel: this.#room.clock.after(GRACE_SECONDS * 1000, () => this.#endGrace(absence)),
    };
    this.#absences.set(player.identity, absence);
  }

  #forgetAbsence({ identity }: Player): void {
    this.#absences.get(identity)?.cancel();
    this.#absences.delete(identity);
  }

  #settle({ player, quitWhileBehind }: Absence): void {
    this.#forgetAbsence(player);
    if (quitWhileBehind) this.tally.addDefeatTo(player.id);
  }

  /** An opponent who was moved across does not fill a quitter's seat: that would put his own side's win at risk. */
  #strengthOf(side: Side): number {
    return [...this.#seats].filter(([{ id }, seat]) => seat === side && !this.#movedAcross.has(id)).length;
  }

  #endGrace(absence: Absence): void {
    this.#settle(absence);
    const { side, quitWhileBehind, strength } = absence;
    const scores = this.#room.scores();
    const leftSideShort = quitWhileBehind && this.#strengthOf(side) < strength;
    if (leftSideShort && scores.time >= SECONDS_TO_MATTER) {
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
