import { randomUUID } from "node:crypto";
import { authsIn } from "../../stats/match-credit.ts";
import type { PlayerRecord } from "../../stats/player-record.ts";
import { ALL_TIME, type BoardValues, boardValues, periodsOf, searchKey } from "../../stats/summary.ts";
import type { Access } from "../access.ts";
import { Draft, NO_ACCESS, type Wanted } from "../backend.ts";
import { batchesOf } from "../batches.ts";
import { PastMatch, playerText, readPlayer, readStored, refuseNewer, StoredAccess } from "../format.ts";
import type { RatingChange, StoredMatch } from "../store.ts";
import type { Sql } from "./database.ts";
import type { Seal } from "./seal.ts";
import type { Tables } from "./tables.ts";

type SettingKey = Tables["touchline"]["key"];

export async function setting(db: Sql, key: SettingKey): Promise<string> {
  return (await db.selectFrom("touchline").select("value").where("key", "=", key).executeTakeFirstOrThrow()).value;
}

export const playerRows = async (db: Sql, auths: string[]): Promise<{ auth: string; record: string }[]> =>
  auths.length === 0 ? [] : db.selectFrom("players").select(["auth", "record"]).where("auth", "in", auths).execute();

/** Reads a draft and writes it back, under the write lock. */
export class Transaction {
  /** The keys of records that it had to set aside. */
  readonly setAside: string[] = [];
  readonly #db: Sql;
  readonly #seal: Seal;
  /** By key: each is set aside if the draft replaces it. */
  readonly #unreadable = new Map<string, string>();

  constructor(db: Sql, seal: Seal) {
    this.#db = db;
    this.#seal = seal;
  }

  async read({ auths = [], matchIds = [], access, origin }: Wanted): Promise<Draft> {
    const settings = await this.#settings(access);
    refuseNewer(Number(settings.version), "The database");
    const players = await this.#players(auths);
    return new Draft({
      origin: origin ? await this.#origin(settings) : "",
      players,
      matches: await this.#matches(matchIds),
      access: access ? this.#access(settings.access) : NO_ACCESS,
    });
  }

  async write({ origin, savedPlayers, savedMatches, savedAccess }: Draft, thisWeek: number): Promise<void> {
    for (const auth of savedPlayers.keys()) await this.#rescue(`player:${auth}`);
    if (savedPlayers.size > 0) await this.#savePlayers([...savedPlayers.values()], thisWeek);
    if (origin) await this.#set({ origin, seal: await this.#seal.renew(this.#db) });
    // An import may have put an older record in the place of a lost one, so the next match needs a new origin.
    else if (this.setAside.length > 0) await this.#set({ seal: "" });
    if (savedMatches.size > 0) await this.#saveMatches([...savedMatches.values()]);
    if (!savedAccess) return;
    await this.#rescue("access");
    await this.#set({ access: JSON.stringify(savedAccess) });
  }

  async #settings(withAccess = false): Promise<Record<string, string>> {
    const query = this.#db.selectFrom("touchline").selectAll();
    const rows = await (withAccess ? query : query.where("key", "!=", "access")).execute();
    return Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  }

  /**
   * Where a record was lost, or this database is a copy, later totals may exist elsewhere under the old origin.
   * Under a new one, what is played from here on adds to those and replaces nothing.
   */
  async #origin({ origin, seal }: Record<string, string>): Promise<string> {
    const isWhole = this.#unreadable.size === 0 && seal === (await this.#seal.read(this.#db));
    return isWhole ? origin : randomUUID();
  }

  async #players(auths: string[]): Promise<Map<string, PlayerRecord>> {
    const players = new Map<string, PlayerRecord>();
    for (const { auth, record: text } of await playerRows(this.#db, auths)) {
      const record = readPlayer(auth, text);
      if (record) players.set(auth, record);
      else this.#unreadable.set(`player:${auth}`, text);
    }
    return players;
  }

  async #matches(ids: string[]): Promise<Map<string, RatingChange[]>> {
    if (ids.length === 0) return new Map();
    const rows = await this.#db.selectFrom("matches").selectAll().where("id", "in", ids).execute();
    return new Map(rows.map(({ id, record }) => [id, readStored(PastMatch, record)?.ratingChanges ?? []]));
  }

  #access(text: string): Access {
    const access = readStored(StoredAccess, text);
    if (!access) this.#unreadable.set("access", text);
    return access ?? NO_ACCESS;
  }

  async #rescue(key: string): Promise<void> {
    const record = this.#unreadable.get(key);
    if (record === undefined) return;
    await this.#db.insertInto("set_aside").values({ key, record }).execute();
    this.setAside.push(key);
  }

  async #set(settings: Partial<Record<SettingKey, string>>): Promise<void> {
    await this.#db
      .insertInto("touchline")
      .values(Object.entries(settings).map(([key, value]) => ({ key: key as SettingKey, value })))
      .onConflict((conflict) => conflict.column("key").doUpdateSet(({ ref }) => ({ value: ref("excluded.value") })))
      .execute();
  }

  async #savePlayers(records: PlayerRecord[], thisWeek: number): Promise<void> {
    const auths = records.map(({ auth }) => auth);
    await this.#db
      .insertInto("players")
      .values(
        records.map((player) => ({
          auth: player.auth,
          search_key: searchKey(player.name),
          record: playerText(player),
        })),
      )
      .onConflict((conflict) =>
        conflict.column("auth").doUpdateSet(({ ref }) => ({
          search_key: ref("excluded.search_key"),
          record: ref("excluded.record"),
        })),
      )
      .execute();
    await this.#db.deleteFrom("standings").where("auth", "in", auths).execute();
    const standings = records.flatMap((record) => standingsOf(record, thisWeek));
    for (const rows of batchesOf(standings)) await this.#db.insertInto("standings").values(rows).execute();
  }

  async #saveMatches(matches: StoredMatch[]): Promise<void> {
    await this.#db
      .insertInto("matches")
      .values(matches.map((match) => ({ id: match.id, ended_at: match.endedAt, record: JSON.stringify(match) })))
      .execute();
    const appearances = matches.flatMap((match) =>
      authsIn(match).map((auth) => ({ auth, ended_at: match.endedAt, match_id: match.id })),
    );
    for (const rows of batchesOf(appearances)) {
      await this.#db
        .insertInto("appearances")
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}

function standingsOf(record: PlayerRecord, thisWeek: number): ({ auth: string; period: number } & BoardValues)[] {
  return periodsOf(record)
    .filter((period) => period === ALL_TIME || period >= thisWeek)
    .map((period) => {
      const values = Object.entries(boardValues(record, period)).filter(([, value]) => value !== 0);
      return { auth: record.auth, period, ...Object.fromEntries(values) };
    });
}
