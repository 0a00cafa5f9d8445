import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import { NO_ACCESS } from "../backend.ts";
import { refuseNewer } from "../format.ts";
import type { Database, Sql } from "./database.ts";

/** A migration never changes once released, so it spells out its own boards. */
const FIRST_BOARDS = `rating bestStreak games wins draws losses flagGames flagWins flagDraws flagLosses goals assists
  ownGoals cleanSheets mvps playtime shots saves passes interceptions captures tags releases flagPlaytime`.split(/\s+/);

/** @param key The type of text that sorts by its bytes. */
type Migration = (key: RawBuilder<unknown>) => RawBuilder<unknown>[];

/** One for each format version. */
const MIGRATIONS: Migration[] = [
  (key) => [
    sql`insert into touchline values
      ('salt', ${randomUUID()}), ('access', ${JSON.stringify(NO_ACCESS)})`,
    sql`create table players (auth ${key} primary key, search_key ${key} not null, record text not null)`,
    sql`create index players_by_name on players (search_key)`,
    sql`create table standings (auth ${key}, period integer,
      ${sql.join(FIRST_BOARDS.map((board) => sql`${sql.id(board)} double precision`))}, primary key (auth, period))`,
    ...FIRST_BOARDS.map(
      (board) => sql`create index ${sql.id(`standings_by_${board}`)} on standings (period, ${sql.id(board)})
        where ${sql.id(board)} is not null`,
    ),
    sql`create table matches (id ${key} primary key, ended_at double precision not null, record text not null)`,
    sql`create index matches_by_time on matches (ended_at, id)`,
    sql`create table appearances (auth ${key}, ended_at double precision, match_id ${key},
      primary key (auth, ended_at, match_id))`,
    sql`create table log (place integer primary key, id ${key} not null unique, record text not null)`,
    sql`create table replays (match_id ${key} primary key, place integer not null, bytes integer not null,
      content bytea not null)`,
    sql`create table receipts (id ${key} primary key)`,
    sql`create table set_aside (key text not null, record text not null)`,
  ],
];

/**
 * Brings the schema up to date in one transaction, under the write lock. Kysely's Migrator has neither
 * on SQLite, where rooms that start together, or one killed while starting, would leave half a schema.
 */
export function migrate(database: Database): Promise<void> {
  return database.write(async (db) => {
    if (database.isPostgres) await requireUnicode(db);
    await sql`create table if not exists touchline (key text primary key, value text not null)`.execute(db);
    const version = await schemaVersion(db, database.label);
    const key = database.isPostgres ? sql`text collate "C"` : sql`text`;
    for (const migration of MIGRATIONS.slice(version)) for (const step of migration(key)) await step.execute(db);
    if (version === MIGRATIONS.length) return;
    await db.deleteFrom("touchline").where("key", "=", "version").execute();
    await db
      .insertInto("touchline")
      .values({ key: "version", value: `${MIGRATIONS.length}` })
      .execute();
  });
}

async function schemaVersion(db: Sql, label: string): Promise<number> {
  const row = await db.selectFrom("touchline").select("value").where("key", "=", "version").executeTakeFirst();
  const version = Number(row?.value ?? 0);
  refuseNewer(version, `The database ${label}`);
  return version;
}

/** In another encoding, the first name with an emoji would fail its match for ever. */
async function requireUnicode(db: Sql): Promise<void> {
  const [{ server_encoding }] = (await sql<{ server_encoding: string }>`show server_encoding`.execute(db)).rows;
  if (server_encoding === "UTF8" || server_encoding === "SQL_ASCII") return;
  throw new Error(`its encoding is ${server_encoding}. Create it with ENCODING 'UTF8'.`);
}
