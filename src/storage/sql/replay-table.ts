import { type Replays, replaysToKeep } from "../backend.ts";
import type { ReplayInfo } from "../store.ts";
import type { Database, Sql } from "./database.ts";

const listIn = (db: Sql): Promise<ReplayInfo[]> =>
  db.selectFrom("replays").select(["match_id as matchId", "bytes"]).orderBy("place", "desc").execute();

export async function nextPlace(db: Sql, table: "replays" | "log"): Promise<number> {
  const last = await db.selectFrom(table).select("place").orderBy("place", "desc").limit(1).executeTakeFirst();
  return (last?.place ?? 0) + 1;
}

export const replaysIn = (database: Pick<Database, "read" | "write">): Replays => ({
  saveReplay: (matchId, content) =>
    database.write(async (db) => {
      const row = { match_id: matchId, place: await nextPlace(db, "replays"), bytes: content.byteLength, content };
      await db.deleteFrom("replays").where("match_id", "=", matchId).execute();
      await db.insertInto("replays").values(row).execute();
      const all = await listIn(db);
      const kept = replaysToKeep(all);
      const dropped = all.filter((info) => !kept.includes(info)).map((info) => info.matchId);
      if (dropped.length > 0) await db.deleteFrom("replays").where("match_id", "in", dropped).execute();
    }),
  replays: () => database.read(listIn),
  replay: (matchId) =>
    database.read(async (db) => {
      const row = await db.selectFrom("replays").select("content").where("match_id", "=", matchId).executeTakeFirst();
      return row ? new Uint8Array(row.content) : null;
    }),
});
