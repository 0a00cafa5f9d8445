import { resolve } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { Unwritable } from "../backend.ts";
import { Refusal } from "../notices.ts";
import type { Driver, Run } from "./driver.ts";
import { postgresAt, postgresUrl } from "./postgres.ts";
import { sqliteAt } from "./sqlite.ts";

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

/** What SQLite does on the calling thread. That is quicker, but a write holds the thread while it waits for its turn. */
export type OnThisThread = "nothing" | "reads" | "all";

/** An SQLite file or a PostgreSQL database. Nothing that leaves it holds the password. */
export class Database {
  /** The full path of the file, or the URL without user, password and options. */
  readonly label: string;
  readonly isPostgres: boolean;
  readonly #secrets: string[];
  readonly #reader: Driver;
  readonly #writer: Driver;
  #closing: Promise<void> | undefined;

  constructor(target: string, onThisThread: OnThisThread = "nothing") {
    const url = postgresUrl(target);
    const password = url && [url.password, percentDecoded(url.password), url.searchParams.get("password") ?? ""];
    this.label = url ? `postgres://${url.host}${url.pathname}` : resolve(target);
    this.isPostgres = url !== null;
    this.#secrets = (password ?? []).filter((secret) => secret !== "");
    this.#writer = url ? postgresAt(url) : sqliteAt(this.label, onThisThread === "all");
    this.#reader = !url && onThisThread === "reads" ? sqliteAt(this.label, true) : this.#writer;
  }

  read<T>(query: (run: Run) => Promise<T>): Promise<T> {
    return this.#use(this.#reader, query);
  }

  /** One transaction. Writers take turns across all rooms, so none works from what another is changing. */
  write<T>(change: (run: Run) => Promise<T>): Promise<T> {
    return this.#use(this.#writer, async (run) => {
      try {
        await run(this.#writer.begin);
        const result = await change(run);
        await run("commit");
        return result;
      } catch (error) {
        // Some errors end the transaction themselves, and a failed rollback must not hide them.
        await run("rollback").catch(() => {});
        throw error;
      }
    });
  }

  close(): Promise<void> {
    this.#closing ??= this.#reader
      .close()
      .then(() => (this.#writer === this.#reader ? undefined : this.#writer.close()));
    return this.#closing;
  }

  /** Whatever fails in it comes out as a `DatabaseError`, but for what the store or the data is at fault for. */
  async #use<T>(driver: Driver, query: (run: Run) => Promise<T>): Promise<T> {
    try {
      if (this.#closing) throw new Error("it has been closed");
      return await driver.withConnection(query);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      // Node gives an empty message when all of a name's addresses refuse.
      const { message, code = "" } = error as NodeJS.ErrnoException;
      const cause = this.#secrets.reduce((text, secret) => text.replaceAll(secret, "***"), message || code);
      if (UNWRITABLE.test(code)) throw new Unwritable(`The database ${this.label} refuses it: ${cause}.`);
      throw new DatabaseError(`The database ${this.label} cannot be used: ${cause}`, code);
    }
  }
}
