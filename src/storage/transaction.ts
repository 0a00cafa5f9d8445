import type { Amendments } from "../stats/amendments.ts";
import { publicIdOf } from "../stats/amendments.ts";
import { authsIn, type LedgerMatch } from "../stats/match-record.ts";
import { type PlayerRecord, sourceOf } from "../stats/player-record.ts";
import { Recount } from "../stats/recount.ts";
import { weekOf } from "../stats/summary.ts";
import {
  BATCH,
  type Backend,
  batchesOf,
  type Changes,
  MATCH_WEIGHT,
  padded,
  pagesOf,
  type Range,
  type Row,
  TAB,
  type Table,
  type Value,
  type View,
} from "./backend.ts";
import { isObject, jsonValue } from "./format.ts";
import { nameKeys } from "./search.ts";

/** What a store knows of itself. Every transaction begins by reading it. */
export interface Head {
  version: number;
  /** The store's id. Its copies have the same one, and that does no harm. */
  origin: string;
  salt: string;
  /** The greatest order or date of anything in the store. */
  latest: number;
  players: number;
  matches: number;
  /** The number of the last log entry. */
  logged: number;
  stats: string[];
  /** By the origin of a dump: how many players it has. */
  dumps: Record<string, number>;
  /** How often each topic has changed: "access", "amendments", and `data:<plugin>`. */
  revisions: Record<string, number>;
  /** While every career is being counted again: the last auth that is done. */
  recountedTo?: string;
  isMigrating?: boolean;
  exportedAt?: number;
}

export const HEAD = "identity";

/** A history is cut into parts of so many matches, so that adding to it costs the same at any length. */
const HISTORY_PART = 50;

export const matchKey = ({ order, id }: LedgerMatch): string => padded(order) + id;
export const idInKey = (key: string): string => key.slice(padded(0).length);
export const setHistory = (set: string): string => TAB + set;

/** Records were checked when they were written, so this only has to notice damage. */
export function readMatch(text: unknown): LedgerMatch | undefined {
  const match = jsonValue(text);
  return isObject(match) && Array.isArray(match.lines) ? (match as unknown as LedgerMatch) : undefined;
}

export function readPlayer(auth: string, text: unknown): PlayerRecord | undefined {
  const record = jsonValue(text);
  return isObject(record) && record.auth === auth ? (record as unknown as PlayerRecord) : undefined;
}

/** The ledger's records as one transaction sees them. It gathers its changes, and `get` sees them; `range` does not. */
export class Transaction {
  readonly changes: Changes = { rows: new Map(), players: new Map() };
  /** The keys of records that could not be read. */
  readonly damaged: string[] = [];
  readonly #view: View;
  readonly #players = new Map<string, PlayerRecord | undefined>();

  constructor(
    view: View,
    readonly backend: Backend,
    readonly head: Head,
    public amendments: Amendments,
    readonly now: number,
    /** The players that can be dealt with in one go. */
    readonly batch = BATCH,
  ) {
    this.#view = view;
  }

  async get(table: Table, keys: string[]): Promise<(Value | undefined)[]> {
    const held = keys.length > 0 ? await this.#view.get(table, keys) : [];
    const written = this.changes.rows.get(table);
    return written ? keys.map((key, place) => (written.has(key) ? written.get(key) : held[place])) : held;
  }

  texts(table: Exclude<Table, "replays">, keys: string[]): Promise<(string | undefined)[]> {
    return this.get(table, keys) as Promise<(string | undefined)[]>;
  }

  range(table: Table, range: Range): Promise<Row[]> {
    return this.#view.range(table, range);
  }

  async *rows(table: Table, prefix = ""): AsyncGenerator<Row> {
    for await (const rows of pagesOf((range) => this.range(table, range), { prefix, limit: BATCH })) yield* rows;
  }

  /** Undefined deletes. */
  put(table: Table, key: string, value: Value | undefined): void {
    const { rows } = this.changes;
    rows.set(table, (rows.get(table) ?? new Map()).set(key, value));
  }

  /** Keeps a copy of a record that cannot be read, whose place may then be taken. */
  setAside(table: Table, key: string, value: unknown): void {
    this.damaged.push(`${table}:${key}`);
    this.put("set_aside", [table, key, this.now].join(TAB), `${value}`);
  }

  /** Lets other rooms know that it has changed. */
  touch(topic: string): void {
    this.head.revisions[topic] = (this.head.revisions[topic] ?? 0) + 1;
  }

  /** A date for a new entry: now, or later than all others if a clock was ahead. */
  get nextDate(): number {
    return Math.max(Math.floor(this.now), this.head.latest + 1);
  }

  noteDate(date: number): void {
    this.head.latest = Math.max(this.head.latest, Math.ceil(date));
  }

  /** A record that cannot be read is worked out again from the ledger. */
  async players(auths: string[]): Promise<Map<string, PlayerRecord>> {
    const unread = [...new Set(auths)].filter((auth) => !this.#players.has(auth));
    const lost: string[] = [];
    for (const [place, text] of (await this.texts("players", unread)).entries()) {
      const auth = unread[place];
      const record = readPlayer(auth, text);
      this.#players.set(auth, record);
      if (record || text === undefined) continue;
      lost.push(auth);
      this.setAside("players", auth, text);
      this.changes.players.set(auth, { before: "lost", after: undefined });
      this.head.players--;
      this.savePlayer(auth, this.backend.spareCopy?.(auth));
    }
    if (lost.length > 0) await this.recount(lost);
    const records = new Map<string, PlayerRecord>();
    for (const auth of auths) {
      const record = this.#players.get(auth);
      if (record) records.set(auth, record);
    }
    return records;
  }

  /** His record must have been asked for. Keeps the head's counts, and all that finds him, in step. */
  savePlayer(auth: string, after: PlayerRecord | undefined): void {
    const before = this.#players.get(auth);
    this.#players.set(auth, after);
    this.changes.players.set(auth, { before, ...this.changes.players.get(auth), after });
    this.put("players", auth, after && JSON.stringify(after));
    if (!before || !after) this.put("public_ids", publicIdOf(auth), after && auth);
    const [oldName, newName] = [before, after].map((record) => (record?.career ? record.name : ""));
    if (oldName !== newName) {
      for (const key of nameKeys(oldName, auth)) this.put("names", key, undefined);
      for (const key of nameKeys(newName, auth)) this.put("names", key, auth);
    }
    this.#count(before, -1);
    this.#count(after, 1);
  }

  markStale(auths: string[]): void {
    for (const auth of this.amendments.withKin(auths)) this.put("stale", auth, "");
  }

  /** In the order of the keys, a frame's worth at a time. Leaves out those that are gone or cannot be read. */
  async *matchesAt(keys: string[]): AsyncGenerator<LedgerMatch[]> {
    for (const batch of batchesOf(keys, this.batch / MATCH_WEIGHT)) {
      yield (await this.texts("matches", batch)).flatMap((text, place) => {
        const match = readMatch(text);
        if (!match && text !== undefined) this.setAside("matches", batch[place], text);
        return match ?? [];
      });
    }
  }

  async matchById(id: string): Promise<LedgerMatch | undefined> {
    const [key] = await this.texts("match_keys", [id]);
    for await (const [match] of this.matchesAt(key ? [key] : [])) return match;
    return undefined;
  }

  /** Writes matches, and enters them in the histories of their players and sets. */
  async saveMatches(matches: LedgerMatch[]): Promise<void> {
    const additions = new Map<string, string[]>();
    for (const match of matches) {
      const key = matchKey(match);
      this.put("matches", key, JSON.stringify(match));
      this.put("match_keys", match.id, key);
      this.noteDate(match.order);
      for (const owner of [...authsIn(match), ...(match.set ? [setHistory(match.set)] : [])]) {
        additions.set(owner, [...(additions.get(owner) ?? []), key]);
      }
    }
    await this.addToHistories(additions);
  }

  /** The row of an owner holds the number of his full parts, and then his latest keys, a line each. */
  async addToHistories(additions: Map<string, string[]>): Promise<void> {
    const held = await this.texts("histories", [...additions.keys()]);
    for (const [place, [owner, added]] of [...additions].entries()) {
      const [count, ...keys] = (held[place] ?? "0").split("\n").concat(added);
      let parts = Number(count);
      while (keys.length >= HISTORY_PART) {
        this.put("histories", owner + TAB + parts++, keys.splice(0, HISTORY_PART).join("\n"));
      }
      this.put("histories", owner, [parts, ...keys].join("\n"));
    }
  }

  /** By owner: the keys of his matches, in no order. A few may be of matches that have since been replaced. */
  async histories(owners: string[]): Promise<Map<string, string[]>> {
    const histories = new Map<string, string[]>();
    for (const [place, row] of (await this.texts("histories", owners)).entries()) {
      const [count, ...latest] = (row ?? "0").split("\n");
      const parts = count === "0" ? [] : await this.texts("histories", partKeys(owners[place], count));
      histories.set(owners[place], parts.flatMap((part) => part?.split("\n") ?? []).concat(latest));
    }
    return histories;
  }

  async deleteHistory(owner: string): Promise<void> {
    const [row = "0"] = await this.texts("histories", [owner]);
    for (const key of [owner, ...partKeys(owner, row.split("\n", 1)[0])]) this.put("histories", key, undefined);
  }

  /**
   * Counts careers again, in the order given, and gives how many it did.
   * @param budget It stops once it has read about so many matches.
   */
  async recount(auths: string[], budget = Infinity): Promise<number> {
    const { amendments } = this;
    const everyone = amendments.withKin(auths);
    const [records, histories] = [await this.players(everyone), await this.histories(everyone)];
    const recounts = new Map<string, Recount>();
    const readers = new Map<string, Set<Recount>>();
    for (const auth of auths) {
      if (readers.size >= budget) break;
      const kin = amendments.withKin([auth]);
      const own = amendments.keptOf(records.get(auth) ?? { auth, name: "", seenAt: 0 });
      const others = kin.slice(1).flatMap((other) => records.get(other) ?? []);
      const recount = new Recount(own, [own, ...others.map((other) => amendments.keptOf(other))], amendments);
      recounts.set(auth, recount);
      for (const key of kin.flatMap((it) => histories.get(it) ?? [])) {
        readers.set(key, (readers.get(key) ?? new Set()).add(recount));
      }
    }
    for await (const matches of this.matchesAt([...readers.keys()].sort())) {
      for (const match of matches) for (const recount of readers.get(matchKey(match)) ?? []) recount.add(match);
    }
    for (const [auth, recount] of recounts) {
      const record = recount.finish(weekOf(this.now));
      const isNeeded = record.career || record.opening || histories.get(auth)?.length;
      this.savePlayer(auth, isNeeded || (records.has(auth) && !amendments.isErased(auth, 0)) ? record : undefined);
    }
    return recounts.size;
  }

  /** Counts afresh what a head that cannot be read held. */
  async rebuildHead(damaged: Value): Promise<void> {
    this.setAside("meta", HEAD, damaged);
    for await (const [auth, text] of this.rows("players")) this.#count(readPlayer(auth, text), 1);
    for await (const [, key] of this.rows("match_keys")) {
      this.head.matches++;
      this.noteDate(Number(key.slice(0, padded(0).length)));
    }
    const [[logged] = ["0"]] = await this.range("logs", { limit: 1, isReversed: true });
    Object.assign(this.head, { logged: Number(logged), revisions: { amendments: 1 } });
  }

  #count(record: PlayerRecord | undefined, step: number): void {
    const { dumps, stats } = this.head;
    if (record?.career) this.head.players += step;
    for (const share of record?.opening?.shares ?? []) {
      if (sourceOf(share) === null || share.earnedAs) continue;
      dumps[share.origin] = (dumps[share.origin] ?? 0) + step;
      if (dumps[share.origin] === 0) delete dumps[share.origin];
    }
    for (const { totals } of (step > 0 && record?.career?.shares) || []) {
      for (const stat in totals) if (!stats.includes(stat)) stats.push(stat);
    }
  }
}

const partKeys = (owner: string, count: string): string[] =>
  Array.from({ length: Number(count) }, (_, part) => owner + TAB + part);
