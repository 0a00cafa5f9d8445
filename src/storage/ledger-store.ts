import * as v from "valibot";
import type { MatchRecord } from "../stats/match-record.ts";
import { summaryOf } from "../stats/summary.ts";
import type { Access, AccessChange, LogEntry } from "./access.ts";
import { addAmendments, amendmentsFor } from "./amending.ts";
import type { Backend } from "./backend.ts";
import type { Clock } from "./clock.ts";
import { ACCESS, accessOf, DATA, dataKey, dataOf, type Entry, entriesAt, entriesUnder, latestLog } from "./entries.ts";
import { Change, checked, DataKey, FinishedMatch, Key, StoredLogEntry } from "./format.ts";
import { Ledger } from "./ledger.ts";
import { found, type LastSeen, migrate } from "./migration.ts";
import type { Notice } from "./notices.ts";
import * as queries from "./queries.ts";
import { listReplays, replayKey, saveLateReplay, saveReplay, type WaitingReplays } from "./replays.ts";
import type * as types from "./store.ts";
import type { Store } from "./store.ts";
import { readPlayer, type Transaction } from "./transaction.ts";
import { blobOf, exportPieces, textOf } from "./transfer/export.ts";
import { importStats } from "./transfer/import.ts";
import { checkedData, type Outbox, WriteQueue } from "./write-queue.ts";

export interface StoreParts {
  backend: Backend;
  clock: Clock;
  /** Gives an id that nobody can guess and no other store has. */
  newId(): string;
  /** Picks this store's records out of a dump of localStorage. */
  name: string;
  outbox?: Outbox;
  waitingReplays?: WaitingReplays;
  /** What the room knew of the store when it last ran, and where to keep that for the next run. */
  lastSeen?: LastSeen;
  remember?(seen: LastSeen): Promise<void>;
  /** A back end on a network tells of no changes, and after a failure is left alone until it answers again. */
  isRemote?: boolean;
  batch?: number;
}

type Answer<Call extends keyof Store> = Store[Call] extends (...args: never[]) => infer Result ? Result : never;

/** The store, on any back end. */
export class LedgerStore implements Store {
  readonly notices: Notice[] = [];
  protected readonly ledger: Ledger;
  readonly #parts: StoreParts;
  readonly #queue: WriteQueue;
  readonly #listeners = { notice: [] as ((notice: Notice) => void)[], change: [] as ((topic: string) => void)[] };
  readonly #running = new Set<Promise<unknown>>();
  #seen: (LastSeen & { revision?: string }) | undefined;
  #isOpen = false;
  #recovery: Promise<void> | undefined;

  constructor(parts: StoreParts) {
    const { backend, clock, batch, outbox, newId, isRemote = false } = parts;
    const notify = (notice: Notice): void => this.notify(notice);
    const onChange = (topic: string): void => {
      for (const listener of this.#listeners.change) listener(topic);
    };
    this.#parts = parts;
    this.#seen = parts.lastSeen;
    this.ledger = new Ledger({ backend, clock, batch, notify, onChange, recover: () => this.#recover() });
    this.#queue = new WriteQueue({
      ledger: this.ledger,
      outbox,
      clock,
      notify,
      writerId: newId(),
      isRemote,
      reconnect: () => this.#connect().then(() => this.#inBackground(this.ledger.settle())),
      refresh: () => this.refresh(),
      // One that fails stays where it is, and must not hold up the results.
      deliverReplays: async () =>
        parts.waitingReplays
          ?.deliverReplays((...late) => this.ledger.write((transaction) => saveLateReplay(transaction, ...late)))
          .catch(() => {}),
    });
  }

  /**
   * @param onEmpty Called if a store that was in use is found empty. It throws, or lets its access be put back.
   * @param canWait Whether the room may start without the back end after this failure.
   */
  async start(onEmpty = (): void => {}, canWait = (_error: Error): boolean => false): Promise<void> {
    const outage = await this.#connect(onEmpty).catch((error: Error) => {
      if (!this.#seen || !canWait(error)) throw error;
      return error;
    });
    await this.#queue.start(outage ?? null);
    await this.afterFounding();
    this.#isOpen = true;
    if (!outage) this.#inBackground(this.ledger.settle());
  }

  get salt(): string {
    return this.#seen?.salt ?? "";
  }

  onNotice(listener: (notice: Notice) => void): void {
    this.#listeners.notice.push(listener);
  }

  async overview(): Answer<"overview"> {
    return { ...(await this.#read(async (transaction) => queries.overviewOf(transaction))), isPersistent: true };
  }

  async commitMatch(match: MatchRecord): Answer<"commitMatch"> {
    return this.#queue.send({ match: checked(FinishedMatch, match, "The match") });
  }

  amend(request: types.AmendRequest, { dryRun = false } = {}): Promise<void> {
    return this.#use(async () => {
      if (dryRun) return void (await this.ledger.read((transaction) => amendmentsFor(transaction, request)));
      await this.ledger.settle();
      await this.ledger.write(async (transaction) =>
        addAmendments(transaction, await amendmentsFor(transaction, request)),
      );
      await this.ledger.settle();
      await this.refresh();
    });
  }

  noteVisit(auth: string, name: string): Promise<void> {
    return this.#writeIfPossible(async (transaction) => {
      const held = (await transaction.players(keys(auth))).get(auth);
      const seenAt = Math.max(transaction.now, (held?.seenAt ?? 0) + (held?.name === name ? 0 : 1));
      if (held) transaction.savePlayer(auth, { ...held, name, seenAt });
    });
  }

  async player(auth: string): Answer<"player"> {
    return (await this.#read((transaction) => queries.summaries(transaction, keys(auth))))[0] ?? null;
  }

  playerByPublicId(id: string): Answer<"playerByPublicId"> {
    return this.#read(async (transaction) => {
      const [auth] = await transaction.texts("public_ids", keys(id));
      const owners = auth ? [auth, transaction.amendments.ownerOf(auth, 0)] : [];
      return (await queries.summaries(transaction, owners))[0] ?? null;
    });
  }

  findPlayers(text: string, limit: number): Answer<"findPlayers"> {
    return this.#read((transaction) => queries.findPlayers(transaction, text, limit));
  }

  playerCount(): Promise<number> {
    return this.#read(async ({ head }) => head.players);
  }

  async *allPlayers(): Answer<"allPlayers"> {
    for await (const rows of this.ledger.pages("players")) {
      yield rows
        .flatMap((row) => readPlayer(...row) ?? [])
        .filter(({ career }) => career)
        .map(summaryOf);
    }
  }

  async history(auth: string, limit: number, before?: string): Answer<"history"> {
    if (!areKeys(auth, before ?? auth)) return [];
    return this.#read((transaction) => queries.history(transaction, auth, limit, before));
  }

  async leaderboard(query: types.BoardQuery): Answer<"leaderboard"> {
    const isValid = areKeys(query.category, ...Object.values(query.period));
    return isValid ? this.#use(() => queries.leaderboard(this.ledger, query)) : [];
  }

  async rank(auth: string, category: string, period: types.Period): Answer<"rank"> {
    return areKeys(auth) ? this.#use(() => queries.rank(this.ledger, auth, category, period)) : null;
  }

  async matches(limit: number, given: string | types.MatchQuery = {}): Answer<"matches"> {
    const query = typeof given === "string" ? { auth: given } : given;
    if (!areKeys(...Object.values(query).filter((value) => value !== undefined))) return [];
    return (await this.#read((transaction) => queries.latestMatches(transaction, limit, query))).map(queries.asStored);
  }

  match(id: string): Answer<"match"> {
    return this.#read(async (transaction) => {
      const match = areKeys(id) && (await transaction.matchById(id));
      return match ? { ...queries.asStored(match), isVoid: transaction.amendments.isVoid(id) } : null;
    });
  }

  async access(): Promise<Access> {
    await this.#queue.freshen();
    return accessOf(this.#withWaiting([]), this.#parts.clock.now());
  }

  async changeAccess(change: AccessChange): Promise<void> {
    await this.#queue.send({ change: checked(Change, change, "The change of access") });
  }

  onAccessChange(listener: () => void): void {
    this.#listeners.change.push((topic) => topic === "access" && listener());
  }

  async appendLog(entry: LogEntry): Promise<void> {
    await this.#queue.send({ entry: checked(StoredLogEntry, entry, "The log entry") });
  }

  log(limit: number): Promise<LogEntry[]> {
    return this.#read((transaction) => latestLog(transaction, limit));
  }

  async data(plugin: string, key: string): Answer<"data"> {
    if (!areKeys(plugin) || !v.is(DataKey, key)) return undefined;
    const wanted = dataKey(DATA, plugin, key);
    await this.#queue.freshen();
    const known = this.#withWaiting([]);
    const isKnown = known.some((entry) => entry.key === wanted) || dataOf(known, plugin).has(key);
    const [stored] = isKnown ? [] : await this.#read((transaction) => entriesAt(transaction, [wanted]));
    return structuredClone(dataOf(stored ? [stored] : known, plugin).get(key));
  }

  async setData(plugin: string, key: string, value: types.Json, { isPrivate = false } = {}): Promise<void> {
    await this.#queue.send({ data: checkedData({ plugin, key, value, isPrivate }) });
  }

  async dataKeys(plugin: string, prefix = ""): Promise<string[]> {
    return (await this.dataUnder(plugin, prefix)).map(([key]) => key);
  }

  async dataUnder(plugin: string, prefix = ""): Answer<"dataUnder"> {
    if (!areKeys(plugin) || !v.is(DataKey, prefix)) return [];
    const stored = await this.#read((transaction) => entriesUnder(transaction, dataKey(DATA, plugin, prefix)));
    const found = [...dataOf(this.#withWaiting(stored), plugin)].filter(([key]) => key.startsWith(prefix));
    return structuredClone(found.sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  onDataChange(listener: (plugin: string) => void): void {
    this.#listeners.change.push((topic) => topic.startsWith(DATA) && listener(topic.slice(DATA.length)));
  }

  saveReplay(matchId: string, replay: Uint8Array, period = 0): Promise<void> {
    const { waitingReplays, clock } = this.#parts;
    const [key, date] = [replayKey(matchId, period), clock.now()];
    const saving = this.#use(() => this.writeReplay(key, replay))
      .catch(() => waitingReplays?.addReplay(key, replay, date))
      .catch(() => {});
    this.#inBackground(saving);
    return saving;
  }

  async replays(): Answer<"replays"> {
    return (await this.#read(listReplays)).map(({ place, ...info }) => info);
  }

  async replay(matchId: string, period = 0): Answer<"replay"> {
    const wanted = keys(matchId).map((id) => replayKey(id, period));
    const [bytes] = await this.#read((transaction) => transaction.get("replays", wanted));
    return bytes ? new Uint8Array(bytes as Uint8Array) : null;
  }

  exportStats(): Promise<string> {
    return textOf(this.exportPieces());
  }

  exportFile(onProgress?: types.OnProgress): Promise<Blob> {
    return blobOf(this.exportPieces(onProgress));
  }

  async *exportPieces(onProgress?: types.OnProgress): AsyncGenerator<string> {
    await this.#queue.flush();
    yield* exportPieces(this.ledger, (transaction) => this.#queue.applyWaiting(transaction), onProgress);
    await this.#writeIfPossible(async ({ head, now }) => {
      head.exportedAt = now;
    });
  }

  importStats(input: types.ImportInput, options?: types.ImportOptions): Answer<"importStats"> {
    return this.#use(async () => {
      const report = await importStats(this.ledger, this.#parts.name, input, options);
      await this.refresh();
      return report;
    });
  }

  async close(): Promise<void> {
    this.ledger.isClosed = true;
    try {
      await this.#queue.close();
    } finally {
      await Promise.allSettled(this.#running);
      await this.#parts.backend.close();
    }
  }

  protected notify(notice: Notice): void {
    if (!this.#isOpen) this.notices.push(notice);
    for (const listener of this.#listeners.notice) listener(notice);
  }

  protected writeReplay(key: string, replay: Uint8Array): Promise<void> {
    return this.ledger.write((transaction) => saveReplay(transaction, key, replay));
  }

  /** Called at the start, and again once a store that was wiped is usable. */
  protected async afterFounding(): Promise<void> {}

  /** Looks again now, and every few seconds until the back end answers. */
  protected keepTrying(): Promise<void> {
    return this.#queue.flush();
  }

  /** Looks at the store, which tells the listeners of what others have changed, and notices a wipe. */
  protected async refresh(): Promise<void> {
    const seen = await this.ledger.read(async (transaction) => {
      const { origin, salt, revisions } = transaction.head;
      const revision = `${origin} ${revisions.access}`;
      if (revision === this.#seen?.revision) return undefined;
      return { salt, revision, entries: await entriesUnder(transaction, ACCESS) };
    });
    if (!seen) return;
    this.#seen = seen;
    // On a full disk, the next look tries again.
    await this.#parts.remember?.(seen).catch(() => Object.assign(seen, { revision: "" }));
  }

  async #connect(onEmpty?: () => void): Promise<void> {
    const { backend } = this.#parts;
    await this.#found(onEmpty);
    if (await this.ledger.read(async ({ head }) => head.isMigrating)) {
      await migrate(this.ledger);
      this.notify({ code: "migrated", text: `The store in ${backend.label} has been upgraded to format 2.` });
    }
    await this.refresh();
  }

  async #found(onEmpty?: () => void): Promise<void> {
    const { backend, newId } = this.#parts;
    let isWiped = false;
    const whenEmpty = (): LastSeen | undefined => {
      isWiped = this.#seen !== undefined;
      if (isWiped) onEmpty?.();
      return this.#seen;
    };
    await backend.prepare();
    await found(backend, { newId, whenEmpty });
    if (!isWiped) return;
    const text = `The data in ${backend.label} has been deleted. The roles and bans are back, but the stats are gone`;
    this.notify({ code: "wiped", text: `${text}: import your latest export.` });
  }

  async #recover(): Promise<void> {
    if (this.#recovery) return this.#recovery;
    this.#recovery = this.#found().finally(() => {
      this.#recovery = undefined;
    });
    await this.#recovery;
    await this.afterFounding();
  }

  /** The access that was last seen and these entries, as the waiting writes will leave them. */
  #withWaiting(stored: Entry[]): Entry[] {
    const entries = [...(this.#seen?.entries ?? []), ...stored, ...this.#queue.waitingEntries];
    return [...new Map(entries.map((entry) => [entry.key, entry])).values()];
  }

  /** A call that needs the back end. It sees the room's earlier writes, and closing waits for it. */
  #use<T>(call: () => Promise<T>): Promise<T> {
    const result = this.#queue.tried().then(() => {
      if (this.#parts.isRemote && this.#queue.outage) throw this.#queue.outage;
      return call();
    });
    this.#inBackground(result);
    return result;
  }

  #read<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.#use(() => this.ledger.read(work));
  }

  /** The date of a visit or of an export is not worth a place in the outbox. */
  #writeIfPossible(work: (transaction: Transaction) => Promise<void>): Promise<void> {
    return this.#use(() => this.ledger.write(work)).catch(() => {});
  }

  /** What fails here is either reported to its caller, or is taken up again at the next start. */
  #inBackground(work: Promise<unknown>): void {
    const watched: Promise<unknown> = work.catch(() => {}).finally(() => this.#running.delete(watched));
    this.#running.add(watched);
  }
}

/** Text from a visitor may be anything. What cannot be a key is in no table, and no back end is asked for it. */
const keys = (...texts: unknown[]): string[] => texts.filter((text) => v.is(Key, text));
const areKeys = (...texts: unknown[]): boolean => keys(...texts).length === texts.length;
