import type { Log } from "../room/surroundings.ts";
import type { Clock } from "../storage/clock.ts";
import type { Terminal } from "./terminal.ts";

/** Where several rooms share a log, each line says whose it is. */
export function logOn({ out, err }: Pick<Terminal, "out" | "err">, clock: Clock, room?: string): Log {
  const source = room ? `[${room}] ` : "";
  const writer =
    (stream: NodeJS.WritableStream, label: string) =>
    (message: string): void =>
      void stream.write(`${new Date(clock.now()).toISOString().slice(0, 19)}Z ${source}${label}${message}\n`);
  return { info: writer(out, ""), warn: writer(err, "warning: "), error: writer(err, "error: ") };
}
