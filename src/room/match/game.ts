// Modes, games and matches, as plugins see them.
import type { BySide, Side } from "../../engine/team.ts";
import type { MatchRecord } from "../../stats/match-record.ts";
import type { Score } from "../chat/figures.ts";
import type { Text } from "../chat/texts.ts";
import type { Field } from "../field.ts";
import type { HostPlayer, HostScores } from "../host-api.ts";
import type { Player } from "../player.ts";
import type { SavedTally, statsTeams } from "./stats-teams.ts";

/** Where the host's game stands. After a goal comes the celebration, then the next kick-off or the victory screen. */
export type Phase = "kickOff" | "play" | "celebration" | "over";

/** Something that can be played. Seats, limits, quitting and saving are the room's. */
export interface Mode {
  /** "football" brings goal credit, its stats and the rating. Any other sport keeps its results apart. */
  sport: string;
  /** The stadium to load, given the one that is due. Null leaves the one that an admin loaded. */
  field?(due: Field | null): Field | null;
  /** Called as the host starts a game. */
  start?(game: Game): Play | undefined;
  /** Said at a match's kick-off in place of what it counts for. `sides` is as in "3v3". */
  kickOffText?(sides: string): Text | undefined;
}

/** When a game ends. Zero is no limit. */
export interface Limits {
  goals: number;
  seconds: number;
  /** Without it, a game that is level when the time is up goes on to the next goal. */
  allowsDraw: boolean;
  /**
   * A mode that adds time counts in it. Give the same one to a game that takes up an interrupted game, and the count
   * goes on. Once `seconds` have been added, they are yours to include in the limit.
   */
  addedTime?: { ticksLost: number; seconds: number | null };
}

export interface GamePlan {
  readonly mode: Mode;
  /** Null if the geometry is unknown. */
  field: Field | null;
  /** Null leaves the end to the host, by the limits in its menu. With these the room keeps the time. */
  limits: Limits | null;
  /** One player is alone, and nothing counts. */
  readonly isPractice: boolean;
  /** The match may need a bot to even its sides. One can play if `field` gets `botDiscs`. */
  readonly wantsBot: boolean;
}

/** A bot that plays on one of the stadium's discs. */
export interface DiscPlayer {
  /** Minus its disc's number, so that it is no player's. */
  id: number;
  disc: number;
  side: Side;
  name: string;
}

/** One game on the host, from its start to its stop. Its sides are the host's red and blue. */
export interface Game extends Readonly<GamePlan> {
  /** Null in practice. */
  readonly match: Match | null;
  readonly phase: Phase;
  readonly isOver: boolean;
  readonly isPaused: boolean;
  /** The side that takes the present or the next kick-off. */
  readonly kickingOff: Side;
  readonly scores: HostScores;
  /** The side that bots should join just now. */
  readonly shortSide: Side | null;
  readonly bots: readonly DiscPlayer[];
  /** Whether a mode holds up the kick-off on purpose. */
  readonly isKickOffHeld: boolean;
  /** False while a player has nothing useful to do. */
  couldMove(id: number): boolean;
  setBots(bots: readonly DiscPlayer[]): void;
  /** Anyone who has played in this game, present or not. */
  playerOf(id: number | null): Player | null;
  /** The name of a player or a bot that has played in this game. */
  nameOf(id: number | null): string | null;
  /** Blows the whistle: the game ends at its score. */
  finish(): void;
}

export type Analysis = Pick<MatchRecord, "redPossession" | "shots" | "pitch">;

/** One plugin's part in one game. */
export interface Play {
  /** Runs before each tick's physics, sixty times a second: keep it cheap. */
  tick?(phase: Phase): void;
  /** Runs once after each batch of ticks, when the host's numbers are fresh and a call lands at once. */
  afterTicks?(count: number, phase: Phase): void;
  kick?(player: HostPlayer): void;
  goal?(side: Side): void;
  positionsReset?(): void;
  /** A player or a bot has come on, gone off or changed sides, or a side has become more or less short. */
  seatsChanged?(): void;
  /** While true the kick-off is not nudged. */
  holdsKickOff?(): boolean;
  /** False while a player has nothing useful to do, so that he is not taken for idle. */
  couldMove?(id: number): boolean;
  /** True from a goal that the mode gives until the host has counted it. The whistle of `limits` waits for that. */
  owesGoal?(): boolean;
  /** Asked once, when the time of `limits` is up: how many more seconds to play. */
  addedTime?(): number;
  /** The game is ending and belongs to a match: the last chance to add to the tally. */
  finish?(match: Match): Analysis | undefined;
  /** What `finish` would do just now, done to a copy of the match that is being saved. Change nothing else. */
  save?(copy: Match): Analysis | undefined;
  /** The host's game has stopped, for whatever reason: cancel timers, and undo what outlasts a game. */
  stop?(): void;
}

export interface Outcome {
  winner: Side | null;
  forfeit: boolean;
}

/** A game that has ended, turned round if the ends were changed. */
export interface Period extends Analysis {
  score: Score;
  stadium: string;
}

/** A match of several periods as plain JSON. It holds auths: keep it private. */
export interface SavedMatch {
  id: string;
  mode: string;
  teamSize: number;
  /** The last may have been cut short by the saving. */
  periods: Period[];
  tally: SavedTally;
}

/** One or more games with one result. Its sides are named by the colours that they had at first. */
export interface Match {
  readonly id: string;
  readonly tally: statsTeams;
  readonly isRated: boolean;
  /** A plugin opened it, and it lasts until he ends it. */
  readonly hasPeriods: boolean;
  /** Whether it goes into the store. */
  readonly counts: boolean;
  /** Over all its periods. */
  readonly score: Score;
  /** How many periods have ended. */
  readonly periodsPlayed: number;
  /** False while it is goalless and under a minute old. */
  readonly isWorthKeeping: boolean;
  /** Set it between periods: the side that began as red then plays as blue. */
  areEndsChanged: boolean;
  /** Added to its record: the set of matches that it belongs to, and the plugins' notes. */
  readonly extras: Pick<MatchRecord, "set" | "notes">;
  /** What the sides are called in goals and reports, if not Red and Blue. */
  sideNames: BySide<string> | null;
  /** The match's side that now wears this colour; or, which is the same, the colour that this side now wears. */
  sideOf(team: Side): Side;
  /** With no outcome it ends at its score; with null it counts for nothing, and the room is told why. */
  end(outcome?: Outcome | null, why?: Text): void;
  /** As it stands just now, for `room.openMatch` to take up. The running game goes on. */
  save(): SavedMatch;
}

/** A way of making teams. With nothing set, winners stay and the queue fills the seats. */
export interface TeamMode {
  /** Staff do everything: the room seats nobody, starts nothing and rates no match. */
  isManual?: boolean;
  /** The sides are split by rating before every match. */
  isBalanced?: boolean;
  /** Fills seats between two games. While it returns true it is still choosing, and the room waits. */
  pick?(): boolean;
}
