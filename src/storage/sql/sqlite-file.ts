import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";

/** How long a statement waits for another process to finish writing. */
const LOCK_WAIT_MS = 10_000;

type SqliteError = Error & { sqliteCodeName?: string };

export type Statement = [sql: string, parameters: unknown[]];

/** Plain data, since an error loses its code on the way out of a worker. */
export type Answer = { rows: Record<string, string>[] } | { failure: { message: string; code?: string } };

/** An SQLite file, opened by its first statement. Every call blocks the thread. */
export class SqliteFile {
  readonly #path: string;
  /** A store's statements have only a few dozen texts. */
  readonly #statements = new Map<string, StatementSyncInstance>();
  #database: DatabaseSyncInstance | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  answer([sql, parameters]: Statement): Answer {
    try {
      this.#database ??= open(this.#path);
      const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
      this.#statements.set(sql, statement);
      return { rows: statement.all(...parameters) };
    } catch (error) {
      const { message, sqliteCodeName: code } = error as SqliteError;
      return { failure: { message, code } };
    }
  }

  close(): void {
    this.#database?.close();
  }
}

function open(path: string): DatabaseSyncInstance {
  const database = new DatabaseSync(path, { timeout: LOCK_WAIT_MS });
  try {
    useWriteAheadLog(database);
    // What is deleted is overwritten, so that an erased player cannot be read out of the file.
    database.exec("pragma synchronous = FULL; pragma secure_delete = ON; pragma cache_size = -16000");
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** When several processes create one file together, SQLite refuses this switch at once, and does not wait. */
function useWriteAheadLog(database: DatabaseSyncInstance, triesLeft = 20): void {
  try {
    database.exec("pragma journal_mode = WAL");
  } catch (error) {
    if (triesLeft === 0 || (error as SqliteError).sqliteCodeName !== "SQLITE_BUSY") throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    useWriteAheadLog(database, triesLeft - 1);
  }
}
