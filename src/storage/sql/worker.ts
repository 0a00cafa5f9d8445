import { parentPort, workerData } from "node:worker_threads";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import type { Answer, Statement } from "./worker-dialect.ts";

/** How long a statement waits for another process to finish writing. */
const LOCK_WAIT_MS = 10_000;

type SqliteError = Error & { sqliteCodeName?: string };

let database: DatabaseSyncInstance | undefined;

function open(): DatabaseSyncInstance {
  const opened = new DatabaseSync(workerData, { timeout: LOCK_WAIT_MS });
  try {
    useWriteAheadLog(opened);
    // What is deleted is overwritten, so that an erased player cannot be read out of the file.
    opened.exec("pragma synchronous = FULL; pragma secure_delete = ON; pragma cache_size = -16000");
    return opened;
  } catch (error) {
    opened.close();
    throw error;
  }
}

/** When several processes create one file together, SQLite refuses this switch at once, and does not wait. */
function useWriteAheadLog(opened: DatabaseSyncInstance, triesLeft = 20): void {
  try {
    opened.exec("pragma journal_mode = WAL");
  } catch (error) {
    if (triesLeft === 0 || (error as SqliteError).sqliteCodeName !== "SQLITE_BUSY") throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    useWriteAheadLog(opened, triesLeft - 1);
  }
}

function rowsOf({ sql, parameters }: Statement): unknown[] {
  database ??= open();
  // Some errors end the transaction themselves, and a failed rollback would hide them.
  if (sql === "rollback" && !database.isTransaction) return [];
  const statement = database.prepare(sql);
  try {
    return statement.all(...parameters);
  } finally {
    // The garbage collector does not see its memory, and would let thousands pile up.
    statement.close();
  }
}

function answer(statement: Statement): Answer {
  try {
    return { rows: rowsOf(statement) };
  } catch (error) {
    const { message, sqliteCodeName: code } = error as SqliteError;
    return { failure: { message, code } };
  }
}

parentPort?.on("message", (statement: Statement | "close") => {
  if (statement !== "close") return parentPort?.postMessage(answer(statement));
  database?.close();
  parentPort?.close();
});
