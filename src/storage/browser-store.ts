import { shelfInIndexedDb } from "./browser/indexed-shelf.ts";
import { type LocalParts, LocalStorage } from "./browser/local-storage.ts";
import { PageCopy, type PageStorage } from "./browser/page-copy.ts";
import { prefixOf } from "./browser/page-keys.ts";
import type { Store } from "./store.ts";

export interface BrowserStoreOptions extends Pick<LocalParts, "name" | "clock" | "newId"> {
  localStorage: PageStorage;
  /** Without it, another tab's changes arrive with this tab's next read or write. */
  BroadcastChannel?: typeof BroadcastChannel;
}

/** Rejects, changing nothing, if a newer Touchline wrote the store. */
export async function openBrowserStore(options: BrowserStoreOptions): Promise<Store> {
  const { name, clock, newId, localStorage, BroadcastChannel: Channel } = options;
  const prefix = prefixOf(name);
  const storage = await LocalStorage.open({
    name,
    clock,
    newId,
    shelf: shelfInIndexedDb(`${prefix}stats`),
    replayShelf: shelfInIndexedDb(`${prefix}replays`),
    page: new PageCopy(localStorage, name),
    openChannel: Channel && (() => unreferenced(new Channel(prefix))),
  });
  return storage.asStore();
}

/** On Node, an open channel would keep the process alive. */
function unreferenced(channel: BroadcastChannel & { unref?(): void }): BroadcastChannel {
  channel.unref?.();
  return channel;
}
