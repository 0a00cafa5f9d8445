import type { BySide, Side } from "../engine/team.ts";
import type { Tally } from "./counters.ts";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Only "football" is rated. Another sport's results are counted as `${sport}Games`, `${sport}Wins` and so on. */
export type Sport = string;
export type Result = "win" | "draw" | "loss";

/** One person's part in a match. An auth stands in at most one line. */
export interface MatchLine {
  /** Null for a player of whom nothing is saved. */
  auth: string | null;
  name: string;
  side: Side;
  /** Null if he played too little for the game to count. Who quit has a loss, even if his side won. */
  result: Result | null;
  /** Whether his rating moves, if the match is rated at all. */
  rated: boolean;
  earned: Tally;
  /** The strength of a side is that of its starters. With none marked, it is that of all who have a result. */
  isStarter?: true;
  isBot?: true;
  /** The part of a rated loss that he pays, from 0 to 1. */
  lossShare?: number;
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
  /** The games on the host that it was played in. Each has its own replay. */
  periods?: { score: BySide<number>; seconds: number }[];
  /** A named set of matches, such as a league, that has boards of its own. */
  set?: string;
  /** What plugins attach. */
  notes?: Record<string, Json>;
}

export interface RatingChange {
  auth: string;
  before: number;
  after: number;
  placementLeft: number;
}

export interface StoredMatch extends MatchRecord {
  /** As the players were told when it ended. */
  ratingChanges: RatingChange[];
}

/** A match as the ledger holds it. */
export interface LedgerMatch extends StoredMatch {
  /** Its place in time: `endedAt`, or just after the ledger's latest entry if a clock was wrong. */
  order: number;
  /** The id of the store that first saved it. Format 1 has none: its matches are inside the opening balances. */
  origin?: string;
  /** Each line's mu and sigma before a rated match. With them, a rating follows from its owner's matches alone. */
  skills?: [mu: number, sigma: number][];
}

export const authsIn = ({ lines }: MatchRecord): string[] => lines.flatMap(({ auth }) => auth ?? []);
