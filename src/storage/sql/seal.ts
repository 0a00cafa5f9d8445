import { randomUUID } from "node:crypto";
import { readFile, realpath, stat, writeFile } from "node:fs/promises";
import { type Kysely, sql } from "kysely";
import type { Tables } from "./tables.ts";

/**
 * Tells a database from its copies, by facts that no copy can take along. A copy or a restored backup finds
 * another seal than the one it holds, and must not go on counting under the original's origin.
 * Both calls are made under the write lock.
 */
export interface Seal {
  read(db: Kysely<Tables>): Promise<string>;
  /** Gives the seal to hold from now on. */
  renew(db: Kysely<Tables>): Promise<string>;
}

/**
 * Restoring a dump writes the salt's row anew, a database made from a template has another oid,
 * and a copy of the server's files has to be started.
 */
async function serverFacts(db: Kysely<Tables>): Promise<string> {
  const { rows } = await sql<{ seal: string }>`
    select concat_ws(' ', touchline.xmin, pg_database.oid, extract(epoch from pg_postmaster_start_time())) as seal
    from touchline, pg_database where key = 'salt' and datname = current_database()`.execute(db);
  return rows[0].seal;
}

export const POSTGRES_SEAL: Seal = { read: serverFacts, renew: serverFacts };

/** On Linux, this gives away a snapshot of the whole disk. */
const BOOT_ID = "/proc/sys/kernel/random/boot_id";

/** A file beside the database, written anew with each match. No copy keeps the time at which its inode changed. */
export function sealBeside(databaseFile: string): Seal {
  const path = async (): Promise<string> => `${await realpath(databaseFile)}.seal`;
  async function read(): Promise<string> {
    const file = await path();
    const changedAt = stat(file, { bigint: true }).then(({ ctimeNs }) => ctimeNs);
    const facts = [readFile(file, "utf8"), changedAt, readFile(BOOT_ID, "utf8")];
    return (await Promise.all(facts.map((fact) => fact.catch(() => "none")))).join(" ");
  }
  async function renew(): Promise<string> {
    await writeFile(await path(), randomUUID());
    return read();
  }
  return { read, renew };
}
