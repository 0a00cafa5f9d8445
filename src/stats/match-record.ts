import type { BySide, Side } from "../engine/team.ts";
import type { Earned } from "./counters.ts";

export type Sport = "football" | "flag";
export type Result = "win" | "draw" | "loss";

/** One person's part in a match. An auth stands in at most one line. */
export interface MatchLine {
  /** Null for a player of whom nothing is saved. */
  auth: string | null;
  name: string;
  side: Side;
  /** Null if he played too little for the game to count. Who quit while behind has a loss, even if his side won. */
  result: Result | null;
  /** Whether his rating moves, if the match is rated at all. */
  rated: boolean;
  earned: Partial<Record<Earned, number>>;
}

export interface Shot {
  /** Where it was struck, in stadium units. */
  x: number;
  y: number;
  side: Side;
  name: string;
  scored: boolean;
}

/** A finished match: all that one commit adds to the store. */
export interface MatchRecord {
  id: string;
  /** Milliseconds since 1970. */
  endedAt: number;
  sport: Sport;
  stadium: string;
  seconds: number;
  score: BySide<number>;
  winner: Side | null;
  forfeit: boolean;
  rated: boolean;
  /** Red's share from 0 to 1; null if nobody touched a ball. */
  redPossession: number | null;
  lines: MatchLine[];
  shots: Shot[];
  /** Half the pitch's extent, for drawing the shots; null if the geometry was unknown. */
  pitch: { width: number; height: number } | null;
}
