import * as v from "valibot";
import type { RatingChange } from "../stats/match-record.ts";
import { commitMatch } from "./additions.ts";
import { padded, Unwritable } from "./backend.ts";
import type { Cancel, Clock } from "./clock.ts";
import { appendLog, changeEntries, DATA, dataKey, type Entry, entryFor, SECRET } from "./entries.ts";
import {
  Change,
  checked,
  DataKey,
  FinishedMatch,
  JsonValue,
  Key,
  readStored,
  StoredLogEntry,
  VERSION,
} from "./format.ts";
import type { Ledger } from "./ledger.ts";
import { type Notice, type Notify, plural, setAsideNotice } from "./notices.ts";
import type { Transaction } from "./transaction.ts";
import { Turns } from "./turns.ts";

/** How often waiting writes are tried, and a database is asked what other rooms have changed. */
export const ROUND_MS = 2000;

/** How long the room waits for the database, before it goes on with what is safe in the outbox. */
export const PATIENCE_MS = 3000;

const DataChange = v.object({ plugin: Key, key: DataKey, value: JsonValue, isPrivate: v.boolean() });
type DataChange = v.InferOutput<typeof DataChange>;

/** A copy, as it will read back. */
export const checkedData = (data: DataChange): DataChange =>
  JSON.parse(JSON.stringify(checked(DataChange, data, `The data of ${data.plugin}`)));

const Write = v.union([
  v.object({ match: FinishedMatch }),
  v.object({ change: Change }),
  v.object({ entry: StoredLogEntry }),
  v.object({ data: DataChange }),
]);
export type Write = v.InferOutput<typeof Write>;

const Letter = v.object({ version: v.picklist([1, VERSION]), write: Write });

/** Where writes wait until the back end has them. Rooms may share one, and deliver each other's. */
export interface Outbox {
  names(): Promise<string[]>;
  /** Undefined if another room has delivered it meanwhile. */
  read(name: string): Promise<string | undefined>;
  add(name: string, text: string): Promise<void>;
  remove(name: string): Promise<void>;
  /** Gives where it is now. */
  setAside(name: string): Promise<string>;
}

export interface QueueParts {
  ledger: Ledger;
  outbox?: Outbox;
  clock: Clock;
  /** Differs from that of every other run of a room. */
  writerId: string;
  notify: Notify;
  /** Makes the back end ready again after a failure. */
  reconnect(): Promise<void>;
  /** Fetches the roles and sanctions, if they have changed. */
  refresh(): Promise<void>;
  deliverReplays(): Promise<void>;
  /** Whether other rooms' changes are only heard of by asking, and the outbox is files on a disk. */
  isRemote: boolean;
}

interface Waiting {
  write: Write;
  /** Whether the outbox has it. Undefined until the outbox has answered. */
  isSafe?: boolean;
  outcome?: { resolve(changes: RatingChange[]): void; reject(error: Error): void };
}

/** Carries a room's writes to the ledger by way of the outbox: each once, in order, however long it takes. */
export class WriteQueue {
  readonly #parts: QueueParts;
  readonly #turns = new Turns();
  readonly #posting = new Turns();
  /** By name: a date, which also orders them, and the writer's id. */
  readonly #waiting = new Map<string, Waiting>();
  #lastDate = 0;
  #outage: Error | null = null;
  #lastNews: Notice["code"] = "recovered";
  #cancelRound: Cancel | undefined;
  #isClosed = false;

  constructor(parts: QueueParts) {
    this.#parts = parts;
  }

  /** Why the back end takes no writes, or null while it does. */
  get outage(): Error | null {
    return this.#outage;
  }

  /** The entries that the waiting writes will set, oldest first. */
  get waitingEntries(): Entry[] {
    return this.#inOrder().flatMap(([name, { write }]) => entriesIn(name, write));
  }

  /** @param outage Why the back end could not be opened, if it could not. */
  async start(outage: Error | null): Promise<void> {
    await this.#readOutbox();
    if (outage) this.#fail(outage);
    else await this.flush();
    this.#scheduleRound();
  }

  /** Resolves when the write is safe: with its rating changes, if the back end took it in good time. */
  send(write: Write): Promise<RatingChange[]> {
    if (this.#isClosed) return Promise.reject(new Error("The store is closed."));
    this.#lastDate = Math.max(this.#lastDate + 1, Math.floor(this.#parts.clock.now()));
    const name = `${padded(this.#lastDate)}-${this.#parts.writerId}.json`;
    return new Promise((resolve, reject) => {
      const waiting: Waiting = { write, outcome: { resolve, reject } };
      void this.#post(name, waiting).then(async () => {
        if (!this.#outage) {
          const delivery = this.#attempt(() => this.#deliverUpTo(name));
          // A browser writes localStorage to disk seconds later, so only a refusal is worth settling for that.
          await (this.#parts.isRemote ? this.#patiently(delivery) : delivery);
        }
        if (waiting.isSafe) resolve([]);
        this.#tellOfTrouble();
      });
    });
  }

  /** Resolves when the writes sent so far have been tried, or patience has run out. */
  async tried(): Promise<void> {
    await this.#posting.finished();
    if (this.#waiting.size > 0 && !this.#outage) await this.#patiently(this.#turns.finished());
  }

  /** Fetches other rooms' roles and sanctions, if that can be done in good time. */
  async freshen(): Promise<void> {
    if (!this.#outage) await this.#patiently(this.#attempt(this.#parts.refresh));
  }

  /** Tries to deliver all that waits, other rooms' too. */
  flush(): Promise<void> {
    return this.#attempt(async () => {
      await this.#posting.finished();
      for (const [name, waiting] of this.#inOrder()) if (waiting.isSafe === false) await this.#post(name, waiting);
      await this.#readOutbox();
      if (this.#outage) await this.#parts.reconnect();
      await this.#deliverUpTo("~");
      await this.#parts.deliverReplays();
      await this.#parts.refresh();
      this.#outage = null;
      this.#tell("recovered", "The store works again, and has the results that waited for it.");
    });
  }

  /** Shows a transaction the writes that wait, as if they had been delivered. */
  async applyWaiting(transaction: Transaction): Promise<void> {
    for (const [name, { write }] of this.#inOrder()) await apply(transaction, name, write);
  }

  /** Rejects if a write is neither in the back end nor in the outbox. */
  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#cancelRound?.();
    await this.#posting.finished();
    const lastTry = this.#waiting.size > 0 ? this.flush() : this.#turns.finished();
    await (this.#unsafe().length > 0 ? lastTry : this.#patiently(lastTry));
    const lost = this.#unsafe();
    for (const { isSafe, outcome } of this.#waiting.values()) if (isSafe) outcome?.resolve([]);
    this.#waiting.clear();
    if (lost.length === 0) return;
    const error = new Error(`The store closed without saving ${contentsOf(lost)}. ${this.#outage?.message}`);
    for (const { outcome } of lost) outcome?.reject(error);
    throw error;
  }

  #inOrder(): [string, Waiting][] {
    return [...this.#waiting].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  #unsafe(): Waiting[] {
    return [...this.#waiting.values()].filter(({ isSafe }) => isSafe === false);
  }

  /** An outbox that fails is no trouble by itself: the write goes straight on to the back end. */
  #post(name: string, waiting: Waiting): Promise<void> {
    const { outbox } = this.#parts;
    const text = JSON.stringify({ version: VERSION, write: waiting.write });
    this.#waiting.set(name, waiting);
    return this.#posting.take(async () => {
      // Another room must not deliver it ahead of an earlier one, which its receipt would then pass for a repeat.
      const isNext = !this.#inOrder().some(([other, { isSafe }]) => other < name && isSafe === false);
      waiting.isSafe = (isNext && (await outbox?.add(name, text).then(() => true, noAnswer))) ?? false;
      if (waiting.isSafe && this.#outage) waiting.outcome?.resolve([]);
    });
  }

  async #readOutbox(): Promise<void> {
    const { outbox, notify } = this.#parts;
    for (const name of (await outbox?.names().catch(noAnswer)) ?? []) {
      const text = this.#waiting.has(name) ? undefined : await outbox?.read(name);
      const letter = readStored(Letter, text);
      this.#lastDate = Math.max(this.#lastDate, Number.parseInt(name, 10));
      if (letter) this.#waiting.set(name, { write: letter.write, isSafe: true });
      else if (outbox && text !== undefined) notify(setAsideNotice([await outbox.setAside(name)], "the outbox"));
    }
  }

  async #deliverUpTo(last: string): Promise<void> {
    const { ledger, outbox, refresh } = this.#parts;
    for (const [name, { write, outcome, isSafe }] of this.#inOrder()) {
      if (name > last || isSafe === undefined || !this.#waiting.has(name)) return;
      // A match may make the store forget old sanctions, which is news even to the room that played it.
      const isOwn = outcome !== undefined && !("match" in write);
      const changes = await ledger
        .write((transaction) => apply(transaction, name, write).catch(asUnwritable), isOwn)
        .catch((error) => this.#setAside(name, isSafe, error));
      if (entriesIn(name, write).length > 0) await refresh();
      // If this fails, the letter is found again, and its repeat does no harm.
      await outbox?.remove(name).catch(noAnswer);
      this.#waiting.delete(name);
      outcome?.resolve(changes);
    }
  }

  /** Throws the error on, unless no later try can succeed. */
  async #setAside(name: string, isSafe: boolean, error: Error): Promise<RatingChange[]> {
    if (!(error instanceof Unwritable)) throw error;
    const place = isSafe ? ` It was set aside as ${await this.#parts.outbox?.setAside(name)}.` : "";
    const what = contentsOf([this.#waiting.get(name) as Waiting]);
    this.#parts.notify({ code: "setAside", text: `The store can never take ${what}. ${error.message}${place}` });
    return [];
  }

  #attempt(work: () => Promise<void>): Promise<void> {
    return this.#turns.take(work).catch((error: Error) => this.#fail(error));
  }

  #fail(error: Error): void {
    this.#outage = error;
    this.#tellOfTrouble();
    this.#scheduleRound();
  }

  #tellOfTrouble(): void {
    if (!this.#outage) return;
    const cause = this.#outage.message.replace(/\.?$/, ".");
    if (this.#unsafe().length === 0) this.#tell("waiting", `${cause} The room plays on, and its results wait on disk.`);
    else this.#tell("notSaved", `${cause} The latest results are not saved yet. Keep the room open: it keeps trying.`);
  }

  #tell(code: Notice["code"], text: string): void {
    if (code !== this.#lastNews) this.#parts.notify({ code, text });
    this.#lastNews = code;
  }

  #scheduleRound(): void {
    const isNeeded = this.#parts.isRemote || this.#outage || this.#waiting.size > 0;
    if (this.#isClosed || this.#cancelRound || !isNeeded) return;
    this.#cancelRound = this.#parts.clock.after(ROUND_MS, async () => {
      await this.flush();
      this.#cancelRound = undefined;
      this.#scheduleRound();
    });
  }

  #patiently(work: Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.#parts.clock.after(PATIENCE_MS, resolve);
      void work.then(resolve).finally(cancel);
    });
  }
}

/** A fault in our own reckoning, as a damaged record can cause, comes back at every try. */
function asUnwritable(error: Error): never {
  throw error instanceof TypeError || error instanceof RangeError ? new Unwritable(error.message) : error;
}

const noAnswer = (): undefined => undefined;

function contentsOf(writes: Waiting[]): string {
  const count = (kind: string): number => writes.filter(({ write }) => kind in write).length;
  return [
    plural(count("match"), "match", "matches"),
    plural(count("change"), "change of a role or sanction", "changes of roles or sanctions"),
    plural(count("entry"), "log entry", "log entries"),
    plural(count("data"), "value of a plugin", "values of plugins"),
  ]
    .filter((part) => !part.startsWith("0"))
    .join(", ");
}

/** A value is public or private, so setting the one deletes the other. */
function entriesIn(name: string, write: Write): Entry[] {
  const at = Number.parseInt(name, 10);
  if ("change" in write) return [entryFor(write.change, at)];
  if (!("data" in write)) return [];
  const { plugin, key, value, isPrivate } = write.data;
  return [
    { key: dataKey(DATA, plugin, key), at, value: isPrivate ? null : value },
    { key: dataKey(SECRET, plugin, key), at, value: isPrivate ? value : null },
  ];
}

/** Harmless to repeat: a match goes by its id, and the rest by the receipt of its writer. */
async function apply(transaction: Transaction, name: string, write: Write): Promise<RatingChange[]> {
  if ("match" in write) return commitMatch(transaction, write.match);
  const [date, writer] = [Number.parseInt(name, 10), name.slice(name.indexOf("-") + 1)];
  // Format 1 gave a receipt for each letter, by its name.
  const [last = 0, isDelivered] = await transaction.texts("receipts", [writer, name]);
  if (isDelivered || date <= Number(last)) return [];
  transaction.put("receipts", writer, `${date}`);
  if ("entry" in write) await appendLog(transaction, write.entry);
  else await changeEntries(transaction, entriesIn(name, write));
  return [];
}
