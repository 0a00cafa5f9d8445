import { Socket } from "node:net";
import { resolve } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { type Dialect, Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { NewerFormat } from "../format.ts";
import { POSTGRES_SEAL, type Seal, sealBeside } from "./seal.ts";
import type { Tables } from "./tables.ts";
import { sqliteInWorker } from "./worker-dialect.ts";

export type Sql = Kysely<Tables>;

/** A connection that says nothing for this long is given up, by either end. */
const SILENCE_MS = 15_000;
const CONNECT_MS = 5000;

/** Any number that no other program on the server locks: "touch" in ASCII. */
const WRITE_LOCK = 0x746f756368;

/** Wrong credentials, no such database, or a file that is not SQLite: waiting cures none of these. */
const LASTING = /^(28...|3D000|42501|SQLITE_NOTADB|SQLITE_CORRUPT)$/;

export class DatabaseError extends Error {
  readonly isLasting: boolean;

  constructor(message: string, code: string) {
    super(message);
    this.isLasting = LASTING.test(code);
  }
}

/** An SQLite file or a PostgreSQL database. Nothing that leaves it holds the password. */
export class Database {
  /** The full path of the file, or the URL without user, password and options. */
  readonly label: string;
  readonly isPostgres: boolean;
  readonly seal: Seal;
  readonly #secrets: string[];
  readonly #sql: Sql;

  constructor(target: string) {
    const url = postgresUrl(target);
    const password = url && [url.password, percentDecoded(url.password), url.searchParams.get("password") ?? ""];
    this.label = url ? `postgres://${url.host}${url.pathname}` : resolve(target);
    this.isPostgres = url !== null;
    this.seal = url ? POSTGRES_SEAL : sealBeside(this.label);
    this.#secrets = (password ?? []).filter((secret) => secret !== "");
    this.#sql = new Kysely({ dialect: url ? postgresAt(url) : sqliteInWorker(this.label) });
  }

  /** Whatever fails in it comes out as a `DatabaseError`, but for a newer format. */
  async read<T>(query: (sql: Sql) => Promise<T>): Promise<T> {
    try {
      return await query(this.#sql);
    } catch (error) {
      if (error instanceof NewerFormat) throw error;
      // Node gives an empty message when all of a name's addresses refuse.
      const { message, code = "" } = error as NodeJS.ErrnoException;
      const cause = this.#secrets.reduce((text, secret) => text.replaceAll(secret, "***"), message || code);
      throw new DatabaseError(`The database ${this.label} cannot be used: ${cause}`, code);
    }
  }

  /** One transaction. Writers take turns across all rooms, so none works from what another is changing. */
  write<T>(change: (sql: Sql) => Promise<T>): Promise<T> {
    return this.read((outer) =>
      outer.transaction().execute(async (inner) => {
        if (this.isPostgres) await sql`select pg_advisory_xact_lock(${sql.lit(WRITE_LOCK)})`.execute(inner);
        return change(inner);
      }),
    );
  }

  close(): Promise<void> {
    return this.#sql.destroy();
  }
}

/** Null for a file's path. A mistyped URL is never repeated, nor taken for a path: it may hold a password. */
function postgresUrl(target: string): URL | null {
  if (target.trim() === "") throw new Error("The database is a file's path or a postgres:// URL, and cannot be empty.");
  if (!/^\s*["']?[a-z][\w+.-]+:(\/|.*@)|password=/i.test(target)) return null;
  const url = URL.canParse(target) ? new URL(target) : null;
  const isWhole = url && !`${url.pathname}${url.search}${url.hash}`.includes("@");
  if (isWhole && ["postgres:", "postgresql:"].includes(url.protocol)) return url;
  throw new Error(
    "The database URL is not of the form postgres://user:password@host:port/name. " +
      "In a password, write @ as %40, / as %2F, ? as %3F and # as %23.",
  );
}

function postgresAt(url: URL): Dialect {
  const pool = new pg.Pool({
    connectionString: url.href,
    max: 4,
    connectionTimeoutMillis: CONNECT_MS,
    idle_in_transaction_session_timeout: SILENCE_MS,
    // pg's own query timeout would hand the connection on with its transaction still open.
    stream: () => {
      const socket = new Socket();
      return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error("it stopped answering")));
    },
  });
  // A lost connection also fails the query on it, and that is where it is reported. Unheard, it would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}
