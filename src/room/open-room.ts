import type { Store } from "../storage/store.ts";
import type { HBInit } from "./host-api.ts";
import { listenToHost } from "./host-events.ts";
import { Room } from "./room.ts";
import type { Settings } from "./settings.ts";
import type { Surroundings } from "./surroundings.ts";

/** With a stale token the host stays silent, so silence for this long is the only sign. */
export const LINK_SECONDS = 15;
export const TOKEN_PAGE = "https://www.haxball.com/headlesstoken";

export interface Opening extends Surroundings {
  settings: Settings;
  store: Store;
  HBInit: HBInit;
}

export async function openRoom({ HBInit, ...parts }: Opening): Promise<Room> {
  const { settings, store, log } = parts;
  const access = await store.access();
  const { roomName, maxPlayers, password, token, geo } = settings;
  const host = HBInit({ roomName, maxPlayers, public: settings.public, password, token, geo, noPlayer: true });
  const room = new Room({ ...parts, host, access });
  listenToHost(room);
  // Set once, so that an admin can still change them in the game's own menu.
  host.setScoreLimit(settings.scoreLimit);
  host.setTimeLimit(settings.timeLimit);
  host.setTeamsLock(true);

  for (const notice of store.notices) log.warn(notice);
  const { code } = room.moderation.claim;
  if (code) log.info(`This room has no owner yet. Join it and type: !claim ${code}`);
  room.clock.after(LINK_SECONDS * 1000, () => {
    if (room.link !== null) return;
    const cause = token
      ? "The token is probably stale: get a new one"
      : "Solve the captcha on the page, or get a token";
    log.warn(`The room has no link yet. ${cause} at ${TOKEN_PAGE} and start again.`);
  });
  return room;
}
