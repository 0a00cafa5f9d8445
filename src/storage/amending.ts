import * as v from "valibot";
import { type Amendment, Amendments, ERASED_NAME, isNamed } from "../stats/amendments.ts";
import { authsIn } from "../stats/match-record.ts";
import { DUMP } from "../stats/player-record.ts";
import { ACCESS, DATA, entriesUnder, isErased, putEntry, sanctionIn } from "./entries.ts";
import { Key, readStored, StoredLogEntry } from "./format.ts";
import { Refusal } from "./notices.ts";
import { eraseReplays } from "./replays.ts";
import type { AmendRequest } from "./store.ts";
import { idInKey, matchKey, type Transaction } from "./transaction.ts";

const MAX_SEASON_NAME = 40;

/** A shorter name within a sentence is more likely a piece of another word. */
const SHORTEST_MENTION = 3;

const Request = v.union([
  v.strictObject({ season: v.pipe(Key, v.trim(), v.nonEmpty(), v.maxLength(MAX_SEASON_NAME)) }),
  v.strictObject({ void: Key }),
  v.strictObject({ merge: Key, into: Key }),
  v.strictObject({ erase: Key }),
  v.strictObject({ removeDump: Key }),
]);

function refuse(cause: string): never {
  throw new Refusal(`Nothing was changed: ${cause}.`);
}

/** Checks a request, and dates it. */
export async function amendmentsFor(transaction: Transaction, given: AmendRequest): Promise<Amendment[]> {
  const { success, output: request } = v.safeParse(Request, given);
  if (!success) refuse(`give a match's id, an auth, a dump's source, or a name of 1 to ${MAX_SEASON_NAME} characters`);
  const { amendments, head, nextDate: at } = transaction;
  if ("erase" in request) {
    const record = (await transaction.players([request.erase])).get(request.erase);
    return amendments.erasuresOf(request.erase, Math.max(at, Math.ceil(record?.seenAt ?? 0)));
  }
  if ("season" in request && amendments.seasons.some(({ season }) => sameName(season, request.season))) {
    refuse(`there is a season called "${request.season}" already`);
  }
  if ("void" in request && !(await transaction.matchById(request.void))) refuse(`there is no match ${request.void}`);
  if ("void" in request && amendments.isVoid(request.void)) refuse("that match is void already");
  if ("removeDump" in request && !head.dumps[DUMP + request.removeDump]) {
    refuse(`there is no dump called "${request.removeDump}"`);
  }
  if ("merge" in request) {
    const old = (await transaction.players([request.merge])).get(request.merge);
    if (!old?.career) refuse(`there are no stats for ${request.merge}`);
    if (request.merge === request.into) refuse("the two auths are the same");
  }
  return [{ ...request, at }];
}

export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Those of `amendments` that `others` lacks. */
export function newIn({ all }: Amendments, others: Amendments): Amendment[] {
  const known = new Set(others.all.map((amendment) => JSON.stringify(amendment)));
  return all.filter((amendment) => !known.has(JSON.stringify(amendment)));
}

export async function addAmendments(transaction: Transaction, incoming: Amendment[]): Promise<void> {
  const before = transaction.amendments;
  const after = new Amendments([...before.all, ...incoming]);
  const added = newIn(after, before);
  if (added.length === 0) return;
  // An erasure takes with it the merges that name him.
  for (const merge of newIn(before, after).filter((amendment) => "merge" in amendment)) {
    transaction.put("amendments", JSON.stringify(merge), undefined);
    transaction.markStale([merge.merge]);
  }
  transaction.amendments = after;
  transaction.touch("amendments");
  const erased: Erased[] = [];
  for (const amendment of added) {
    transaction.put("amendments", JSON.stringify(amendment), JSON.stringify(amendment));
    transaction.noteDate(amendment.at);
    if ("erased" in amendment) erased.push(...(await eraseFromMatches(transaction, amendment.erased)));
    else if ("merge" in amendment) transaction.markStale([amendment.merge]);
    else if ("void" in amendment) {
      const match = await transaction.matchById(amendment.void);
      transaction.markStale(match ? authsIn(match) : []);
    } else transaction.head.recountedTo = "";
  }
  if (added.some((amendment) => "erased" in amendment)) await eraseElsewhere(transaction, erased);
}

/** An erased auth, with one of the names that he had. */
interface Erased {
  auth: string;
  name: string;
}

async function eraseFromMatches(transaction: Transaction, publicId: string): Promise<Erased[]> {
  const [auth] = await transaction.texts("public_ids", [publicId]);
  if (!auth) return [];
  const record = (await transaction.players([auth])).get(auth);
  const names = new Set([record?.name ?? ""]);
  const keys = (await transaction.histories([auth])).get(auth) ?? [];
  const later: string[] = [];
  for await (const matches of transaction.matchesAt(keys)) {
    for (const match of matches) {
      const kept = transaction.amendments.withoutErased(match);
      if (kept !== match) transaction.put("matches", matchKey(match), JSON.stringify(kept));
      if (authsIn(kept).includes(auth)) later.push(matchKey(match));
      else names.add(match.lines.find((line) => line.auth === auth)?.name ?? "");
    }
  }
  await transaction.deleteHistory(auth);
  if (later.length > 0) await transaction.addToHistories(new Map([[auth, later]]));
  // Another copy may have merged him into somebody since. His own auth must not wait in a table.
  transaction.markStale([auth]);
  transaction.put("stale", auth, undefined);
  await transaction.recount([auth]);
  names.delete("");
  await eraseReplays(transaction, new Set(keys.map(idInKey)), names);
  return [...names].map((name) => ({ auth, name }));
}

const without = (text: string, parts: string[]): string =>
  parts.reduce((rest, part) => rest.replaceAll(part, ERASED_NAME), text);

/** Roles, sanctions, plugins' data, the log, and damaged records. */
async function eraseElsewhere(transaction: Transaction, players: Erased[]): Promise<void> {
  const entries = await entriesUnder(transaction, "");
  for (const entry of entries.filter((it) => isErased(transaction, it))) {
    const { auth, name } = Object(entry.value);
    if (entry.key.startsWith(ACCESS) && auth && name) players.push({ auth, name });
    putEntry(transaction, entry.key);
  }
  const auths = players.map(({ auth }) => auth);
  const mentions = [...auths, ...players.flatMap(({ name }) => (name.length >= SHORTEST_MENTION ? name : []))];
  const unnamed = (label: string): string => (isNamed(players, label) ? ERASED_NAME : label);
  for (const entry of entries.filter((it) => !isErased(transaction, it))) {
    const sanction = sanctionIn(entry);
    const text = JSON.stringify(sanction ? { ...sanction, by: unnamed(sanction.by) } : entry.value);
    // A plugin's value may list his auth. His name is left, since there it could as well be a club's.
    const kept = entry.key.startsWith(DATA) ? without(text, auths) : text;
    if (kept !== JSON.stringify(entry.value))
      putEntry(transaction, entry.key, { at: entry.at + 1, value: JSON.parse(kept) });
  }
  for await (const [key, text] of transaction.rows("logs")) {
    const entry = readStored(StoredLogEntry, text);
    const kept = entry && {
      ...entry,
      by: unnamed(entry.by),
      target: unnamed(entry.target),
      detail: without(entry.detail, mentions),
    };
    if (JSON.stringify(kept) !== JSON.stringify(entry)) transaction.put("logs", key, JSON.stringify(kept));
  }
  for await (const row of transaction.rows("set_aside")) {
    if (auths.some((auth) => row.join().includes(auth))) transaction.put("set_aside", row[0], undefined);
  }
}
