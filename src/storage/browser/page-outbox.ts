import type { Outbox } from "../write-queue.ts";
import { keysIn, type PageStorage } from "./page-copy.ts";

/** Writes wait in localStorage, where a reload finds them if IndexedDB has refused them. */
export function outboxInPage(storage: PageStorage, prefix: string): Outbox {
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
