import type { Category } from "../../stats/counters.ts";
import type { Place } from "../../stats/leaderboards.ts";
import type { PlayerRecord } from "../../stats/player-record.ts";
import { ALL_TIME } from "../../stats/summary.ts";
import type { Access, LogEntry } from "../access.ts";
import { type Backend, Draft, type Replays, type Wanted } from "../backend.ts";
import { batchesOf, MATCH_BATCH, type Pause, sortedBatches } from "../batches.ts";
import type { Clock } from "../clock.ts";
import { readStored, StoredLogEntry } from "../format.ts";
import { setAsideNotice } from "../notices.ts";
import type { ImportOptions, ImportReport, Store, StoredMatch } from "../store.ts";
import { storeOn } from "../store-on.ts";
import { exportText } from "../transfer/export.ts";
import { importText } from "../transfer/import.ts";
import { adoptFrom } from "./adoption.ts";
import { type Decision, Journal } from "./journal.ts";
import type { PageCopy } from "./page-copy.ts";
import { ACCESS, Records, readMatches } from "./records.ts";
import { replaysOn } from "./replay-shelf.ts";
import type { Changes, Shelf } from "./shelf.ts";

export interface LocalParts {
  name: string;
  shelf: Shelf;
  replayShelf: Shelf;
  clock: Pick<Clock, "now">;
  /** Gives an id that nobody can guess and no other store has. */
  newId(): string;
  page?: PageCopy;
  /** Over it, tabs tell each other of their writes. */
  openChannel?(): BroadcastChannel;
}

/** A page's stats: committed to a shelf, answered from memory, and copied to localStorage. */
export class LocalStorage implements Backend {
  readonly accessListeners: (() => void)[] = [];
  readonly replayShelf: Replays;
  /** A request to IndexedDB comes back in a later task, however long the tab has been hidden. */
  readonly pause: Pause = () => this.#parts.shelf.read((view) => view.get(["pause"]));
  readonly #notices: string[] = [];
  readonly #parts: LocalParts;
  readonly #records: Records;
  readonly #journal: Journal;
  #channel: BroadcastChannel | undefined;
  /** Set once the page has been read, and may be written to. */
  #page: PageCopy | undefined;

  private constructor(parts: LocalParts) {
    this.#parts = parts;
    this.#records = new Records(parts.clock);
    this.#journal = new Journal(parts.shelf, { follow: (changes, from) => this.#follow(changes, from) });
    this.replayShelf = replaysOn(parts.replayShelf);
  }

  static async open(parts: LocalParts): Promise<LocalStorage> {
    const storage = new LocalStorage(parts);
    await storage.#start();
    return storage;
  }

  existsData(auth: string): boolean {
    return this.#records.roster.get(auth) !== undefined;
  }

  /** The text was checked when it was loaded. */
  getData(auth: string): PlayerRecord | null {
    const entry = this.#records.roster.get(auth);
    return entry ? JSON.parse(entry.text) : null;
  }

  /** Writes what `decide` gives, whole or not at all, with no other tab's write in between. */
  async storeData(decide: Decision): Promise<void> {
    for (let isDone = false; !isDone; ) {
      await this.#journal.write((view) => {
        const repairs = this.#repairs();
        isDone = repairs.size === 0;
        return isDone ? decide(view) : repairs;
      });
    }
  }

  getAllLocalStorage(): Promise<string> {
    return exportText(this);
  }

  importLocalStorage(text: string, options?: ImportOptions): Promise<ImportReport> {
    return importText(this, this.#parts.name, text, options);
  }

  asStore(): Store {
    return {
      ...storeOn(this, this.#parts.clock),
      salt: this.#records.identity?.salt ?? "",
      notices: this.#notices,
      exportStats: () => this.getAllLocalStorage(),
      importStats: (text, options) => this.importLocalStorage(text, options),
    };
  }

  async transact<T>({ auths = [], matchIds = [] }: Wanted, decide: (draft: Draft) => T): Promise<T> {
    let result!: T;
    await this.storeData(async (view) => {
      const matches = await this.#records.outcomesOf(view, matchIds);
      const { identity, access } = this.#records;
      const draft = new Draft({ origin: identity?.origin ?? "", players: this.#playersWith(auths), matches, access });
      result = decide(draft);
      return this.#records.changesFor(draft, this.#journal.revision);
    });
    return result;
  }

  async players(auths: string[]): Promise<Map<string, PlayerRecord>> {
    await this.#journal.refresh();
    return this.#playersWith(auths);
  }

  async lastKnown(auth: string): Promise<PlayerRecord | undefined> {
    await this.#journal.settled();
    return this.getData(auth) ?? undefined;
  }

  async playersNamed(prefix: string, limit: number): Promise<PlayerRecord[]> {
    await this.#journal.refresh();
    return [...this.#playersWith(this.#records.roster.named(prefix, limit)).values()];
  }

  async playerCount(): Promise<number> {
    await this.#journal.refresh();
    return this.#records.roster.size;
  }

  async top(category: Category, period: number, limit: number, offset: number): ReturnType<Backend["top"]> {
    await this.#journal.settled();
    const { roster } = this.#records;
    const scores = roster.boards(period).top(category, offset + limit);
    return scores.slice(offset).map((score) => ({ ...score, name: roster.get(score.auth)?.name ?? "" }));
  }

  async placeOf(category: Category, period: number, value: number): Promise<Place> {
    return this.#records.roster.boards(period).placeOf(category, value);
  }

  async *allPlayers(): AsyncGenerator<PlayerRecord[]> {
    for await (const auths of sortedBatches(this.#records.roster.auths(), this.pause)) {
      yield [...this.#playersWith(auths).values()];
    }
  }

  async *allMatches(): AsyncGenerator<StoredMatch[]> {
    for await (const ids of sortedBatches(this.#records.matches.ids(), this.pause, MATCH_BATCH)) {
      yield await this.#parts.shelf.read((view) => readMatches(view, ids));
    }
  }

  async matches(limit: number, auth?: string): Promise<StoredMatch[]> {
    await this.#journal.refresh();
    const found: StoredMatch[] = [];
    for (const ids of batchesOf(this.#records.matchIds(auth), Math.min(limit, MATCH_BATCH) || 1)) {
      if (found.length >= limit) break;
      const batch = await this.#parts.shelf.read((view) => readMatches(view, ids));
      found.push(...batch.filter(({ lines }) => auth === undefined || lines.some((line) => line.auth === auth)));
    }
    return found.slice(0, limit);
  }

  async access(): Promise<Access> {
    await this.#journal.refresh();
    return this.#records.access;
  }

  appendLog(entry: LogEntry): Promise<void> {
    const { log } = this.#records;
    const text = JSON.stringify(entry);
    return this.storeData(() => (log.holds(text) ? new Map() : this.#records.logChanges(this.#journal.revision, text)));
  }

  async log(limit: number): Promise<LogEntry[]> {
    await this.#journal.refresh();
    const items = this.#records.log.items().slice(0, limit);
    return items.flatMap(({ text }) => readStored(StoredLogEntry, text) ?? []);
  }

  async close(): Promise<void> {
    await this.#journal.settled();
    await this.replayShelf.replays();
    this.#channel?.close();
    this.#channel = undefined;
  }

  #playersWith(auths: string[]): Map<string, PlayerRecord> {
    const known = auths.filter((auth) => this.existsData(auth));
    return new Map(known.map((auth) => [auth, this.getData(auth) as PlayerRecord]));
  }

  #follow(changes: Changes, from: "here" | "elsewhere"): void {
    const players = this.#records.take(changes);
    this.#page?.keep(players);
    if (from === "here") this.#channel?.postMessage(null);
    else if (changes.has(ACCESS)) for (const listener of this.accessListeners) void Promise.resolve().then(listener);
  }

  #repairs(): Changes {
    const keys = [...this.#records.unreadable.keys()];
    const repairs = this.#records.repairs(this.#journal.revision, this.#parts.newId);
    if (keys.length > 0) this.#notices.push(setAsideNotice(keys, "IndexedDB"));
    return repairs;
  }

  async #start(): Promise<void> {
    const { page, openChannel } = this.#parts;
    const { roster } = this.#records;
    await this.#journal.load();
    const survey = page?.survey(roster);
    await this.storeData(() => new Map());
    if (page && survey) {
      this.#notices.push(...(await adoptFrom(survey, this)));
      page.claim(survey);
      page.keep(roster.all());
    }
    this.#page = page;
    roster.boards(ALL_TIME).warmUp();
    this.#channel = openChannel?.();
    // A refresh that fails is made up for by the next read or write, which does report its error.
    if (this.#channel) this.#channel.onmessage = () => this.#journal.refresh().catch(() => {});
  }
}
