import { existsSync } from "node:fs";
import { Option } from "commander";
import { postgresUrl } from "../storage/sql/postgres.ts";
import { DEFAULT_DATABASE } from "../storage/sql-store.ts";

export const databaseOption = (): Option =>
  new Option("--db <target>", "an SQLite file or a postgres:// URL").default(DEFAULT_DATABASE);

export const exists = (target: string): boolean => postgresUrl(target) !== null || existsSync(target);

/** A mistyped path must not pass for an empty database. */
export function existing(target: string): string {
  if (exists(target)) return target;
  throw new Error(`There is no database at ${target}. Name yours with --db.`);
}
