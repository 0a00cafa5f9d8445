import { padded, type Row, TAB, type Table } from "../backend.ts";
import { ACCESS, DATA, type Entry, grantIn, isExported, readEntry, SANCTION, sanctionIn } from "../entries.ts";
import { exportedPlayer, VERSION } from "../format.ts";
import type { Ledger } from "../ledger.ts";
import type { OnProgress } from "../store.ts";
import { readMatch, readPlayer, type Transaction } from "../transaction.ts";

export const FORMAT_NAME = "touchline";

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

  /** A table as it will be when the waiting writes are in. */
  async function* rowsOf(table: Table, prefix = ""): AsyncGenerator<Row[]> {
    const late = waiting.get(table) ?? new Map();
    for await (const rows of ledger.pages(table, prefix)) {
      yield rows.filter(([key]) => !late.has(key));
      done += rows.length;
      await onProgress?.(Math.min(done, total - 1), total);
    }
    yield [...late].filter(([key, text]) => key.startsWith(prefix) && text);
  }

  /** `lineOf` gives an empty text for a row that is left out, and none for one that cannot be read. */
  async function* textsOf(
    table: Table,
    lineOf: (...row: Row) => string | undefined,
    prefix = "",
  ): AsyncGenerator<string[]> {
    for await (const rows of rowsOf(table, prefix)) {
      const texts = rows.map((row) => lineOf(...row));
      ledger.report(rows.flatMap(([key], place) => (texts[place] === undefined ? `${table}:${key}` : [])));
      yield texts.flatMap((text) => text || []);
    }
  }

  const end = padded(head.latest + 1);
  const matchText = (key: string, text: string): string | undefined => (key < end ? readMatch(text) && text : "");
  yield `{"format":"${FORMAT_NAME}","version":${VERSION}`;
  yield* list("players", textsOf("players", playerText));
  yield* list("matches", textsOf("matches", matchText));
  yield* list("data", textsOf("entries", dataText, DATA));
  const access: Entry[] = [];
  for await (const rows of rowsOf("entries", ACCESS)) access.push(...rows.flatMap((row) => readEntry(...row) ?? []));
  // These come last, so that the export never holds the work of an erasure without the erasure.
  const amendments = await ledger.read(async (transaction) => transaction.amendments.all);
  for (const [name, items] of Object.entries({ ...accessLists(access), amendments })) {
    yield* list(name, [items.map((item) => JSON.stringify(item))]);
  }
  yield "}\n";
  await onProgress?.(total, total);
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

function accessLists(access: Entry[]): Record<string, object[]> {
  const lists: Record<string, object[]> = { roles: [], bans: [], lifts: [] };
  for (const entry of access) {
    const [grant, sanction, changedAt] = [grantIn(entry), sanctionIn(entry), entry.at];
    const isLift = entry.key.startsWith(SANCTION) && entry.value === null;
    if (grant) lists.roles.push({ auth: grant.auth, name: grant.name, role: grant.role, changedAt });
    if (isLift) lists.lifts.push({ id: entry.key.slice(SANCTION.length), changedAt });
    if (!sanction || !isExported(sanction)) continue;
    const { id, auth, name, reason, by, byRole, at, until } = sanction;
    lists.bans.push({ id, auth, name, reason, by, byRole, at, until, changedAt });
  }
  return lists;
}

async function* list(name: string, batches: AsyncIterable<string[]> | string[][]): AsyncGenerator<string> {
  yield `,\n"${name}":[`;
  let separator = "\n";
  for await (const batch of batches) {
    if (batch.length === 0) continue;
    yield separator + batch.join(",\n");
    separator = ",\n";
  }
  yield "]";
}

export async function textOf(pieces: AsyncIterable<string>): Promise<string> {
  let text = "";
  // Appending copies nothing, where one join would copy the whole export in a single frame.
  for await (const piece of pieces) text += piece;
  return text;
}

export async function blobOf(pieces: AsyncIterable<string>): Promise<Blob> {
  const iterator = pieces[Symbol.asyncIterator]();
  // Whatever goes wrong, the browser only says "Failed to fetch".
  let cause = new Error("The browser has no room for so large a file.");
  const stream = new ReadableStream<string>({
    async pull(controller) {
      const { done, value } = await iterator.next().catch((error) => {
        cause = error;
        throw error;
      });
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  return new Response(stream.pipeThrough(new TextEncoderStream())).blob().catch(() => Promise.reject(cause));
}
