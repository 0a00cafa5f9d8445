import type { ImportOptions, ImportReport, PlayerSummary, Store } from "../storage/store.ts";
import type { Alert } from "./events.ts";
import type { HBInit } from "./host-api.ts";
import { listenToHost } from "./host-events.ts";
import { messages } from "./messages.ts";
import { PluginList, type RemovePlugin } from "./plugins/plugin-list.ts";
import { snippetInit } from "./plugins/snippets.ts";
import type { Plugin } from "./plugins/types.ts";
import { Room } from "./room.ts";
import type { SettingTable } from "./setting.ts";
import { type Settings, TOKEN_PAGE } from "./settings.ts";
import type { Surroundings } from "./surroundings.ts";

/** With a stale token the host shows a captcha and tells the script nothing, so silence for this long is the only sign. */
export const LINK_SECONDS = 15;

export interface Opening extends Surroundings {
  features: readonly Plugin[];
  settings: Settings;
  store: Store;
  HBInit: HBInit;
}

export interface OpenRoom {
  room: Room;
  plugins: PluginList;
  /** Stops managing the room, once pending writes have finished. Rejects if one of them is lost. */
  close(): Promise<void>;
}

export async function openRoom({ HBInit, features, ...parts }: Opening): Promise<OpenRoom> {
  const { settings, log } = parts;
  const { roomName, maxPlayers, password, token, geo } = settings;
  const host = HBInit({ roomName, maxPlayers, public: settings.public, password, token, geo, noPlayer: true });
  const room = new Room({ ...parts, host });
  const plugins = new PluginList(room);
  const openDoors = listenToHost(room);

  for (const feature of features) await plugins.use(feature, { isTimed: false });
  // Set once, so that an admin can still change them in the game's own menu.
  host.setScoreLimit(settings.scoreLimit);
  host.setTimeLimit(settings.timeLimit);
  host.setKickRateLimit(...settings.kickRateLimit);
  host.setTeamsLock(true);
  // Not waited for: an admin's plugin that never finishes must not keep the room shut.
  for (const plugin of settings.plugins) plugins.use(plugin).catch((error) => log.error(error.message));
  warnOfSettings(room);
  passOnNotices(room);
  openDoors();
  room.clock.after(LINK_SECONDS * 1000, () => {
    if (room.link !== null) return;
    const cause = token ? " The token is probably stale." : "";
    const cure = `Solve the captcha on the page, or get a new token at ${TOKEN_PAGE} and start again.`;
    log.warn(`The room has no link yet.${cause} ${cure}`);
  });
  async function close(): Promise<void> {
    room.isClosed = true;
    // The store goes first: a match that it saves at the last moment is still reported to Discord.
    await room.store.close().finally(() => plugins.removeAll());
  }
  return { room, plugins, close };
}

/** These settings are allowed, but seldom what their writer meant. */
export function doubtsAbout({ maxPlayers, teamSize, scoreLimit, timeLimit }: Settings): Alert[] {
  const needed = 2 * teamSize;
  const doubts: Alert[] = [];
  if (maxPlayers < needed)
    doubts.push({ code: "neverRated", text: messages.neverRated({ maxPlayers, teamSize, needed }) });
  if (scoreLimit + timeLimit === 0) doubts.push({ code: "neverEnds", text: messages.neverEnds() });
  return doubts;
}

function warnOfSettings(room: Room): void {
  const { strayNames } = room.commands;
  for (const doubt of doubtsAbout(room.settings)) room.alert(doubt);
  if (strayNames.length > 0) {
    room.alert({ code: "strayCommands", text: messages.strayCommands({ names: strayNames.join(", ") }) });
  }
}

function passOnNotices(room: Room): void {
  for (const notice of room.store.notices) room.alert(notice);
  room.store.onNotice(
    room.guard.wrap("notice", (notice) => {
      room.alert(notice);
      if (notice.code === "notSaved") room.say(messages.notSavedYet(), { tone: "warning" });
    }),
  );
}

/** What `touchline` is in the console, and what `startRoom` returns. Every call waits for the room to open. */
export interface Touchline {
  /** The store is open and the room is created. Rejects with the reason if either failed. */
  ready: Promise<void>;
  /** The running room's own state. */
  room(): Promise<Room>;
  /** Adds a plugin, and gives the function that removes it. Rejects with the reason if the plugin is refused. */
  use<Table extends SettingTable>(plugin: Plugin<Table>): Promise<RemovePlugin>;
  /** For snippets: gives each a room object of its own. */
  HBInit: HBInit;
  stats(auth: string): Promise<PlayerSummary | null>;
  exportStats(): Promise<string>;
  importStats(text: string, options?: ImportOptions): Promise<ImportReport>;
  close: OpenRoom["close"];
}

export function touchlineOf(opening: Promise<OpenRoom>): Touchline {
  const store = async (): Promise<Store> => (await opening).room.store;
  return {
    ready: opening.then(() => {}),
    room: async () => (await opening).room,
    use: async (plugin) => (await opening).plugins.use(plugin),
    HBInit: snippetInit(opening.then(({ plugins }) => plugins)),
    stats: async (auth) => (await store()).player(auth),
    exportStats: async () => (await store()).exportStats(),
    importStats: async (text, options) => (await store()).importStats(text, options),
    close: async () => (await opening).close(),
  };
}
