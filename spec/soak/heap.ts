// What the process holds, to the byte. `heapUsed` swings by more than a slow leak adds, so this adds up a snapshot.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { deserialize, getHeapSnapshot, serialize } from "node:v8";
import { clear, createStore, entries, setMany } from "idb-keyval";
import { settle } from "../support/official-host/index.ts";

const FILE = join(tmpdir(), `touchline-soak-${process.pid}`);

/** V8 goes on compiling for days: code, shapes, and weak lists of which code rests on which shape. No data is in these. */
const isCompiled = (type, name) => type === "code" || type === "object shape" || name === "system / WeakArrayList";

/** Bytes by kind of object, and under "compiled" what V8 has made of the code. */
async function heapByKind() {
  const { snapshot, nodes, strings } = await json(getHeapSnapshot());
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, name, size] = ["type", "name", "self_size"].map((field) => fields.indexOf(field));
  const bytes = new Map();
  for (let at = 0; at < nodes.length; at += fields.length) {
    const [sort, label] = [types[0][nodes[at + type]], strings[nodes[at + name]]];
    const kind = isCompiled(sort, label) ? "compiled" : sort === "object" ? label : `(${sort})`;
    bytes.set(kind, (bytes.get(kind) ?? 0) + nodes[at + size]);
  }
  return bytes;
}

/**
 * The stand-in for IndexedDB keeps on the heap what a browser keeps on disk, so its rows wait in a file meanwhile.
 * So do the entries of `maps`, which are the rig's own.
 */
export async function heapWithout(maps) {
  const [{ name }] = await indexedDB.databases();
  const records = createStore(name, "records");
  await entries(records).then((rows) => writeFileSync(FILE, serialize([rows, maps])));
  await clear(records);
  for (const map of maps) map.clear();
  await settle();
  forgetTransactions();
  const bytes = await heapByKind();

  const [rows, copies] = deserialize(readFileSync(FILE));
  rmSync(FILE);
  await setMany(rows, records);
  await records("readonly", (store) => store.transaction.db.close());
  for (const [place, copy] of copies.entries()) for (const [key, value] of copy) maps[place].set(key, value);
  return bytes;
}

/** fake-indexeddb never lets go of a finished transaction, and searches them all for the next to run. */
export function forgetTransactions() {
  for (const database of indexedDB._databases.values()) {
    database.transactions = database.transactions.filter(({ _state }) => _state !== "finished");
  }
}
