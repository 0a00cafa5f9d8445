import * as v from "valibot";
import type { Json } from "../stats/match-record.ts";
import { type Access, type AccessChange, type LogEntry, PLAYER, type RoleGrant, type Sanction } from "./access.ts";
import { padded, TAB } from "./backend.ts";
import { jsonValue, Order, readStored, StoredGrant, StoredLogEntry, StoredSanction } from "./format.ts";
import { readMatch, type Transaction } from "./transaction.ts";

/**
 * A role, a sanction or a plugin's value, with the date of its last change. Of two copies the later one wins, and a
 * deleted one stays as null, so an older backup brings nothing back.
 */
export interface Entry {
  key: string;
  at: number;
  value: unknown;
}

/** The starts of keys. A room holds all under `ACCESS` in memory, so that it can start without the database. */
export const ACCESS = "access:";
export const ROLE = `${ACCESS}role:`;
export const SANCTION = `${ACCESS}sanction:`;
export const SECRET = `${ACCESS}secret:`;
export const DATA = "data:";

/** Every so many matches, the sanctions that ran out before them all are forgotten. No single wrong clock can bring that about. */
const MATCHES_TO_OUTLAST = 20;

/** A log entry that is sent twice comes right after the first. */
const LOG_REPEAT_WINDOW = 20;

const StoredEntry = v.object({ at: Order, value: v.unknown() });

export const dataKey = (start: string, plugin: string, key: string): string => start + plugin + TAB + key;

export function readEntry(key: string, text: unknown): Entry | undefined {
  const entry = readStored(StoredEntry, text);
  return entry && { key, ...entry };
}

export function entryFor(change: AccessChange, at: number): Entry {
  if ("grant" in change) return { key: ROLE + change.grant.auth, at, value: change.grant };
  if ("impose" in change) return { key: SANCTION + change.impose.id, at, value: change.impose };
  return { key: SANCTION + change.lift, at, value: null };
}

/** Format 1 has no dates. These keep its order, and put it after its own exports, whose entries are dated 0. */
export const entriesOfFormat1 = ({ roles, sanctions }: Access): Entry[] =>
  [...roles.map((grant) => ({ grant })), ...sanctions.map((impose) => ({ impose }))].map((change, place) =>
    entryFor(change, place + 1),
  );

export const grantIn = ({ key, value }: Entry): RoleGrant | undefined =>
  key.startsWith(ROLE) && v.is(StoredGrant, value) ? value : undefined;

export const sanctionIn = ({ key, value }: Entry): Sanction | undefined =>
  key.startsWith(SANCTION) && v.is(StoredSanction, value) ? value : undefined;

/** Only a ban of an auth means anything outside the store. */
export const isExported = ({ kind, auth }: Sanction): boolean => kind === "ban" && auth !== null;

/** In the order in which they were changed. */
export function accessOf(entries: Entry[], now: number): Access {
  const sorted = entries.toSorted((a, b) => a.at - b.at);
  return {
    roles: sorted.flatMap((entry) => grantIn(entry) ?? []).filter(({ role }) => role !== PLAYER),
    sanctions: sorted.flatMap((entry) => sanctionIn(entry) ?? []).filter(({ until }) => until === null || until > now),
  };
}

/** The plugins' values among the entries, by the part of the key that follows the plugin's name. */
export function dataOf(entries: Entry[], plugin: string): Map<string, Json> {
  const starts = [DATA, SECRET].map((start) => dataKey(start, plugin, ""));
  const his = entries.filter(({ key, value }) => value !== null && starts.some((start) => key.startsWith(start)));
  return new Map(his.map(({ key, value }) => [key.slice(key.indexOf(TAB) + 1), value as Json]));
}

export async function entriesUnder(transaction: Transaction, prefix: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const [key, text] of transaction.rows("entries", prefix)) {
    const entry = readEntry(key, text);
    if (entry) entries.push(entry);
    else transaction.setAside("entries", key, text);
  }
  return entries;
}

export async function entriesAt(transaction: Transaction, keys: string[]): Promise<(Entry | undefined)[]> {
  return (await transaction.texts("entries", keys)).map((text, place) => readEntry(keys[place], text));
}

/** With no date and value, it leaves no trace. */
export function putEntry(transaction: Transaction, key: string, entry?: Omit<Entry, "key">): void {
  transaction.put("entries", key, entry && JSON.stringify({ at: entry.at, value: entry.value }));
  transaction.noteDate(entry?.at ?? 0);
  if (key.startsWith(ACCESS)) transaction.touch("access");
  const start = [DATA, SECRET].find((it) => key.startsWith(it));
  if (start) transaction.touch(DATA + key.slice(start.length, key.indexOf(TAB)));
}

/** A room's own changes. Each comes after what the store holds, whatever the clocks say. */
export async function changeEntries(transaction: Transaction, changes: Entry[]): Promise<void> {
  const keys = changes.map(({ key }) => key);
  for (const [place, held] of (await entriesAt(transaction, keys)).entries()) {
    const { key, at, value } = changes[place];
    const sanction = held && sanctionIn(held);
    const isLocal = key.startsWith(SECRET) || (sanction && !isExported(sanction));
    if (value !== null) putEntry(transaction, key, { at: Math.max(at, (held?.at ?? 0) + 1), value });
    else if (held) putEntry(transaction, key, isLocal ? undefined : { at: Math.max(at, held.at + 1), value });
  }
}

/** Takes in those entries from elsewhere that are later than the store's own, and gives the ones that change it. */
export async function mergeEntries(transaction: Transaction, incoming: Entry[]): Promise<Entry[]> {
  const keys = incoming.map(({ key }) => key);
  const held = await entriesAt(transaction, keys);
  return incoming.filter((entry, place) => {
    const own = held[place];
    const [sanction, address] = [sanctionIn(entry), own && sanctionIn(own)?.address];
    const value = sanction && address ? { ...sanction, address } : entry.value;
    const [text, ownText] = [JSON.stringify(value), JSON.stringify(own?.value ?? null)];
    const isLater = !own || entry.at > own.at || (entry.at === own.at && text > ownText);
    if (!isLater || isErased(transaction, entry)) return false;
    putEntry(transaction, entry.key, { at: entry.at, value });
    return text !== ownText;
  });
}

export function isErased({ amendments }: Transaction, entry: Entry): boolean {
  const auth = (grantIn(entry) ?? sanctionIn(entry))?.auth;
  return auth ? amendments.isErased(auth, entry.at) : amendments.namesErased(entry.key, entry.at);
}

/** A sanction holds the hash of an address, which must not stay for longer than it is needed. Called after each match. */
export async function dropOldSanctions(transaction: Transaction): Promise<void> {
  if (transaction.head.matches % MATCHES_TO_OUTLAST !== 0) return;
  const latest = await transaction.range("matches", { limit: MATCHES_TO_OUTLAST, isReversed: true });
  const past = Math.min(transaction.now, ...latest.map(([, text]) => readMatch(text)?.endedAt ?? 0));
  for (const entry of await entriesUnder(transaction, SANCTION)) {
    if ((sanctionIn(entry)?.until ?? Infinity) < past) putEntry(transaction, entry.key);
  }
}

export async function appendLog(transaction: Transaction, entry: LogEntry): Promise<void> {
  if (!(await latestLog(transaction, LOG_REPEAT_WINDOW)).some(({ id }) => id === entry.id)) putLog(transaction, entry);
}

/** Logs what the transaction itself does. */
export function logNow(transaction: Transaction, entry: Omit<LogEntry, "id" | "at">): void {
  putLog(transaction, { id: `store-${transaction.head.logged + 1}`, at: transaction.now, ...entry });
}

function putLog(transaction: Transaction, entry: LogEntry): void {
  const number = ++transaction.head.logged;
  const { logLimit = Infinity } = transaction.backend;
  transaction.put("logs", padded(number), JSON.stringify(entry));
  if (number > logLimit) transaction.put("logs", padded(number - logLimit), undefined);
}

export async function latestLog(transaction: Transaction, limit: number): Promise<LogEntry[]> {
  const rows = await transaction.range("logs", { limit, isReversed: true });
  return rows.map(([, text]) => jsonValue(text)).filter((entry) => v.is(StoredLogEntry, entry));
}
