import type { Outbox } from "../write-queue.ts";
import { type Copy, type Kept, keysIn, PageCopy, type PageStorage, type Survey } from "./page-copy.ts";
import { DEFAULT_STORAGE_NAME, prefixOf } from "./page-keys.ts";

export interface PageOptions {
  /** Tabs that give the same name share their stats. */
  name?: string;
  localStorage?: PageStorage;
  /** `navigator.storage`, which is asked to keep the store for good. */
  storageManager?: Pick<StorageManager, "persist">;
}

/** What the store needs of a page and cannot reach from a worker. So each call is answered later. */
export interface Page {
  outbox: Outbox;
  survey(): Promise<Survey>;
  claim(unreadableKeys: string[]): Promise<void>;
  keep(copies: Copy[]): Promise<Kept>;
  persist(): Promise<boolean>;
}

export function pageOf(options: PageOptions): Page {
  const { name = DEFAULT_STORAGE_NAME, localStorage: storage = localStorage, storageManager } = options;
  const copy = new PageCopy(storage, prefixOf(name));
  return {
    outbox: outboxIn(storage, prefixOf(name)),
    survey: async () => copy.survey(),
    claim: async (unreadableKeys) => copy.claim(unreadableKeys),
    keep: async (copies) => copy.keep(copies),
    persist: async () => storageManager?.persist() ?? true,
  };
}

/** Writes wait in localStorage, where a reload finds them if IndexedDB has refused them. */
function outboxIn(storage: PageStorage, prefix: string): Outbox {
  const start = `${prefix}outbox:`;
  return {
    names: async () => keysIn(storage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : [])),
    read: async (name) => storage.getItem(start + name) ?? undefined,
    add: async (name, text) => storage.setItem(start + name, text),
    remove: async (name) => storage.removeItem(start + name),
    async setAside(name) {
      const [key, text] = [`${prefix}set-aside:${name}`, storage.getItem(start + name) ?? ""];
      storage.removeItem(start + name);
      storage.setItem(key, text);
      return key;
    },
  };
}
