import { type BySide, opponentOf, type Side, sideName } from "../../engine/team.ts";
import type { Clock } from "../../storage/clock.ts";
import type { Player } from "../player.ts";
import type { Standing, statsTeams } from "./stats-teams.ts";

/** A starter who is off the pitch by his own act for this long, in all, has quit. */
export const GRACE_SECONDS = 15;
/** A side that was a man short for more than this share of the match loses half as much. */
const SHORT_SHARE = 1 / 4;

export type Seats = ReadonlyMap<Player, Side>;

interface Attendee {
  readonly standing: Standing;
  player: Player;
  side: Side;
  hasPressedKey: boolean;
  /** He is off, or about to be, by a rule of the room. */
  isExcused: boolean;
  /** By the room's clock; null unless he is off by his own act. */
  offSince: number | null;
  msOff: number;
  /** Seconds of play in which he was on the pitch and his side was short. */
  secondsShort: number;
  /** He removed a team-mate himself, so playing short is no excuse. */
  hasShortenedSide: boolean;
}

/** Who plays for how long, and what it means for his result when he goes. People are known by their identity. */
export class Attendance {
  readonly #tally: statsTeams;
  readonly #clock: Clock;
  readonly #fullSide: number;
  readonly #attendees = new Map<string, Attendee>();
  #countedUntil: number;

  /** @param time Seconds of play that the tally holds already. */
  constructor(tally: statsTeams, clock: Clock, fullSide: number, time = 0) {
    this.#countedUntil = time;
    this.#tally = tally;
    this.#clock = clock;
    this.#fullSide = fullSide;
  }

  /** Only starters are rated, have their side's result however little they play, and can quit. */
  start(seats: Seats, isRated: (player: Player) => boolean): void {
    for (const [player, side] of seats) {
      Object.assign(this.#enter(player, side).standing, { isStarter: true, isRated: isRated(player) });
    }
  }

  /** @param time Seconds of play so far. */
  follow(seats: Seats, time: number): void {
    this.#countPlaytime(time);
    const seated = new Set([...seats].map(([player, side]) => this.#enter(player, side)));
    for (const attendee of this.#onPitch()) if (!seated.has(attendee)) this.#leave(attendee);
  }

  close(time: number): void {
    for (const attendee of this.#attendees.values()) {
      this.#settle(attendee);
      attendee.standing.wasShortHanded = !attendee.hasShortenedSide && attendee.secondsShort > time * SHORT_SHARE;
    }
  }

  noteKey({ identity }: Player): void {
    const attendee = this.#attendees.get(identity);
    if (attendee) attendee.hasPressedKey = true;
  }

  /** The room is taking him off, which is not quitting: he keeps his side's result. */
  excuse({ identity }: Player): void {
    const attendee = this.#attendees.get(identity);
    if (attendee?.standing.isOnPitch) attendee.isExcused = true;
  }

  /** He is being moved across, or removed by staff. It does not undo a loss that he has by quitting. */
  denyResult(player: Player): void {
    const attendee = this.#attendees.get(player.identity);
    if (attendee) attendee.standing.verdict = this.#settle(attendee) ?? "none";
  }

  /** Staff who are playing gain nothing by removing others: no win that they did not have, and no cheaper loss. */
  noteRemoval(by: Player, target: Player, leader: Side | null): void {
    const [staff, removed] = [by, target].map(({ identity }) => this.#attendees.get(identity));
    if (!staff || !removed?.standing.isOnPitch) return;
    if (staff.side === removed.side) staff.hasShortenedSide = true;
    else if (leader !== staff.side) staff.standing.mayWin = false;
  }

  /** The side that he last played for. */
  sideOf({ identity }: Player): Side | null {
    return this.#attendees.get(identity)?.side ?? null;
  }

  /** His side, as long as his result depends on how it does. */
  stakeOf({ identity }: Player): Side | null {
    const attendee = this.#attendees.get(identity);
    return attendee && this.#settle(attendee) === null ? attendee.side : null;
  }

  isStarter({ identity }: Player): boolean {
    return this.#attendees.get(identity)?.standing.isStarter ?? false;
  }

  /** Whether he is behind or has quit. Stepping off the pitch first does not change that. */
  isLosing({ identity }: Player, leader: Side | null): boolean {
    const attendee = this.#attendees.get(identity);
    if (!attendee) return false;
    const verdict = this.#settle(attendee);
    const isPlaying = attendee.standing.isOnPitch || verdict === null;
    return verdict === "loss" || (isPlaying && leader === opponentOf(attendee.side));
  }

  /** Whether a starter of this side is off through nobody's fault but the room's, or its voters'. */
  lacksExcusedStarter(side: Side): boolean {
    return [...this.#attendees.values()].some(
      (it) => it.side === side && it.isExcused && it.standing.isStarter && it.standing.verdict === null,
    );
  }

  #onPitch(): Attendee[] {
    return [...this.#attendees.values()].filter(({ standing }) => standing.isOnPitch);
  }

  #enter(player: Player, side: Side): Attendee {
    const standing = this.#tally.addPlayer(player, side);
    const attendee = this.#attendees.get(player.identity) ?? newAttendee(player, side, standing);
    this.#attendees.set(player.identity, attendee);
    this.#settle(attendee);
    if (attendee.offSince !== null) attendee.msOff += this.#clock.now() - attendee.offSince;
    standing.isOnPitch = true;
    return Object.assign(attendee, { player, side, isExcused: false, offSince: null });
  }

  #leave(attendee: Attendee): void {
    const { standing, isExcused, hasPressedKey } = attendee;
    standing.isOnPitch = false;
    if (isExcused || !standing.isStarter) return;
    if (hasPressedKey) attendee.offSince = this.#clock.now();
    else standing.verdict ??= "none";
  }

  #settle({ standing, offSince, msOff }: Attendee): Standing["verdict"] {
    const inAll = msOff + (offSince === null ? 0 : this.#clock.now() - offSince);
    if (inAll >= GRACE_SECONDS * 1000) standing.verdict ??= "loss";
    return standing.verdict;
  }

  #countPlaytime(time: number): void {
    const seconds = Math.max(0, time - this.#countedUntil);
    this.#countedUntil += seconds;
    const onPitch = this.#onPitch();
    const sizes: BySide<number> = { red: 0, blue: 0 };
    for (const { side } of onPitch) sizes[sideName(side)]++;
    for (const attendee of onPitch) {
      this.#tally.addPlaytime(attendee.player.id, seconds);
      if (sizes[sideName(attendee.side)] < this.#fullSide) attendee.secondsShort += seconds;
    }
  }
}

function newAttendee(player: Player, side: Side, standing: Standing): Attendee {
  standing.isRated = false;
  const flags = { hasPressedKey: false, isExcused: false, hasShortenedSide: false };
  return { standing, player, side, ...flags, offSince: null, msOff: 0, secondsShort: 0 };
}
