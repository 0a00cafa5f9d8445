// One room from its settings to its last write, whether in the command's own process or in one that it forked.
import { FEATURES } from "../features/index.ts";
import { parseProxy } from "../hosts/haxball-js.ts";
import { parseSettings } from "../room/settings.ts";
import { LiveRoom, type LiveRoomOptions } from "../server/live-room.ts";
import type { RoomPlan } from "../server/room-process.ts";
import { openSqlStore } from "../storage/sql-store.ts";
import { readSettingsFile } from "./settings-file.ts";

export type RoomRun = Omit<LiveRoomOptions, "store"> & { db: string };

/** Rejects with what is wrong in the settings or the proxy. */
export async function readPlan({
  file,
  overrides,
  db,
  proxy,
}: RoomPlan): Promise<Pick<RoomRun, "settings" | "db" | "proxy">> {
  const settings = file ? await readSettingsFile(file, overrides) : parseSettings(FEATURES, overrides);
  return { settings, db: db ?? `${settings.storageName}.sqlite`, proxy: proxy ? parseProxy(proxy) : null };
}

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
