import type { ImportOptions, ImportReport, PlayerSummary } from "../storage/store.ts";
import type { Room } from "./room.ts";

/** What `touchline` is in the console, and what `startRoom` returns. Every call waits for the room to open. */
export interface Touchline {
  /** The store is open and the room is created. Rejects with the reason if either failed. */
  ready: Promise<void>;
  /** The running room's own state. */
  room(): Promise<Room>;
  stats(auth: string): Promise<PlayerSummary | null>;
  exportStats(): Promise<string>;
  importStats(text: string, options?: ImportOptions): Promise<ImportReport>;
  /** Stops managing the room, once pending writes have finished. */
  close(): Promise<void>;
}

export function touchlineOf(opening: Promise<Room>): Touchline {
  return {
    ready: opening.then(() => {}),
    room: () => opening,
    stats: async (auth) => (await opening).store.player(auth),
    exportStats: async () => (await opening).store.exportStats(),
    importStats: async (text, options) => (await opening).store.importStats(text, options),
    close: async () => (await opening).close(),
  };
}
