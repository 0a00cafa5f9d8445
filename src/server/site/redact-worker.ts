import { parentPort, workerData } from "node:worker_threads";
import { ReplayError } from "../../replay/bytes.ts";
import { redactReplay } from "../../replay/redact.ts";

try {
  parentPort?.postMessage(redactReplay(workerData));
} catch (error) {
  if (!(error instanceof ReplayError)) throw error;
  parentPort?.postMessage(null);
}
