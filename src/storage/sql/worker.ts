import { parentPort, workerData } from "node:worker_threads";
import { SqliteFile, type Statement } from "./sqlite-file.ts";

const file = new SqliteFile(workerData);

parentPort?.on("message", (statement: Statement | "close") => {
  if (statement !== "close") return parentPort?.postMessage(file.answer(statement));
  file.close();
  parentPort?.close();
});
