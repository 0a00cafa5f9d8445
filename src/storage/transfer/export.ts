import type { Amendment } from "../../stats/amendments.ts";
import { padded, TAB } from "../backend.ts";
import {
  ACCESS,
  DATA,
  type Entry,
  entriesUnder,
  grantIn,
  isExported,
  readEntry,
  SANCTION,
  sanctionIn,
} from "../entries.ts";
import { exportedPlayer, VERSION } from "../format.ts";
import type { Ledger } from "../ledger.ts";
import type { OnProgress } from "../store.ts";
import { idInKey, readMatch, readPlayer, type Transaction } from "../transaction.ts";

export const FORMAT_NAME = "touchline";

/** As much text as a browser copies well within a frame. */
const BLOB_PART = 200_000;

type Texts = AsyncIterable<string[]> | string[][];

/**
 * The export, piece by piece and one record a line. It holds no totals that matches add to, and no match that ends
 * after it began, so it is consistent however long it takes and needs no lock.
 * @param applyWaiting Adds to a transaction the writes that still wait in the outbox.
 */
export async function* exportPieces(
  ledger: Ledger,
  applyWaiting: (transaction: Transaction) => Promise<void>,
  onProgress?: OnProgress,
): AsyncGenerator<string> {
  const { head, waiting } = await ledger.read(async (transaction) => {
    await applyWaiting(transaction);
    return { head: transaction.head, waiting: transaction.changes.rows };
  });
  const total = head.players + head.matches + 1;
  let done = 0;

  /** A table with what waits for it, as the texts that `textOf` gives. An empty text leaves the row out. */
  async function* texts(
    table: "players" | "matches" | "entries",
    textOf: (key: string, text: string) => string | undefined,
    prefix = "",
  ): AsyncGenerator<string[]> {
    const late = [...(waiting.get(table) ?? [])].filter(([key, text]) => key.startsWith(prefix) && text) as [
      string,
      string,
    ][];
    const read = (rows: [string, string][]): string[] =>
      rows.flatMap(([key, row]) => {
        const text = textOf(key, row);
        if (text === undefined) ledger.report([`${table}:${table === "matches" ? idInKey(key) : key}`]);
        return text || [];
      });
    for await (const rows of ledger.pages(table, prefix)) {
      yield read(rows.filter(([key]) => !waiting.get(table)?.has(key)));
      done += rows.length;
      onProgress?.(Math.min(done, total - 1), total);
    }
    yield read(late);
  }

  const end = padded(head.latest + 1);
  yield `{"format":"${FORMAT_NAME}","version":${VERSION}`;
  yield* list("players", texts("players", playerText));
  yield* list(
    "matches",
    texts("matches", (key, text) => (key < end ? readMatch(text) && text : "")),
  );
  yield* list("data", texts("entries", dataText, DATA));
  // These come last, so that the export never holds the work of an erasure without the erasure.
  const { access, amendments } = await ledger.read(async (transaction) => ({
    access: await entriesUnder(transaction, ACCESS),
    amendments: transaction.amendments.all,
  }));
  const latest = new Map(access.map((entry): [string, Entry | undefined] => [entry.key, entry]));
  for (const [key, text] of waiting.get("entries") ?? []) latest.set(key, readEntry(key, text));
  for (const [name, items] of Object.entries(
    smallLists(
      [...latest.values()].flatMap((it) => it ?? []),
      amendments,
    ),
  )) {
    yield* list(name, [items.map((item) => JSON.stringify(item))]);
  }
  yield "}\n";
  onProgress?.(total, total);
}

function playerText(auth: string, text: string): string | undefined {
  const record = readPlayer(auth, text);
  return record && (record.career || record.opening ? JSON.stringify(exportedPlayer(record)) : "");
}

function dataText(fullKey: string, text: string): string | undefined {
  const entry = readEntry(fullKey, text);
  const [plugin, key] = fullKey.slice(DATA.length).split(TAB);
  return entry && JSON.stringify({ plugin, key, value: entry.value, changedAt: entry.at });
}

function smallLists(access: Entry[], amendments: Amendment[]): Record<string, object[]> {
  const lists: Record<string, object[]> = { roles: [], bans: [], lifts: [], amendments };
  for (const entry of access) {
    const [grant, sanction, changedAt] = [grantIn(entry), sanctionIn(entry), entry.at];
    if (grant) lists.roles.push({ auth: grant.auth, name: grant.name, role: grant.role, changedAt });
    if (entry.key.startsWith(SANCTION) && !entry.value)
      lists.lifts.push({ id: entry.key.slice(SANCTION.length), changedAt });
    if (!sanction || !isExported(sanction)) continue;
    const { id, auth, name, reason, by, byRole, at, until } = sanction;
    lists.bans.push({ id, auth, name, reason, by, byRole, at, until, changedAt });
  }
  return lists;
}

async function* list(name: string, batches: Texts): AsyncGenerator<string> {
  yield `,\n"${name}":[`;
  let separator = "\n";
  for await (const batch of batches) {
    if (batch.length === 0) continue;
    yield separator + batch.join(",\n");
    separator = ",\n";
  }
  yield "]";
}

/** A browser keeps a Blob outside the page's memory, so an export of any size fits in one. */
export async function blobOf(pieces: AsyncIterable<string> | Iterable<string>): Promise<Blob> {
  const parts: Blob[] = [];
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length < BLOB_PART) continue;
    parts.push(new Blob([text]));
    text = "";
  }
  const blob = new Blob([...parts, text]);
  // A browser that had no room for it says so only when it is read.
  await blob
    .slice(-1)
    .text()
    .catch(() => Promise.reject(new Error("The browser has no room for the export.")));
  return blob;
}
