import type { Category } from "../../stats/counters.ts";

/** Each `record` is the same JSON text as in the browser. The other columns are there to find it by. */
export interface Tables {
  /** The schema's version, the origin and the seal it was taken under, the salt, and the roles and sanctions. */
  touchline: { key: "version" | "origin" | "seal" | "salt" | "access"; value: string };
  players: { auth: string; search_key: string; record: string };
  /** A row for each player and period. Null keeps him off that board, and out of its index. */
  standings: { auth: string; period: number } & Record<Category, number | null>;
  matches: { id: string; ended_at: number; record: string };
  appearances: { auth: string; ended_at: number; match_id: string };
  log: { place: number; id: string; record: string };
  replays: { match_id: string; place: number; bytes: number; content: Uint8Array };
  /** The outbox entries that have been applied, of the kind that must not be applied again after a later one. */
  receipts: { id: string };
  set_aside: { key: string; record: string };
}
