import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import type { Category } from "../../stats/counters.ts";
import type { Place } from "../../stats/leaderboards.ts";
import { type PlayerRecord, weekOf } from "../../stats/player-record.ts";
import type { Access, LogEntry } from "../access.ts";
import { type Backend, type Draft, NO_ACCESS, type Replays, type Wanted } from "../backend.ts";
import { BATCH, batchesOf, MATCH_BATCH, type Pause } from "../batches.ts";
import type { Clock } from "../clock.ts";
import { PastMatch, readPlayer, readStored, StoredAccess, StoredLogEntry } from "../format.ts";
import { setAsideNotice } from "../notices.ts";
import type { StoredMatch } from "../store.ts";
import type { Database, Sql } from "./database.ts";
import { migrate } from "./migrations.ts";
import { nextPlace, replaysIn } from "./replay-table.ts";
import { playerRows, setting, Transaction } from "./transaction.ts";

/** Sorts after any character that can follow a prefix. */
const LAST_CHARACTER = "\u{10ffff}";

/** Holds nothing in memory: every answer comes from the database. `prepare` must succeed before any other call. */
export class SqlBackend implements Backend {
  readonly accessListeners: (() => void)[] = [];
  readonly replayShelf: Replays;
  readonly pause: Pause = () => setImmediate();
  readonly #database: Database;
  readonly #clock: Pick<Clock, "now">;
  readonly #warn: (message: string) => void;
  readonly #reported = new Set<string>();

  constructor(database: Database, clock: Pick<Clock, "now">, warn: (message: string) => void) {
    this.#database = database;
    this.#clock = clock;
    this.#warn = warn;
    this.replayShelf = replaysIn(database);
  }

  /** Migrates the database, and gives its salt. */
  async prepare(): Promise<string> {
    await migrate(this.#database);
    return this.#database.read((db) => setting(db, "salt"));
  }

  transact<T>(wanted: Wanted, decide: (draft: Draft) => T): Promise<T> {
    return this.#database.write((db) => this.#transactIn(db, wanted, decide));
  }

  /** Does nothing if a transaction with this receipt has been committed before. */
  transactOnce(receipt: string, wanted: Wanted, decide: (draft: Draft) => void): Promise<void> {
    return this.#database.write(async (db) => {
      if (await db.selectFrom("receipts").select("id").where("id", "=", receipt).executeTakeFirst()) return;
      await db.insertInto("receipts").values({ id: receipt }).execute();
      await this.#transactIn(db, wanted, decide);
    });
  }

  async players(auths: string[]): Promise<Map<string, PlayerRecord>> {
    const rows = await this.#database.read((db) => playerRows(db, auths));
    return new Map(this.#playersIn(rows).map((record) => [record.auth, record]));
  }

  async lastKnown(auth: string): Promise<PlayerRecord | undefined> {
    return (await this.players([auth])).get(auth);
  }

  async playersNamed(prefix: string, limit: number): Promise<PlayerRecord[]> {
    const rows = await this.#database.read((db) =>
      db
        .selectFrom("players")
        .selectAll()
        .where("search_key", ">=", prefix)
        .where("search_key", "<", prefix + LAST_CHARACTER)
        .orderBy("search_key")
        .orderBy("auth")
        .limit(limit)
        .execute(),
    );
    return this.#playersIn(rows);
  }

  async playerCount(): Promise<number> {
    const [{ count }] = await this.#database.read((db) =>
      db.selectFrom("players").select(db.fn.countAll().as("count")).execute(),
    );
    return Number(count);
  }

  async top(category: Category, period: number, limit: number, offset: number): ReturnType<Backend["top"]> {
    const scores = await this.#database.read((db) =>
      db
        .selectFrom("standings")
        .select(["auth", sql.ref<number>(category).as("value")])
        .where("period", "=", period)
        .where(category, "is not", null)
        .orderBy(category, "desc")
        .orderBy("auth")
        .limit(limit)
        .offset(offset)
        .execute(),
    );
    const names = new Map<string, string>();
    for (const batch of batchesOf(scores.map(({ auth }) => auth))) {
      for (const { auth, name } of (await this.players(batch)).values()) names.set(auth, name);
    }
    return scores.map((score) => ({ ...score, name: names.get(score.auth) ?? "" }));
  }

  async placeOf(category: Category, period: number, value: number): Promise<Place> {
    const [{ above, total }] = await this.#database.read((db) =>
      db
        .selectFrom("standings")
        .select([db.fn.countAll().filterWhere(sql.ref(category), ">", value).as("above"), db.fn.countAll().as("total")])
        .where("period", "=", period)
        .where(category, "is not", null)
        .execute(),
    );
    return { rank: Number(above) + 1, of: Number(total) };
  }

  async *allPlayers(): AsyncGenerator<PlayerRecord[]> {
    const pages = this.#pages((db, after) =>
      db
        .selectFrom("players")
        .select(["auth as id", "record"])
        .where("auth", ">", after)
        .orderBy("auth")
        .limit(BATCH)
        .execute(),
    );
    for await (const rows of pages) yield this.#playersIn(rows.map(({ id, record }) => ({ auth: id, record })));
  }

  async *allMatches(): AsyncGenerator<StoredMatch[]> {
    const pages = this.#pages((db, after) =>
      db.selectFrom("matches").selectAll().where("id", ">", after).orderBy("id").limit(MATCH_BATCH).execute(),
    );
    for await (const rows of pages) yield this.#matchesIn(rows);
  }

  async matches(limit: number, auth?: string): Promise<StoredMatch[]> {
    const rows = await this.#database.read((db) => {
      const all = db.selectFrom("matches").select(["id", "record"]).limit(limit);
      if (auth === undefined) return all.orderBy("ended_at", "desc").orderBy("id", "desc").execute();
      const his = all.innerJoin("appearances", "match_id", "id").where("auth", "=", auth);
      return his.orderBy("appearances.ended_at", "desc").orderBy("match_id", "desc").execute();
    });
    return this.#matchesIn(rows);
  }

  async access(): Promise<Access> {
    const text = await this.#database.read((db) => setting(db, "access"));
    return this.#orReported("access", readStored(StoredAccess, text))[0] ?? NO_ACCESS;
  }

  appendLog(entry: LogEntry): Promise<void> {
    return this.#database.write(async (db) => {
      await db
        .insertInto("log")
        .values({ place: await nextPlace(db, "log"), id: entry.id, record: JSON.stringify(entry) })
        .onConflict((conflict) => conflict.column("id").doNothing())
        .execute();
    });
  }

  async log(limit: number): Promise<LogEntry[]> {
    const rows = await this.#database.read((db) =>
      db.selectFrom("log").selectAll().orderBy("place", "desc").limit(limit).execute(),
    );
    return rows.flatMap(({ id, record }) => this.#orReported(`log:${id}`, readStored(StoredLogEntry, record)));
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  async #transactIn<T>(db: Sql, wanted: Wanted, decide: (draft: Draft) => T): Promise<T> {
    const transaction = new Transaction(db, this.#database.seal);
    const draft = await transaction.read(wanted);
    const result = decide(draft);
    await transaction.write(draft, weekOf(this.#clock.now()));
    if (transaction.setAside.length > 0) this.#warn(setAsideNotice(transaction.setAside, "the database"));
    return result;
  }

  async *#pages<Row extends { id: string }>(page: (db: Sql, after: string) => Promise<Row[]>): AsyncGenerator<Row[]> {
    for (let after: string | undefined = ""; after !== undefined; ) {
      const start: string = after;
      const rows = await this.#database.read((db) => page(db, start));
      yield rows;
      after = rows.at(-1)?.id;
    }
  }

  #playersIn(rows: { auth: string; record: string }[]): PlayerRecord[] {
    return rows.flatMap(({ auth, record }) => this.#orReported(`player:${auth}`, readPlayer(auth, record)));
  }

  #matchesIn(rows: { id: string; record: string }[]): StoredMatch[] {
    return rows.flatMap(({ id, record }) => this.#orReported(`match:${id}`, readStored(PastMatch, record)));
  }

  #orReported<T>(key: string, value: T | undefined): T[] {
    if (value !== undefined) return [value];
    if (!this.#reported.has(key)) this.#warn(`The record ${key} in the database cannot be read, and was left out.`);
    this.#reported.add(key);
    return [];
  }
}
