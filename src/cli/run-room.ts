// One room from its settings to its last write, whether in the command's own process or in one that it forked.
import { FEATURES } from "../features/index.ts";
import { parseSettings, type Settings } from "../room/settings.ts";
import type { Log } from "../room/surroundings.ts";
import { LiveRoom, type LiveRoomOptions } from "../server/live-room.ts";
import type { Clock } from "../storage/clock.ts";
import { openSqlStore } from "../storage/sql-store.ts";
import { readSettingsFile } from "./settings-file.ts";
import type { Terminal } from "./terminal.ts";

export type RoomRun = Omit<LiveRoomOptions, "store"> & { db: string };

export const settingsAt = async (file: string | undefined, overrides: object): Promise<Settings> =>
  file ? readSettingsFile(file, overrides) : parseSettings(FEATURES, overrides);

export const databaseOf = ({ storageName }: Settings, db: string | undefined): string => db ?? `${storageName}.sqlite`;

/** Runs it until `interrupted` resolves. Rejects with the cause if it fails first, or if a write is lost. */
export async function runRoom(
  { db, ...options }: RoomRun,
  interrupted: (live: LiveRoom) => Promise<void>,
): Promise<void> {
  const { clock, log } = options;
  const store = await openSqlStore(db, { clock, warn: log.warn });
  const live = new LiveRoom({ ...options, store });
  try {
    await Promise.race([interrupted(live), live.failed]);
    log.info("Closing, once pending writes have finished.");
  } finally {
    await live.close();
  }
}

/** Where several rooms share a log, each line says whose it is. */
export function logOn({ out, err }: Pick<Terminal, "out" | "err">, clock: Clock, room?: string): Log {
  const source = room ? `[${room}] ` : "";
  const writer =
    (stream: NodeJS.WritableStream, label: string) =>
    (message: string): void =>
      void stream.write(`${new Date(clock.now()).toISOString().slice(0, 19)}Z ${source}${label}${message}\n`);
  return { info: writer(out, ""), warn: writer(err, "warning: "), error: writer(err, "error: ") };
}
