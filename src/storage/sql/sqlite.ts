import { once } from "node:events";
import { createRequire } from "node:module";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { Turns } from "../turns.ts";
import type { Driver, Run } from "./driver.ts";
import type { Answer, Statement } from "./sqlite-file.ts";

interface Connection {
  answer(statement: Statement): Answer | Promise<Answer>;
  close(): unknown;
}

/** @param isOnThisThread Quicker to start and to ask, but each statement holds the thread. */
export function sqliteAt(path: string, isOnThisThread: boolean): Driver {
  const turns = new Turns();
  let connection: Connection | undefined;
  const run: Run = async (sql, ...parameters) => {
    connection ??= isOnThisThread ? new (await import("./sqlite-file.ts")).SqliteFile(path) : inWorker(path);
    const answer = await connection.answer([sql, parameters]);
    if ("failure" in answer) throw Object.assign(new Error(), answer.failure);
    return answer.rows;
  };
  return {
    // A lock that is taken halfway could fail on what another process wrote meanwhile.
    begin: "begin immediate",
    withConnection: (use) => turns.take(() => use(run)),
    close: () => turns.take(async () => void (await connection?.close())),
  };
}

/** A worker that dies fails the statement it was running, and the next statement starts another. */
function inWorker(path: string): Connection {
  const entry = createRequire(import.meta.url).resolve("#sql-worker");
  let worker: Worker | undefined;
  return {
    async answer(statement) {
      worker ??= new Worker(entry, { workerData: path, execArgv: [] }).on("error", () => {
        worker = undefined;
      });
      worker.postMessage(statement);
      const [answer] = await once(worker, "message");
      // Node hands over one quick answer after another with no timer between them, which would hold up the game.
      await setImmediate();
      return answer;
    },
    close() {
      worker?.postMessage("close");
      return worker && once(worker, "exit");
    },
  };
}
