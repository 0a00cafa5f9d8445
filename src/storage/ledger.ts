import { Amendments } from "../stats/amendments.ts";
import { BATCH, type Backend, MATCH_WEIGHT, pagesOf, type Row, type Table, type View } from "./backend.ts";
import type { Clock } from "./clock.ts";
import { ExportedAmendment, isObject, jsonValue, readStored, refuseNewer, VERSION } from "./format.ts";
import { type Notify, Refusal, setAsideNotice } from "./notices.ts";
import { HEAD, type Head, Transaction } from "./transaction.ts";

export interface LedgerParts {
  backend: Backend;
  clock: Pick<Clock, "now">;
  notify: Notify;
  /** Hears of a topic that has changed, unless the write that changed it was this room's own. */
  onChange(topic: string): void;
  /** Makes a store that was found empty usable again. */
  recover(): Promise<void>;
  /** The players in one transaction of a long job. More is quicker, and holds the thread for longer. */
  batch?: number;
}

/** The head is gone: the store is new, or somebody has deleted its data. */
class EmptyStore extends Refusal {}

type Work<T> = (transaction: Transaction) => Promise<T>;

/** Runs transactions on a back end, and keeps track of what other rooms change in it. */
export class Ledger {
  readonly backend: Backend;
  readonly batch: number;
  /** Long jobs stop when it is set, and go on at the next start. */
  isClosed = false;
  readonly #parts: LedgerParts;
  readonly #reported = new Set<string>();
  #known: Pick<Head, "origin" | "revisions"> | undefined;
  #cache = { revision: "", amendments: new Amendments() };

  constructor(parts: LedgerParts) {
    this.#parts = parts;
    this.backend = parts.backend;
    this.batch = parts.batch ?? BATCH;
  }

  /** Whatever the work writes is thrown away. */
  read<T>(work: Work<T>): Promise<T> {
    return this.#recovering(() =>
      this.backend.read(async (view) => {
        const transaction = await this.#begin(view);
        const result = await work(transaction);
        this.report(transaction.damaged);
        return result;
      }),
    );
  }

  /** @param isOwn The room knows what it writes here, and is not told of it. */
  async write<T>(work: Work<T>, isOwn = false): Promise<T> {
    let transaction!: Transaction;
    let result!: T;
    await this.#recovering(() =>
      this.backend.write(async (view) => {
        transaction = await this.#begin(view);
        const before = JSON.stringify(transaction.head);
        result = await work(transaction);
        const after = JSON.stringify(transaction.head);
        if (after !== before) transaction.put("meta", HEAD, after);
        return transaction.changes;
      }),
    );
    this.#follow(transaction.head, isOwn);
    this.report(transaction.damaged);
    return result;
  }

  /** A whole table or prefix, each page in a transaction of its own. */
  pages(table: Table, prefix = ""): AsyncGenerator<Row[]> {
    const limit = table === "matches" ? Math.ceil(this.batch / MATCH_WEIGHT) : this.batch;
    return pagesOf((range) => this.read((transaction) => transaction.range(table, range)), { prefix, limit });
  }

  /** Counts again every career that waits for it. Any room on the store may do a part, or finish what one began. */
  async settle(onProgress?: (players: number) => unknown): Promise<void> {
    for (let last: string | undefined; !this.isClosed; await this.backend.pause()) {
      const done = await this.write((transaction) => settleSome(transaction, last));
      if (done.length === 0) return;
      last = done.at(-1);
      await onProgress?.(done.length);
    }
  }

  /** Tells of each damaged record once. */
  report(keys: string[]): void {
    const fresh = keys.filter((key) => !this.#reported.has(key) && this.#reported.add(key));
    if (fresh.length > 0) this.#parts.notify(setAsideNotice(fresh, this.backend.label));
  }

  async #recovering<T>(attempt: () => Promise<T>): Promise<T> {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof EmptyStore)) throw error;
      await this.#parts.recover();
      return attempt();
    }
  }

  async #begin(view: View): Promise<Transaction> {
    const head = await readHead(view, this.backend.label);
    if (head?.version !== VERSION) throw new EmptyStore(`The store in ${this.backend.label} has been emptied.`);
    this.#follow(head, false);
    const now = this.#parts.clock.now();
    const transaction = new Transaction(view, this.backend, head, this.#cache.amendments, now, this.batch);
    const revision = `${head.origin} ${head.revisions.amendments ?? 0}`;
    if (this.#cache.revision === revision) return transaction;
    const all = [];
    for await (const [, text] of head.revisions.amendments ? transaction.rows("amendments") : []) {
      all.push(readStored(ExportedAmendment, text) ?? []);
    }
    transaction.amendments = new Amendments(all.flat());
    this.#cache = { revision, amendments: transaction.amendments };
    return transaction;
  }

  #follow({ origin, revisions }: Head, isOwn: boolean): void {
    const known = this.#known?.origin === origin ? this.#known.revisions : {};
    const changed = Object.keys(revisions).filter((topic) => revisions[topic] > (known[topic] ?? 0));
    const isNews = this.#known !== undefined && !isOwn;
    this.#known = { origin, revisions: known };
    for (const topic of changed) {
      known[topic] = revisions[topic];
      if (isNews) void Promise.resolve(topic).then(this.#parts.onChange);
    }
  }
}

/** Counts a batch of the stale careers, or else of everybody's if all must be counted. Gives their auths. */
async function settleSome(transaction: Transaction, last: string | undefined): Promise<string[]> {
  const { head, batch: limit } = transaction;
  const recountNext = async (table: Table, after?: string): Promise<string[]> => {
    const auths = (await transaction.range(table, { after, limit })).map(([auth]) => auth);
    return auths.slice(0, await transaction.recount(auths, 10 * limit));
  };
  // From the start, a database would step over every key that has been deleted so far.
  let done = await recountNext("stale", last);
  if (done.length === 0 && last !== undefined) done = await recountNext("stale");
  for (const auth of done) transaction.put("stale", auth, undefined);
  if (done.length > 0 || head.recountedTo === undefined) return done;
  done = await recountNext("players", head.recountedTo);
  head.recountedTo = done.at(-1);
  return done;
}

/** Undefined if there is none that can be read. Format 1's has only a version, a salt and perhaps an origin. */
export async function readHead(view: View, label: string): Promise<Head | undefined> {
  const head = jsonValue((await view.get("meta", [HEAD]))[0]);
  if (!isObject(head)) return undefined;
  refuseNewer(head.version, `The store in ${label}`);
  return head as unknown as Head;
}
