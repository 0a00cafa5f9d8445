import * as v from "valibot";
import { type Replays, replaysToKeep } from "../backend.ts";
import type { ReplayInfo } from "../store.ts";
import type { Changes, Shelf, ShelfView } from "./shelf.ts";

const LIST = "list";
const List = v.fallback(v.array(v.object({ matchId: v.string(), bytes: v.number() })), []);

const keyOf = (matchId: string): string => `replay:${matchId}`;
const listIn = async (view: ShelfView): Promise<ReplayInfo[]> => v.parse(List, (await view.get([LIST]))[0]);

/** Replays have a shelf of their own, since they are never loaded with the rest. */
export const replaysOn = (shelf: Shelf): Replays => ({
  saveReplay: (matchId, replay) =>
    shelf.write(async (view) => {
      const others = (await listIn(view)).filter((other) => other.matchId !== matchId);
      const all = [{ matchId, bytes: replay.byteLength }, ...others];
      const kept = replaysToKeep(all);
      // A copy, because IndexedDB would keep the whole buffer behind a view.
      const changes: Changes = new Map([[keyOf(matchId), new Uint8Array(replay)]]);
      for (const info of all) if (!kept.includes(info)) changes.set(keyOf(info.matchId), undefined);
      return changes.set(LIST, kept);
    }),
  replays: () => shelf.read(listIn),
  replay: (matchId) =>
    shelf.read(async (view) => ((await view.get([keyOf(matchId)]))[0] as Uint8Array | undefined) ?? null),
});
