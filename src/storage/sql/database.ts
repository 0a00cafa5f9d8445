import { resolve } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { Kysely, sql } from "kysely";
import { Unwritable } from "../backend.ts";
import { Refusal } from "../notices.ts";
import { postgresAt, postgresUrl, SILENCE_MS } from "./postgres.ts";
import { sqliteInWorker } from "./worker-dialect.ts";

export type Sql = Kysely<unknown>;

/** Any number that no other program on the server locks: "touch" in ASCII. */
const WRITE_LOCK = 0x746f756368;

/** A writer that goes silent must not keep the lock. Both end with the transaction, as PgBouncer needs. */
const TAKE_WRITE_LOCK = sql`select set_config('idle_in_transaction_session_timeout', ${sql.lit(`${SILENCE_MS}`)}, true),
  pg_advisory_xact_lock(${sql.lit(WRITE_LOCK)})`;

/** Wrong credentials, no such database, or a file that is not SQLite: waiting cures none of these. */
const LASTING = /^(28...|3D000|42501|SQLITE_NOTADB|SQLITE_CORRUPT)$/;
/** PgBouncer gives all its refusals one code. */
const LASTING_AT_PGBOUNCER = /authentication failed|no such database/;

/** The fault is in the data: it breaks a constraint, a limit or a trigger. */
const UNWRITABLE = /^(2[23]...|54...|P0001|SQLITE_CONSTRAINT|SQLITE_TOOBIG)$/;

export class DatabaseError extends Error {
  readonly isLasting: boolean;

  constructor(message: string, code: string) {
    super(message);
    this.isLasting = LASTING.test(code) || LASTING_AT_PGBOUNCER.test(message);
  }
}

/** An SQLite file or a PostgreSQL database. Nothing that leaves it holds the password. */
export class Database {
  /** The full path of the file, or the URL without user, password and options. */
  readonly label: string;
  readonly isPostgres: boolean;
  readonly #secrets: string[];
  readonly #sql: Sql;

  constructor(target: string, readsInThread = false) {
    const url = postgresUrl(target);
    const password = url && [url.password, percentDecoded(url.password), url.searchParams.get("password") ?? ""];
    this.label = url ? `postgres://${url.host}${url.pathname}` : resolve(target);
    this.isPostgres = url !== null;
    this.#secrets = (password ?? []).filter((secret) => secret !== "");
    this.#sql = new Kysely({ dialect: url ? postgresAt(url) : sqliteInWorker(this.label, readsInThread) });
  }

  /** Whatever fails in it comes out as a `DatabaseError`, but for what the store or the data is at fault for. */
  async read<T>(query: (sql: Sql) => Promise<T>): Promise<T> {
    try {
      return await query(this.#sql);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      // Node gives an empty message when all of a name's addresses refuse.
      const { message, code = "" } = error as NodeJS.ErrnoException;
      const cause = this.#secrets.reduce((text, secret) => text.replaceAll(secret, "***"), message || code);
      if (UNWRITABLE.test(code)) throw new Unwritable(`The database ${this.label} refuses it: ${cause}.`);
      throw new DatabaseError(`The database ${this.label} cannot be used: ${cause}`, code);
    }
  }

  /** One transaction. Writers take turns across all rooms, so none works from what another is changing. */
  write<T>(change: (sql: Sql) => Promise<T>): Promise<T> {
    return this.read((outer) =>
      outer.transaction().execute(async (inner) => {
        if (this.isPostgres) await TAKE_WRITE_LOCK.execute(inner);
        return change(inner);
      }),
    );
  }

  close(): Promise<void> {
    return this.#sql.destroy();
  }
}
