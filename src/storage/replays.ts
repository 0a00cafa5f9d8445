import * as v from "valibot";
import { EventCursor, NEVER } from "../replay/events.ts";
import { readReplay } from "../replay/recording.ts";
import { TAB } from "./backend.ts";
import { readStored } from "./format.ts";
import type { ReplayInfo } from "./store.ts";
import type { Transaction } from "./transaction.ts";

const MAX_REPLAYS = 100;
const MAX_BYTES = 32 * 1024 * 1024;

const Listing = v.object({ place: v.number(), bytes: v.number() });

/** Where replays wait while the back end is down. They are too large to wait in memory with the other writes. */
export interface WaitingReplays {
  addReplay(key: string, replay: Uint8Array, date: number): Promise<void>;
  /** Oldest first. Each is forgotten once it is saved. */
  deliverReplays(save: (key: string, replay: Uint8Array, date: number) => Promise<void>): Promise<void>;
}

export const replayKey = (matchId: string, period: number): string => (period ? matchId + TAB + period : matchId);

/** Newest first. */
export async function listReplays(transaction: Transaction): Promise<(ReplayInfo & { place: number })[]> {
  const replays = [];
  for await (const [key, text] of transaction.rows("replay_list")) {
    const [matchId, period = 0] = key.split(TAB);
    replays.push({ matchId, period: Number(period), ...(readStored(Listing, text) ?? { place: 0, bytes: 0 }) });
  }
  return replays.sort((a, b) => b.place - a.place);
}

/** The oldest make room for it. One that alone passes the cap is not kept, and pushes no other out. */
export async function saveReplay(transaction: Transaction, key: string, replay: Uint8Array): Promise<void> {
  let total = replay.byteLength;
  if (total > MAX_BYTES) return;
  const held = await listReplays(transaction);
  const others = held.filter(({ matchId, period }) => replayKey(matchId, period) !== key);
  for (const [newer, other] of others.entries()) {
    total += other.bytes;
    if (total > MAX_BYTES || newer + 1 >= MAX_REPLAYS) deleteReplay(transaction, other);
  }
  transaction.put("replay_list", key, JSON.stringify({ place: (held[0]?.place ?? 0) + 1, bytes: replay.byteLength }));
  // A copy, because IndexedDB would keep the whole buffer behind a view.
  transaction.put("replays", key, new Uint8Array(replay));
}

/** An erasure that came meanwhile could not reach it, and has left no name to look for in it. */
export async function saveLateReplay(
  transaction: Transaction,
  key: string,
  replay: Uint8Array,
  date: number,
): Promise<void> {
  const mayShowErased = transaction.amendments.all.some((it) => "erased" in it && it.at >= date);
  if (!mayShowErased) await saveReplay(transaction, key, replay);
}

function deleteReplay(transaction: Transaction, { matchId, period }: ReplayInfo): void {
  for (const table of ["replays", "replay_list"] as const)
    transaction.put(table, replayKey(matchId, period), undefined);
}

/** Deletes the replays of these matches, and all in which one of these names was in the room. */
export async function eraseReplays(transaction: Transaction, matchIds: Set<string>, names: Set<string>): Promise<void> {
  for (const replay of await listReplays(transaction)) {
    const [bytes] = await transaction.get("replays", [replayKey(replay.matchId, replay.period)]);
    const isHis = matchIds.has(replay.matchId) || namesIn(bytes as Uint8Array).some((name) => names.has(name));
    if (isHis) deleteReplay(transaction, replay);
  }
}

/** As many as can be read. Each comes marked as well, which is how a borrowed name is saved. */
function namesIn(bytes: Uint8Array): string[] {
  const names: string[] = [];
  const add = ({ name, id }: { name: string; id: number }): unknown => names.push(name, `${name} (#${id})`);
  try {
    const { room, events } = readReplay(bytes);
    room.members.forEach(add);
    for (const cursor = new EventCursor(events); cursor.frame !== NEVER; ) {
      const event = cursor.next();
      if (event.type === "join") add(event);
    }
  } catch {}
  return names;
}
