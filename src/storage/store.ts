import type { Season } from "../stats/amendments.ts";
import type { Json, MatchRecord, RatingChange, StoredMatch } from "../stats/match-record.ts";
import type { PlayerSummary } from "../stats/summary.ts";
import type { Access, AccessChange, LogEntry, RoleGrant } from "./access.ts";
import type { Notice } from "./notices.ts";

export type { Json, Notice, PlayerSummary, RatingChange, StoredMatch };

/**
 * A week starts on Monday, 00:00 UTC. "season" is the running one, and all time while none has begun.
 * The `rating` board of a week or a set ranks the points gained in it.
 */
export type Period = "all" | "week" | "season" | { season: string } | { set: string };

export interface Standing {
  /** Equal values share a rank. */
  rank: number;
  auth: string;
  name: string;
  value: number;
}

export interface BoardQuery {
  /** "rating", "bestStreak" or the id of any stat. */
  category: string;
  period: Period;
  limit: number;
  offset?: number;
}

export interface MatchQuery {
  /** Only this player's, or only this set's. */
  auth?: string;
  set?: string;
  /** The id of the last match of the page before. */
  before?: string;
}

/** What an owner can do to the ledger. `merge` and `erase` take auths, and `void` the id of a match. */
export type AmendRequest =
  { season: string } | { void: string } | { merge: string; into: string } | { erase: string } | { removeDump: string };

export interface Overview {
  players: number;
  matches: number;
  /** The id of every stat that anybody has earned. */
  stats: string[];
  /** Oldest first. */
  seasons: Season[];
  dumps: { source: string; players: number }[];
  /** When an export last ran to its end. */
  exportedAt: number | null;
  /** False if the browser refused to keep the store safe from its own clean-ups. */
  isPersistent: boolean;
}

/** An export or a dump. An import reads it twice, so a stream is given as a function that opens it. */
export type ImportInput = string | Blob | { size: number; stream(): ReadableStream<Uint8Array> };

/** The job waits for it, and is called off if it throws. */
export type OnProgress = (done: number, total: number) => unknown;

export interface ImportOptions {
  dryRun?: boolean;
  /** Names another script's dump: a later dump of the same name replaces it, one of another name adds to it. */
  source?: string;
  /** Brings in roles and bans too. */
  access?: boolean;
  onProgress?: OnProgress;
}

export interface ImportReport {
  /** Players. */
  added: number;
  updated: number;
  unchanged: number;
  matches: { added: number; known: number };
  /** "replaces" if the store has an earlier copy of that dump, "adds" if it has other dumps of the same players. */
  dumps: { source: string; players: number; effect: "new" | "adds" | "replaces" }[];
  amendments: Record<"seasons" | "voids" | "merges" | "erasures" | "removedDumps", number>;
  /** The changes of access that the file brings. Without the option `access` they are left out. */
  access: { roles: RoleGrant[]; bans: number; lifts: number; isLeftOut: boolean };
  /** Plugins' values that change. */
  data: number;
  /** Fields of another script's records that are not read. */
  ignoredFields: string[];
  /** The first thousand, of `skippedCount`. */
  skipped: { key: string; reason: string }[];
  skippedCount: number;
}

export interface ReplayInfo {
  matchId: string;
  period: number;
  bytes: number;
}

/**
 * What every back end promises. No call holds the calling thread for longer than a frame.
 *
 * `commitMatch`, `changeAccess`, `appendLog` and `setData` resolve once the write is safe from a crash, and the
 * store keeps trying until it is. They reject only for bad input, or when the store closes without it.
 */
export interface Store {
  /** Salts the hashes of addresses. Rooms that share the store share it, and it is never exported. */
  readonly salt: string;
  /** What the admin should hear of the opening. */
  readonly notices: readonly Notice[];
  /** Hears of what happens later. */
  onNotice(listener: (notice: Notice) => void): void;
  overview(): Promise<Overview>;

  /** Whole or absent, and harmless to repeat. Gives no rating changes while the match waits in the outbox. */
  commitMatch(match: MatchRecord): Promise<RatingChange[]>;
  /** Rejects, changing nothing, if there is no such match, player or dump, or the season's name is taken. */
  amend(request: AmendRequest, options?: { dryRun?: boolean }): Promise<void>;
  /** Keeps a known player's name current and marks him as recently seen. */
  noteVisit(auth: string, name: string): Promise<void>;

  player(auth: string): Promise<PlayerSummary | null>;
  /** By what `publicIdOf` gives for his auth, or for one that was merged into his. */
  playerByPublicId(id: string): Promise<PlayerSummary | null>;
  /** Players with a word in their name that starts with the text, whatever its case and accents. Whole names first. */
  findPlayers(text: string, limit: number): Promise<PlayerSummary[]>;
  playerCount(): Promise<number>;
  /** In batches, by auth. */
  allPlayers(): AsyncIterable<PlayerSummary[]>;
  /** His matches as `matches` gives them, each with the auth of his line, which is another if it was merged since. */
  history(auth: string, limit: number, before?: string): Promise<{ match: StoredMatch; playedAs: string }[]>;
  /** Leaves out zeros, and ratings still in placement. */
  leaderboard(query: BoardQuery): Promise<Standing[]>;
  /** Null if he is not on that board. */
  rank(auth: string, category: string, period: Period): Promise<(Standing & { of: number }) | null>;
  /** Newest first, without the voided. A string is short for `{ auth }`. */
  matches(limit: number, query?: string | MatchQuery): Promise<StoredMatch[]>;
  match(id: string): Promise<(StoredMatch & { isVoid: boolean }) | null>;

  /** While the database is unreachable: the last seen, with this room's changes since. */
  access(): Promise<Access>;
  changeAccess(change: AccessChange): Promise<void>;
  /** Calls back when another room, an import or an erasure has changed roles or sanctions. */
  onAccessChange(listener: () => void): void;
  appendLog(entry: LogEntry): Promise<void>;
  /** Newest first. */
  log(limit: number): Promise<LogEntry[]>;

  /** A plugin's lasting data. While the database is unreachable, only private and waiting values can be read. */
  data(plugin: string, key: string): Promise<Json | undefined>;
  /** Null deletes. A private value is never exported. */
  setData(plugin: string, key: string, value: Json, options?: { isPrivate?: boolean }): Promise<void>;
  dataKeys(plugin: string, prefix?: string): Promise<string[]>;
  /** The same keys with their values, in one reading. */
  dataUnder(plugin: string, prefix?: string): Promise<[key: string, value: Json][]>;
  /** Calls back when another room, an import or an erasure has changed a plugin's data. */
  onDataChange(listener: (plugin: string) => void): void;

  /** Only the latest replays are kept, under a size cap. */
  saveReplay(matchId: string, replay: Uint8Array, period?: number): Promise<void>;
  /** Newest first. */
  replays(): Promise<ReplayInfo[]>;
  replay(matchId: string, period?: number): Promise<Uint8Array | null>;

  exportStats(): Promise<string>;
  /** The same text piece by piece, for a store too large for one string. */
  exportPieces(onProgress?: OnProgress): AsyncIterable<string>;
  /** The same text as a file, which a browser keeps outside the page's memory. */
  exportFile(onProgress?: OnProgress): Promise<Blob>;
  /** Rejects, changing nothing, if the input is no known format. */
  importStats(input: ImportInput, options?: ImportOptions): Promise<ImportReport>;
  /** Makes a last try at the writes that wait. Rejects if one of them is lost. */
  close(): Promise<void>;
}
