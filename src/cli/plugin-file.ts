// A plugin that a settings file names: a module, or a snippet that was written for the bare host.
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import type { Plugin, PluginRoom } from "../room/plugin.ts";
import { readTextFile } from "./text-file.ts";

export async function readPluginFile(path: string): Promise<unknown> {
  const code = await readTextFile(path);
  if (/\bHBInit\s*\(/.test(code) && !/^\s*export\s+default\b/m.test(code)) return snippetOf(basename(path), code);
  const { default: plugin } = await import(pathToFileURL(path).href);
  if (typeof plugin?.name === "string" && typeof plugin === "object") return plugin;
  throw new Error('Its default export must be a plugin, such as { name: "cheers", setup(room) { … } }.');
}

/** A snippet has a global scope of its own, like a page's, whose timers are guarded and end with the room. */
function snippetOf(name: string, code: string): Plugin {
  return {
    name,
    setup(room) {
      const page = { HBInit: () => room.host, console, fetch, FormData, File, Blob, URL, TextEncoder, TextDecoder };
      runInNewContext(`globalThis.window = globalThis;${code}`, { ...page, ...timersOf(room) }, name);
    },
  };
}

function timersOf({ clock }: PluginRoom): object {
  const cancels = new Map<number, () => void>();
  let count = 0;
  const starter =
    (repeats: boolean) =>
    (run: (...args: unknown[]) => unknown, ms = 0, ...args: unknown[]): number => {
      const id = ++count;
      const ring = (): unknown => {
        if (repeats) cancels.set(id, clock.after(ms, ring));
        else cancels.delete(id);
        return run(...args);
      };
      cancels.set(id, clock.after(ms, ring));
      return id;
    };
  const clear = (id: number): void => {
    cancels.get(id)?.();
    cancels.delete(id);
  };
  return { setTimeout: starter(false), setInterval: starter(true), clearTimeout: clear, clearInterval: clear };
}
