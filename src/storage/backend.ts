import type { Category } from "../stats/counters.ts";
import type { Place, Score } from "../stats/leaderboards.ts";
import type { PlayerRecord } from "../stats/player-record.ts";
import type { Ledger } from "../stats/player-stats.ts";
import type { Access, LogEntry } from "./access.ts";
import type { Pause } from "./batches.ts";
import type { RatingChange, ReplayInfo, Store, StoredMatch } from "./store.ts";

export const NO_ACCESS: Access = { roles: [], sanctions: [] };

/** What a transaction will look at. */
export interface Wanted {
  auths?: string[];
  matchIds?: string[];
  access?: boolean;
  /** Whether it adds to the store's own share of the totals. */
  origin?: boolean;
}

interface Held {
  origin: string;
  players: Map<string, PlayerRecord>;
  /** The rating changes of each match that was ever saved; none if its record is gone. */
  matches: Map<string, RatingChange[]>;
  access: Access;
}

/** One transaction: what the back end held when it began, and what is to be written. */
export class Draft implements Ledger {
  readonly savedPlayers = new Map<string, PlayerRecord>();
  readonly savedMatches = new Map<string, StoredMatch>();
  savedAccess: Access | undefined;
  readonly #held: Held;

  constructor(held: Held) {
    this.#held = held;
  }

  get origin(): string {
    return this.#held.origin;
  }

  get access(): Access {
    return this.savedAccess ?? this.#held.access;
  }

  player(auth: string): PlayerRecord | undefined {
    return this.savedPlayers.get(auth) ?? this.#held.players.get(auth);
  }

  /** Undefined for a match that is new to the store. */
  outcomeOf(id: string): RatingChange[] | undefined {
    return this.savedMatches.get(id)?.ratingChanges ?? this.#held.matches.get(id);
  }

  savePlayer(record: PlayerRecord): void {
    this.savedPlayers.set(record.auth, record);
  }

  saveMatch(match: StoredMatch): void {
    this.savedMatches.set(match.id, match);
  }
}

type AsInStore = "playerCount" | "matches" | "access" | "log" | "close";
export type Replays = Pick<Store, "saveReplay" | "replays" | "replay">;

/** Where records are kept. What goes into them is decided above it, the same for all. */
export interface Backend extends Pick<Store, AsInStore> {
  /** Rooms that share a back end take turns here. The draft is written whole or not at all. */
  transact<T>(wanted: Wanted, decide: (draft: Draft) => T): Promise<T>;
  players(auths: string[]): Promise<Map<string, PlayerRecord>>;
  /** The record from which the boards were last drawn. */
  lastKnown(auth: string): Promise<PlayerRecord | undefined>;
  /** Those whose search key starts with the prefix, by that key and then by auth. */
  playersNamed(prefix: string, limit: number): Promise<PlayerRecord[]>;
  /** The best first, and equal values by auth. */
  top(category: Category, period: number, limit: number, offset: number): Promise<(Score & { name: string })[]>;
  placeOf(category: Category, period: number, value: number): Promise<Place>;
  /** In batches, by auth. */
  allPlayers(): AsyncIterable<PlayerRecord[]>;
  /** In batches, by id. */
  allMatches(): AsyncIterable<StoredMatch[]>;
  appendLog(entry: LogEntry): Promise<void>;
  readonly replayShelf: Replays;
  readonly accessListeners: (() => void)[];
  readonly pause: Pause;
}

const MAX_REPLAYS = 100;
const MAX_REPLAY_BYTES = 32 * 1024 * 1024;

/** Which replays stay, given all of them with the newest first. One that alone passes the cap pushes no other out. */
export function replaysToKeep(replays: ReplayInfo[]): ReplayInfo[] {
  let total = 0;
  return replays
    .filter(({ bytes }) => bytes <= MAX_REPLAY_BYTES)
    .filter(({ bytes }, place) => {
      total += bytes;
      return total <= MAX_REPLAY_BYTES && place < MAX_REPLAYS;
    });
}
