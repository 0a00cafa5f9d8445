import type { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite";
import type { CompiledQuery } from "kysely";

/**
 * Reads an SQLite file on the calling thread, for a program with no game to keep smooth. A trip to the worker costs
 * several times what a read does, and with a write-ahead log a read waits for no writer.
 */
export class ThreadReader {
  readonly #database: DatabaseSyncInstance;
  /** A store's reads have only a few dozen texts. */
  readonly #statements = new Map<string, StatementSyncInstance>();

  static async open(file: string): Promise<ThreadReader> {
    const { DatabaseSync } = await import("@photostructure/sqlite");
    return new ThreadReader(new DatabaseSync(file, { readOnly: true, timeout: 100 }));
  }

  private constructor(database: DatabaseSyncInstance) {
    this.#database = database;
  }

  rowsOf({ sql, parameters }: CompiledQuery): unknown[] {
    try {
      const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
      this.#statements.set(sql, statement);
      return statement.all(...parameters);
    } catch (error) {
      throw Object.assign(error as Error, { code: (error as { sqliteCodeName?: string }).sqliteCodeName });
    }
  }

  close(): void {
    this.#database.close();
  }
}
