import type { Side } from "../engine/team.ts";
import type { statsTeams } from "../match/stats-teams.ts";
import type { Field } from "../room/field.ts";
import type { HostPlayer } from "../room/host-api.ts";
import type { Room } from "../room/room.ts";
import type { MatchRecord, Sport } from "../stats/match-record.ts";

/** Where the host's game stands. After a goal comes the celebration, then the next kick-off or the victory screen. */
export type Phase = "kickOff" | "play" | "celebration" | "over";

/** What differs between the things that can be played. Seats, limits, quitting and saving are the room's. */
export interface Mode {
  sport: Sport;
  /** The stadium to load, given the football stadium that is due. Null leaves the one that an admin loaded. */
  field(due: Field | null, room: Room): Field | null;
  /** Called as the host starts a game. */
  start(table: Table): Play;
}

export interface Table {
  room: Room;
  /** Null if the geometry is unknown. */
  field: Field | null;
  /** Practice has one too, which is thrown away. */
  tally: statsTeams;
}

export type Analysis = Pick<MatchRecord, "redPossession" | "shots" | "pitch">;

/** One game of a mode. */
export interface Play {
  /** Runs before each tick's physics, sixty times a second: keep it cheap. */
  tick?(phase: Phase): void;
  /** Runs once after each batch of ticks, when the host's numbers are fresh and a call lands at once. */
  afterTicks?(count: number, phase: Phase): void;
  kick?(player: HostPlayer): void;
  goal?(side: Side): void;
  positionsReset?(): void;
  /** The host has moved, added or removed a player. */
  seatsChanged?(): void;
  /** While true the kick-off is not nudged. */
  holdsKickOff?(): boolean;
  /** False while a player has nothing useful to do, so that he is not taken for idle. */
  couldMove?(id: number): boolean;
  /** The match counts and is ending: the last chance to add to the tally. */
  finish?(): Analysis;
  /** The host's game has stopped, for whatever reason: cancel timers, and undo what outlasts a game. */
  stop?(): void;
}
