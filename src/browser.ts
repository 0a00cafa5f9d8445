import { FEATURES } from "./features/index.ts";
import type { HBInit } from "./room/host-api.ts";
import { type OpenRoom, openRoom, type Touchline, touchlineOf } from "./room/open-room.ts";
import { parseSettings, type Settings, SettingsError } from "./room/settings.ts";
import { surroundingsOf } from "./room/surroundings.ts";
import { openBrowserStore } from "./storage/browser/local-storage.ts";
import { openStoreIn, serveStore } from "./storage/browser/store-in-worker.ts";
import type { Store } from "./storage/store.ts";
import { dockPanel } from "./ui/panel/dock.tsx";
import { messageOf } from "./ui/wording.ts";

/** The editable block at the top of the built script. */
declare const settingsBlock: unknown;

/** This script's own text, which runs a second time as the store's worker. There, it is null. */
declare const ownSource: string | null;

interface Page extends Partial<Pick<typeof globalThis, "document" | "BroadcastChannel" | "navigator" | "Worker">> {
  HBInit?: HBInit;
  /** Kept for a second paste, after one that failed. */
  hostsOwnHBInit?: HBInit;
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

/** Takes the host's `HBInit` for the room, and leaves in its place one that lets snippets run beside it. */
function takeHost(): Promise<HBInit> {
  const take = (HBInit: HBInit): HBInit => {
    page.hostsOwnHBInit ??= HBInit;
    page.HBInit = (config) => (page.touchline as Touchline).HBInit(config);
    return page.hostsOwnHBInit;
  };
  if (page.HBInit) return Promise.resolve(take(page.HBInit));
  surroundings.log.info("Waiting for the Haxball headless host to load.");
  const earlierListener = page.onHBLoaded;
  return new Promise((resolve) => {
    page.onHBLoaded = () => {
      if (page.HBInit) resolve(take(page.HBInit));
      earlierListener?.();
    };
  });
}

function readSettings(): Settings {
  const { touchlineSettings } = page;
  try {
    return parseSettings(FEATURES, settingsBlock, touchlineSettings);
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    const isOverridden = ({ key }: { key: string }): boolean => key === "settings" || key in Object(touchlineSettings);
    const places = error.mistakes.map((it) => (isOverridden(it) ? "in touchlineSettings" : "at the top of the script"));
    throw new SettingsError(error.mistakes, [...new Set(places)].join(" and "));
  }
}

/** In a worker, where it cannot hold up the game. A page that allows none has it on its own thread. */
async function openStore(name: string): Promise<Store> {
  const { Worker, BroadcastChannel, navigator } = page;
  const options = { ...surroundings, name, localStorage, BroadcastChannel, storageManager: navigator?.storage };
  if (!Worker) return openBrowserStore(options);
  const script = ['"use strict"; const ownSource = null;', `${ownSource}`];
  const start = (): Worker => new Worker(URL.createObjectURL(new Blob(script, { type: "text/javascript" })));
  return (await openStoreIn(start, options)) ?? openBrowserStore(options);
}

async function open(): Promise<OpenRoom> {
  const settings = readSettings();
  const [hostsOwn, store] = await Promise.all([takeHost(), openStore(settings.storageName)]);
  const HBInit: HBInit = (config) => {
    try {
      return hostsOwn(config);
    } catch (cause) {
      void store.close();
      const advice = "Reload the page, paste Touchline first, and paste the other script after it.";
      throw Object.assign(new Error(`Another script has opened a room in this page. ${advice}`, { cause }), {
        needsReload: true,
      });
    }
  };
  return openRoom({ ...surroundings, features: FEATURES, settings, store, HBInit });
}

/** The room needs no panel: it runs without a document, and whatever becomes of the panel. */
function showPanel(touchline: Touchline): void {
  try {
    if (page.document) dockPanel(touchline.room());
  } catch (error) {
    surroundings.log.warn(`The admin panel could not be shown: ${messageOf(error)}`);
  }
}

if (ownSource === null) {
  serveStore(globalThis as unknown as Worker, { newId: surroundings.newId, BroadcastChannel });
} else if (page.touchline && !page.touchline.failed) {
  surroundings.log.warn("This page has a room already, which goes on unharmed. Reload the page to start a new one.");
} else {
  const touchline: typeof page.touchline = touchlineOf(open());
  page.touchline = touchline;
  touchline.ready.catch((error) => {
    touchline.failed = true;
    surroundings.log.error(messageOf(error));
  });
  showPanel(touchline);
}
