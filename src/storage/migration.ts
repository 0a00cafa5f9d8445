import { Amendments } from "../stats/amendments.ts";
import { addMatches, addPlayers } from "./additions.ts";
import { type Backend, type Changes, type Format1Table, MATCH_WEIGHT, padded, type Row } from "./backend.ts";
import { type Entry, entriesOfFormat1, putEntry } from "./entries.ts";
import { ExportedMatch, ExportedPlayer, readStored, type Schema, StoredAccess, VERSION } from "./format.ts";
import { type Ledger, readHead } from "./ledger.ts";
import { HEAD, type Head, Transaction } from "./transaction.ts";

/** What a room keeps of the store outside it: enough to start without it, and to put its access back. */
export interface LastSeen {
  salt: string;
  entries: Entry[];
}

export interface Founding {
  newId(): string;
  /** Gives what to put into a store that is empty, or throws if it must stay so. */
  whenEmpty(): LastSeen | undefined;
}

/** Gives a store that is new, emptied or of format 1 its head and its access, in one transaction. */
export async function found(backend: Backend, { newId, whenEmpty }: Founding): Promise<void> {
  await backend.write(async (view): Promise<Changes> => {
    const held = await readHead(view, backend.label);
    if (held?.version === VERSION) return { rows: new Map(), players: new Map() };
    const [damagedHead, access] = await view.get("meta", [HEAD, "access"]);
    const seen = damagedHead === undefined ? whenEmpty() : undefined;
    const head: Head = {
      version: VERSION,
      origin: newId(),
      salt: held?.salt ?? seen?.salt ?? newId(),
      latest: 0,
      players: 0,
      matches: 0,
      logged: 0,
      stats: [],
      dumps: {},
      revisions: {},
      isMigrating: held && true,
    };
    const transaction = new Transaction(view, backend, head, new Amendments(), 0);
    if (!held && damagedHead !== undefined) await transaction.rebuildHead(damagedHead);
    const format1 = readStored(StoredAccess, access);
    if (access && !format1) transaction.setAside("meta", "access", access);
    for (const entry of format1 ? entriesOfFormat1(format1) : (seen?.entries ?? [])) {
      putEntry(transaction, entry.key, entry);
    }
    transaction.put("meta", "access", undefined);
    transaction.put("meta", HEAD, JSON.stringify(head));
    return transaction.changes;
  });
}

/**
 * Moves format 1's records into the ledger. Each transaction deletes the ones that it has moved, so a migration
 * that is killed loses nothing and doubles nothing, and the next start takes it up.
 */
export async function migrate(ledger: Ledger): Promise<void> {
  for (const table of ["player", "match", "log"] as const) {
    const limit = Math.ceil(ledger.batch / (table === "match" ? MATCH_WEIGHT : 1));
    while (await ledger.write((transaction) => moveSome(transaction, table, limit)));
  }
  await ledger.settle();
  await ledger.write(async ({ head }) => delete head.isMigrating);
  await ledger.backend.dropFormat1?.();
}

/** False when the table is empty. */
async function moveSome(transaction: Transaction, table: Format1Table, limit: number): Promise<boolean> {
  const rows = transaction.head.isMigrating ? await transaction.range(table, { limit }) : [];
  const readable = <T>(schema: Schema<T>): T[] =>
    rows.flatMap(([key, text]) => {
      const record = readStored(schema, text);
      if (!record) transaction.setAside(table, key, text);
      return record ?? [];
    });
  if (table === "player") await addPlayers(transaction, readable(ExportedPlayer));
  else if (table === "match") await addMatches(transaction, readable(ExportedMatch));
  else moveLog(transaction, rows);
  for (const [key] of rows) transaction.put(table, key, undefined);
  return rows.length > 0;
}

function moveLog(transaction: Transaction, rows: Row[]): void {
  for (const [number, text] of rows) {
    transaction.put("logs", padded(Number(number)), text);
    transaction.head.logged = Math.max(transaction.head.logged, Number(number));
  }
}
