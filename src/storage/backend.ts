import type { Place, Score } from "../stats/leaderboards.ts";
import type { PlayerFacts, PlayerRecord } from "../stats/player-record.ts";
import { Refusal } from "./notices.ts";

/** Each table is values under text keys, in order. Only `replays` holds bytes; the others hold text. */
export type Table =
  | "meta" // "identity": the head
  | "matches" // order and id → the match
  | "match_keys" // id → its key in `matches`
  | "histories" // auth or set → the keys of its matches
  | "players" // auth → his record
  | "public_ids" // → auth
  | "names" // what a name is found by, and the auth
  | "stale" // the auths whose careers wait to be counted again
  | "amendments"
  | "entries" // roles, sanctions and plugins' data, each with its date
  | "receipts" // writer → the number of his last write from an outbox
  | "logs"
  | "replay_list"
  | "replays"
  | "set_aside"
  | Format1Table;

export type Format1Table = "player" | "match" | "log";

export type Value = string | Uint8Array;
export type Row = [key: string, value: string];

export interface Range {
  prefix?: string;
  /** Only the keys that come after this one, in the direction of reading. */
  after?: string;
  limit: number;
  isReversed?: boolean;
}

/** While a view is open, await nothing but it: IndexedDB ends a transaction that is left idle. */
export interface View {
  get(table: Table, keys: string[]): Promise<(Value | undefined)[]>;
  range(table: Table, range: Range): Promise<Row[]>;
}

export interface PlayerChange {
  /** "lost" if the record could not be read, so that nobody knows which boards he was on. */
  before: PlayerRecord | "lost" | undefined;
  after: PlayerRecord | undefined;
}

export interface Changes {
  /** Undefined deletes a key. */
  rows: Map<Table, Map<string, Value | undefined>>;
  /** By auth, for the boards to follow. */
  players: Map<string, PlayerChange>;
}

/** Where the tables are kept, and the boards. What goes into them is decided above it, the same for all. */
export interface Backend {
  /** As a message names it. */
  readonly label: string;
  /** Makes it ready for use: at the start, and after any failure. */
  prepare(): Promise<void>;
  read<T>(look: (view: View) => Promise<T>): Promise<T>;
  /** Rooms that share a back end take turns here. The changes are written whole or not at all. */
  write(decide: (view: View) => Promise<Changes>): Promise<void>;
  /** The best first, and equal values by auth. */
  top(period: string, category: string, limit: number, offset: number): Promise<Score[]>;
  placeOf(period: string, category: string, value: number): Promise<Place>;
  /** Lets the game run. It is never a timer, which a hidden tab would stretch to a second or a minute. */
  pause(): Promise<unknown>;
  close(): Promise<void>;
  /** How many log entries it keeps, if not all. */
  readonly logLimit?: number;
  /** Another copy of a player's facts, for when his record cannot be read. */
  spareCopy?(auth: string): PlayerFacts | undefined;
  /** Deletes what is left of format 1, once that has been migrated. */
  dropFormat1?(): Promise<void>;
}

/** The back end will never take this write, however often it is tried. */
export class Unwritable extends Refusal {}

/** As many players as can be read, checked or written within a frame. */
export const BATCH = 100;

/** A match is this many times the size of a player. */
export const MATCH_WEIGHT = 5;

/** Joins the parts of a key. No auth or id holds a control character. */
export const TAB = "\t";

/** A whole number as a key that sorts by its size. */
export const padded = (number: number): string => String(number).padStart(16, "0");

export function* batchesOf<T>(items: readonly T[], size = BATCH): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Reads a range to its end, `limit` rows at a time. */
export async function* pagesOf(read: (range: Range) => Promise<Row[]>, range: Range): AsyncGenerator<Row[]> {
  for (let { after } = range; ; ) {
    const rows = await read({ ...range, after });
    if (rows.length > 0) yield rows;
    if (rows.length < range.limit) return;
    [after] = rows[rows.length - 1];
  }
}
