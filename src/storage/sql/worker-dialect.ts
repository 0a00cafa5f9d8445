import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { Turns } from "../turns.ts";
import { ThreadReader } from "./thread-reader.ts";

export type Statement = Pick<CompiledQuery, "sql" | "parameters">;
export type Answer = { rows: unknown[] } | { failure: { message: string; code?: string } };

/** SQLite for kysely, in a worker thread: the binding blocks whichever thread calls it. */
export const sqliteInWorker = (file: string, readsInThread = false): Dialect => ({
  createDriver: () => new WorkerDriver(file, readsInThread),
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (database) => new SqliteIntrospector(database),
});

/** There is one connection, so the driver is that too. */
class WorkerDriver implements Driver, DatabaseConnection {
  readonly #file: string;
  readonly #readsInThread: boolean;
  readonly #turns = new Turns();
  #worker: Worker | undefined;
  #reader: ThreadReader | undefined;
  #isWriting = false;
  #release = (): void => {};

  constructor(file: string, readsInThread: boolean) {
    this.#file = file;
    this.#readsInThread = readsInThread;
  }

  async init(): Promise<void> {}

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((acquired) => {
      void this.#turns.take(
        () =>
          new Promise<void>((release) => {
            this.#release = release;
            acquired(this);
          }),
      );
    });
  }

  async releaseConnection(): Promise<void> {
    this.#isWriting = false;
    this.#release();
  }

  /** It takes the write lock at once. One taken halfway could fail on what another process wrote meanwhile. */
  async beginTransaction(): Promise<void> {
    this.#isWriting = true;
    await this.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("commit"));
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("rollback"));
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#readsInThread && !this.#isWriting) {
      this.#reader ??= await ThreadReader.open(this.#file);
      return { rows: this.#reader.rowsOf(query) as Row[] };
    }
    const { sql, parameters } = query;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ sql, parameters } satisfies Statement);
    const [answer] = (await once(this.#worker, "message")) as [Answer];
    if ("failure" in answer) throw Object.assign(new Error(), answer.failure);
    return { rows: answer.rows as Row[] };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield this.executeQuery<Row>(query);
  }

  destroy(): Promise<void> {
    return this.#turns.take(async () => {
      this.#reader?.close();
      if (!this.#worker) return;
      this.#worker.postMessage("close");
      await once(this.#worker, "exit");
    });
  }

  /** A worker that dies fails the statement it was running, and the next statement starts another. */
  #start(): Worker {
    const entry = createRequire(import.meta.url).resolve("#sql-worker");
    return new Worker(entry, { workerData: this.#file, execArgv: [] }).on("error", () => {
      this.#worker = undefined;
    });
  }
}
