import * as v from "valibot";
import { type Draft, NO_ACCESS } from "../backend.ts";
import type { Clock } from "../clock.ts";
import {
  jsonValue,
  Key,
  PastMatch,
  playerText,
  readPlayer,
  readStored,
  refuseNewerRecord,
  StoredAccess,
  StoredLogEntry,
  VERSION,
} from "../format.ts";
import type { RatingChange, StoredMatch } from "../store.ts";
import { type PlayerCopy, Roster } from "./roster.ts";
import { Series } from "./series.ts";
import type { Changes, ShelfView } from "./shelf.ts";

const MATCHES_KEPT = 5000;
const LOG_KEPT = 2000;

const IDENTITY = "identity";
export const ACCESS = "access";

const Identity = v.object({ version: v.literal(VERSION), origin: Key, salt: v.string() });
/** Only this much of a match is checked at start; the rest is checked when it is read. */
const Outline = v.object({ endedAt: v.number(), lines: v.array(v.object({ auth: v.nullable(v.string()) })) });
const Ids = v.array(v.string());

/** Enough of an auth to rule out nearly every match that he did not play. */
const initialsOf = (auth: string | null): string => auth?.slice(0, 4) ?? "";

/** Leaves out those that are gone, or cannot be read. */
export async function readMatches(view: ShelfView, ids: string[]): Promise<StoredMatch[]> {
  const texts = ids.length > 0 ? await view.get(ids.map((id) => `match:${id}`)) : [];
  return texts.flatMap((text) => readStored(PastMatch, text) ?? []);
}

/** What the shelf holds, in memory, and under which keys. */
export class Records {
  readonly roster: Roster;
  /** The matches stay on the shelf, so that memory does not grow with play. Each has only its players' initials here. */
  readonly matches = new Series(MATCHES_KEPT);
  readonly log = new Series(LOG_KEPT);
  access = NO_ACCESS;
  identity: v.InferOutput<typeof Identity> | undefined;
  /** By key, until the next write sets them aside. */
  readonly unreadable = new Map<string, unknown>();
  /** The ids of the matches that have left the history, so that none is ever counted again. */
  readonly #retired = new Set<string>();

  constructor(clock: Pick<Clock, "now">) {
    this.roster = new Roster(clock);
  }

  /** Gives the players among the changes. */
  take(changes: Changes): PlayerCopy[] {
    const players: PlayerCopy[] = [];
    for (const [key, value] of changes) {
      const [kind] = key.split(":", 1);
      const id = key.slice(kind.length + 1);
      this.unreadable.delete(key);
      if (value === undefined) this.#drop(kind, id);
      else if (!this.#read(kind, id, value as string, players)) this.unreadable.set(key, value);
    }
    return players;
  }

  /** What must be written before anything else: a new store's identity, and unreadable records moved out of the way. */
  repairs(revision: number, newId: () => string): Changes {
    for (const text of this.unreadable.values()) refuseNewerRecord(jsonValue(text), "The stats store in IndexedDB");
    const changes: Changes = new Map();
    for (const [key, value] of this.unreadable) changes.set(`set-aside:${revision}:${key}`, value).set(key, undefined);
    if (this.identity && changes.size === 0) return changes;
    // A player whose record was lost starts afresh. Under a new origin, a backup then adds to that and replaces nothing.
    const identity = { version: VERSION, origin: newId(), salt: this.identity?.salt ?? newId() };
    return changes.set(IDENTITY, JSON.stringify(identity));
  }

  /** The rating changes of those of these matches that were ever saved. */
  async outcomesOf(view: ShelfView, ids: string[]): Promise<Map<string, RatingChange[]>> {
    const saved = ids.filter((id) => this.matches.has(id) || this.#retired.has(id));
    const outcomes = new Map<string, RatingChange[]>(saved.map((id) => [id, []]));
    for (const { id, ratingChanges } of await readMatches(view, saved)) outcomes.set(id, ratingChanges);
    return outcomes;
  }

  /** Newest first. With an auth: all that he played, and a few that he did not. */
  matchIds(auth = ""): string[] {
    return this.matches.items().flatMap(({ id, text }) => (text.includes(initialsOf(auth)) ? id : []));
  }

  changesFor({ savedPlayers, savedMatches, savedAccess }: Draft, revision: number): Changes {
    const changes: Changes = new Map();
    for (const [auth, record] of savedPlayers) changes.set(`player:${auth}`, playerText(record));
    const retiring = this.matches.overflow(savedMatches.size);
    for (const id of retiring) changes.set(`match:${id}`, undefined);
    if (retiring.length > 0) changes.set(`retired:${revision}`, JSON.stringify(retiring));
    for (const [id, match] of savedMatches) changes.set(`match:${id}`, JSON.stringify(match));
    return savedAccess ? changes.set(ACCESS, JSON.stringify(savedAccess)) : changes;
  }

  logChanges(revision: number, text: string): Changes {
    const changes: Changes = new Map(this.log.overflow(1).map((id) => [`log:${id}`, undefined]));
    return changes.set(`log:${revision}`, text);
  }

  #drop(kind: string, id: string): void {
    if (kind === "match") this.matches.delete(id);
    if (kind === "log") this.log.delete(id);
  }

  /** False if the record cannot be read. Keys of other kinds are left alone. */
  #read(kind: string, id: string, text: string, players: PlayerCopy[]): boolean {
    switch (kind) {
      case "player":
        return ifRead(readPlayer(id, text), (record) => players.push(this.roster.set(record, text)));
      case "match":
        return ifRead(readStored(Outline, text), ({ endedAt, lines }) =>
          this.matches.set({ id, order: endedAt, text: lines.map(({ auth }) => initialsOf(auth)).join() }),
        );
      case "retired":
        return ifRead(readStored(Ids, text), (ids) => {
          for (const matchId of ids) this.#retired.add(matchId);
        });
      case "log":
        return ifRead(readStored(StoredLogEntry, text), () => this.log.set({ id, order: Number(id), text }));
      case ACCESS:
        return ifRead(readStored(StoredAccess, text), (access) => {
          this.access = access;
        });
      case IDENTITY:
        return ifRead(readStored(Identity, text), (identity) => {
          this.identity = identity;
        });
      default:
        return true;
    }
  }
}

function ifRead<T>(value: T | undefined, keep: (value: T) => void): boolean {
  if (value !== undefined) keep(value);
  return value !== undefined;
}
