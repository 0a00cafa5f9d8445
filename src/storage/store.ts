import type { Category, Totals } from "../stats/counters.ts";
import type { MatchRecord } from "../stats/match-record.ts";
import type { Access, AccessChange, LogEntry } from "./access.ts";

/** One auth's stats, summed over every origin. */
export interface PlayerSummary extends Totals {
  auth: string;
  name: string;
  /** The whole number that players are shown. */
  rating: number;
  /** The openskill estimate behind it. */
  skill: { mu: number; sigma: number };
  /** Rated matches still to play before the rating is ranked. */
  placementLeft: number;
  /** Football wins in a row: now, and at best. */
  streak: number;
  bestStreak: number;
}

export interface RatingChange {
  auth: string;
  before: number;
  after: number;
  placementLeft: number;
}

export interface StoredMatch extends MatchRecord {
  ratingChanges: RatingChange[];
}

/** A week starts on Monday, 00:00 UTC. The week's `rating` board ranks the points gained in it. */
export type Period = "all" | "week";

export interface Standing {
  /** Equal values share a rank. */
  rank: number;
  auth: string;
  name: string;
  value: number;
}

export interface BoardQuery {
  category: Category;
  period: Period;
  limit: number;
  offset?: number;
}

export interface ImportOptions {
  dryRun?: boolean;
  /** Names another script's dump: a later dump of the same name replaces it, one of another name adds to it. */
  source?: string;
  /** Brings in roles and bans too. */
  access?: boolean;
  onProgress?: (done: number, total: number) => void;
}

export interface ImportReport {
  added: number;
  updated: number;
  unchanged: number;
  skipped: { key: string; reason: string }[];
}

export interface ReplayInfo {
  matchId: string;
  bytes: number;
}

/** What every back end promises. No call holds the calling thread for longer than a frame. */
export interface Store {
  /** Salts the hashes of addresses. Rooms that share the store share it, and it is never exported. */
  readonly salt: string;
  /** What the admin should hear at start: records set aside or adopted, other scripts' stats that could come in. */
  readonly notices: readonly string[];

  /** Whole or absent, and harmless to repeat. Resolves once the match is safe from a crash. */
  commitMatch(match: MatchRecord): Promise<RatingChange[]>;
  /** Keeps a known player's name current and marks him as recently seen. */
  noteVisit(auth: string, name: string): Promise<void>;
  player(auth: string): Promise<PlayerSummary | null>;
  /** Players whose name starts with the text, in any letter case; whole-name matches come first. */
  findPlayers(text: string, limit: number): Promise<PlayerSummary[]>;
  playerCount(): Promise<number>;
  /** Leaves out zeros, and ratings still in placement. */
  leaderboard(query: BoardQuery): Promise<Standing[]>;
  /** Null if he is not on that board. */
  rank(auth: string, category: Category, period: Period): Promise<(Standing & { of: number }) | null>;
  /** Newest first; with an auth, only his. */
  matches(limit: number, auth?: string): Promise<StoredMatch[]>;

  access(): Promise<Access>;
  changeAccess(change: AccessChange): Promise<void>;
  /** Calls back when another room, or an import, has changed roles or sanctions. */
  onAccessChange(listener: () => void): void;
  appendLog(entry: LogEntry): Promise<void>;
  /** Newest first. */
  log(limit: number): Promise<LogEntry[]>;

  /** Only the latest replays are kept, under a size cap. */
  saveReplay(matchId: string, replay: Uint8Array): Promise<void>;
  replays(): Promise<ReplayInfo[]>;
  replay(matchId: string): Promise<Uint8Array | null>;

  exportStats(): Promise<string>;
  /** Rejects, changing nothing, if the text is no known format. */
  importStats(text: string, options?: ImportOptions): Promise<ImportReport>;
  /** Finishes pending writes first. */
  close(): Promise<void>;
}
