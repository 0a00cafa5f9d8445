import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "better-sqlite3";
import type { Answer, Statement } from "./worker-dialect.ts";

/** How long a statement waits for another process to finish writing. */
const LOCK_WAIT_MS = 10_000;

let database: Sqlite.Database | undefined;

function open(): Sqlite.Database {
  const opened = new Sqlite(workerData, { timeout: LOCK_WAIT_MS });
  try {
    useWriteAheadLog(opened);
    opened.pragma("synchronous = FULL");
    return opened;
  } catch (error) {
    opened.close();
    throw error;
  }
}

/** When several processes create one file together, SQLite refuses this switch at once, and does not wait. */
function useWriteAheadLog(opened: Sqlite.Database, triesLeft = 20): void {
  try {
    opened.pragma("journal_mode = WAL");
  } catch (error) {
    if (triesLeft === 0 || !(error instanceof Sqlite.SqliteError) || error.code !== "SQLITE_BUSY") throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    useWriteAheadLog(opened, triesLeft - 1);
  }
}

function rowsOf({ sql, parameters }: Statement): unknown[] {
  database ??= open();
  // Some errors end the transaction themselves, and a failed rollback would hide them.
  if (sql === "rollback" && !database.inTransaction) return [];
  const statement = database.prepare(sql);
  if (statement.reader) return statement.all(parameters);
  statement.run(parameters);
  return [];
}

function answer(statement: Statement): Answer {
  try {
    return { rows: rowsOf(statement) };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { failure: { message, code } };
  }
}

parentPort?.on("message", (statement: Statement | "close") => {
  if (statement !== "close") return parentPort?.postMessage(answer(statement));
  database?.close();
  parentPort?.close();
});
