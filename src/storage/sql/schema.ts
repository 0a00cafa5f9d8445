import type { Table } from "../backend.ts";
import { refuseNewer, VERSION } from "../format.ts";
import type { Database } from "./database.ts";
import type { Run } from "./driver.ts";

/** Rows as short as these are best kept inside the index of their keys. */
const SHORT_TABLES: Table[] = ["match_keys", "public_ids", "names", "stale", "replay_list"];
const LONG_TABLES: Table[] = ["players", "matches", "histories", "amendments", "entries", "logs", "set_aside"];

export const nameOf = (table: Table): string => `"${table === "meta" ? "touchline" : table}"`;

function creation(isPostgres: boolean): string[] {
  const key = isPostgres ? `text collate "C"` : "text";
  const short = isPostgres ? "" : "without rowid";
  const pairs = `(key ${key} primary key, value text not null)`;
  return [
    ...SHORT_TABLES.map((table) => `create table ${table} ${pairs} ${short}`),
    ...LONG_TABLES.map((table) => `create table if not exists ${table} ${pairs}`),
    `create table if not exists receipts ${pairs}`,
    `create table if not exists replays (key ${key} primary key, value bytea not null)`,
    `create table scores (board ${key}, cost bigint, auth ${key}, primary key (board, cost, auth)) ${short}`,
    `create table score_bands (board ${key}, band bigint, players integer not null, primary key (board, band)) ${short}`,
  ];
}

const asPairs = (table: string, key: string, value: string): string[] => [
  `alter table ${table} rename column ${key} to key`,
  `alter table ${table} rename column ${value} to value`,
];

/** Only renames and small copies, so that it is quick at any size. `migrate` then moves the records. */
const fromFormat1 = (isPostgres: boolean): string[] => [
  "drop table standings",
  "drop table appearances",
  "alter table players rename to player",
  ...asPairs("player", "auth", "record"),
  `alter table matches rename to "match"`,
  ...asPairs(`"match"`, "id", "record"),
  ...["log", "set_aside", "receipts"].map((table) => `alter table ${table} rename to old_${table}`),
  ...creation(isPostgres),
  "create table log (key text primary key, value text not null)",
  "insert into log select cast(place as text), record from old_log",
  "insert into receipts select id, '1' from old_receipts",
  "insert into set_aside select key || ' ' || row_number() over (), record from old_set_aside",
  ...["log", "set_aside", "receipts"].map((table) => `drop table old_${table}`),
  `insert into replay_list select match_id, '{"place":' || place || ',"bytes":' || bytes || '}' from replays`,
  ...asPairs("replays", "match_id", "content"),
  "alter table replays drop column place",
  "alter table replays drop column bytes",
  `insert into touchline select 'identity', '{"version":1,"salt":"' || value || '"}' from touchline where key = 'salt'`,
  "delete from touchline where key not in ('identity', 'access')",
];

/** Brings the tables up to date in one transaction, so that a room that is killed leaves no half of a schema. */
export function prepareSchema(database: Database): Promise<void> {
  const { isPostgres, label } = database;
  return database.write(async (run) => {
    if (isPostgres) await requireUnicode(run);
    await run("create table if not exists touchline (key text primary key, value text not null)");
    const [held] = await run("select value from touchline where key = 'version'");
    const version = Number(held?.value ?? 0);
    refuseNewer(version, `The database ${label}`);
    if (version === VERSION) return;
    for (const step of version === 1 ? fromFormat1(isPostgres) : creation(isPostgres)) await run(step);
    await run("insert into touchline values ('version', ?)", `${VERSION}`);
  });
}

/** In another encoding, the first name with an emoji would fail its match for ever. */
async function requireUnicode(run: Run): Promise<void> {
  const [{ server_encoding }] = await run("show server_encoding");
  if (server_encoding === "UTF8" || server_encoding === "SQL_ASCII") return;
  throw new Error(`its encoding is ${server_encoding}. Create it with ENCODING 'UTF8'.`);
}
