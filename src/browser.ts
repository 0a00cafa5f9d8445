import { type Touchline, touchlineOf } from "./room/console.ts";
import type { HBInit } from "./room/host-api.ts";
import { openRoom } from "./room/open-room.ts";
import type { Room } from "./room/room.ts";
import { parseSettings } from "./room/settings.ts";
import { surroundingsOf } from "./room/surroundings.ts";
import { openBrowserStore } from "./storage/browser-store.ts";
import { dockPanel } from "./ui/panel/dock.tsx";
import { messageOf } from "./ui/wording.ts";

/** The editable block at the top of the built script. */
declare const settingsBlock: unknown;

interface Page extends Partial<Pick<typeof globalThis, "document" | "BroadcastChannel">> {
  HBInit?: HBInit;
  onHBLoaded?: () => void;
  touchlineSettings?: unknown;
  touchline?: Touchline & { failed?: true };
}

const page: Page = globalThis;

// Timers are taken by name, so that a test can run the script on virtual time by shadowing them.
const surroundings = surroundingsOf({
  setTimeout,
  clearTimeout,
  Date,
  crypto,
  console,
  fetch: (...request) => fetch(...request),
});

function hostLoaded(): Promise<HBInit> {
  if (page.HBInit) return Promise.resolve(page.HBInit);
  surroundings.log.info("Waiting for the Haxball headless host to load.");
  const earlierListener = page.onHBLoaded;
  return new Promise((resolve) => {
    page.onHBLoaded = () => {
      if (page.HBInit) resolve(page.HBInit);
      earlierListener?.();
    };
  });
}

async function open(): Promise<Room> {
  const settings = parseSettings(settingsBlock, page.touchlineSettings);
  const [HBInit, store] = await Promise.all([
    hostLoaded(),
    openBrowserStore({
      ...surroundings,
      name: settings.storageName,
      localStorage,
      BroadcastChannel: page.BroadcastChannel,
    }),
  ]);
  return openRoom({ ...surroundings, settings, store, HBInit });
}

/** The room needs no panel: it runs without a document, and whatever becomes of the panel. */
function showPanel(opening: Promise<Room>): void {
  try {
    if (page.document) dockPanel(opening);
  } catch (error) {
    surroundings.log.warn(`The admin panel could not be shown: ${messageOf(error)}`);
  }
}

if (page.touchline && !page.touchline.failed) {
  surroundings.log.warn("This page has a room already, which goes on unharmed. Reload the page to start a new one.");
} else {
  const touchline: typeof page.touchline = touchlineOf(open());
  page.touchline = touchline;
  touchline.ready.catch((error) => {
    touchline.failed = true;
    surroundings.log.error(messageOf(error));
  });
  showPanel(touchline.room());
}
