import { FEATURES } from "./features/index.ts";
import type { HBInit } from "./room/host-api.ts";
import { openRoom, type Touchline, touchlineOf } from "./room/open-room.ts";
import type { Plugin } from "./room/plugin.ts";
import { parseSettings, type SettingsInput } from "./room/settings.ts";
import { type Surroundings, surroundingsOf } from "./room/surroundings.ts";
import type { Store } from "./storage/store.ts";

export { colaConLimit } from "./analysis/cola-con-limit.ts";
// This also brings the `restart` event into the package's types.
export type { Restart } from "./features/real-soccer/index.ts";
export { isCommand, makeCommand } from "./room/chat/commands.ts";
export { showMessage } from "./room/chat/show-message.ts";
export type { HBInit } from "./room/host-api.ts";
export { statsTeams } from "./room/match/stats-teams.ts";
export { List_of_players, Player } from "./room/player.ts";
export * from "./room/plugin.ts";
export type { Room } from "./room/room.ts";
export { GameRoom, setTeam } from "./room/seats/game-room.ts";
export { SettingsError } from "./room/settings.ts";
export { PlayerStats } from "./stats/player-stats.ts";
export { LocalStorage, openBrowserStore } from "./storage/browser/local-storage.ts";
export { type Clock, clockOn } from "./storage/clock.ts";
export { openMemoryStore } from "./storage/memory-store.ts";
export { openSqlStore } from "./storage/sql-store.ts";
export type { ImportOptions, ImportReport, PlayerSummary } from "./storage/store.ts";
export type { SettingsInput, Store, Surroundings, Touchline };
export { FEATURES };

export interface RoomOptions extends Partial<Surroundings> {
  HBInit: HBInit;
  store: Store;
  settings?: SettingsInput;
  /** What the room is made of. By default it is `FEATURES`: all of ours. */
  features?: readonly Plugin[];
}

/** Opens a room on any host. Throws a `SettingsError` that lists every wrong setting. */
export function startRoom({ settings: given, features = FEATURES, ...parts }: RoomOptions): Touchline {
  if (typeof parts.HBInit !== "function" || !parts.store) {
    throw new TypeError(
      "startRoom takes { HBInit, store, settings }. For a store, see openSqlStore or openMemoryStore.",
    );
  }
  const settings = parseSettings(features, given);
  return touchlineOf(openRoom({ ...surroundingsOf(globalThis), ...parts, features, settings }));
}
