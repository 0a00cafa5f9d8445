import type { MatchRecord, RatingChange } from "../../stats/match-record.ts";
import { type PlayerFacts, sourceOf } from "../../stats/player-record.ts";
import { ALL_TIME } from "../../stats/summary.ts";
import { addPlayers } from "../additions.ts";
import { batchesOf, type Changes, type PlayerChange } from "../backend.ts";
import { type Clock, clockOn } from "../clock.ts";
import { LedgerStore } from "../ledger-store.ts";
import { LocalBackend } from "../local-backend.ts";
import { plural, setAsideNotice } from "../notices.ts";
import type { ImportInput, ImportOptions, ImportReport, Overview, PlayerSummary } from "../store.ts";
import { IndexedTables } from "./indexed-db.ts";
import { type Page, type PageOptions, pageOf } from "./page.ts";
import { copyOf, type Survey } from "./page-copy.ts";
import { DEFAULT_STORAGE_NAME, prefixOf } from "./page-keys.ts";

/** In a page, each of these has a default. */
export interface LocalStorageOptions extends PageOptions {
  clock?: Pick<Clock, "now"> & Partial<Clock>;
  /** Gives an id that nobody can guess and no other store has. */
  newId?(): string;
  /** Without it, another tab's changes arrive with this tab's next read or write. */
  BroadcastChannel?: typeof BroadcastChannel;
}

/** IndexedDB, with the recent players copied to localStorage, and other tabs told of each write. */
class PageBackend extends LocalBackend {
  readonly #page: Page;
  /** What localStorage holds, by auth. A transaction cannot wait for the page to be asked. */
  #copies = new Map<string, PlayerFacts>();
  #cutOff = -1;
  channel: BroadcastChannel | undefined;
  /** The store's origin, once the page has been read and may be written to. */
  origin: string | undefined;

  constructor(tables: IndexedTables, page: Page) {
    super(tables);
    this.#page = page;
  }

  async survey(): Promise<Survey> {
    const survey = await this.#page.survey();
    this.#copies = new Map(survey.copies.map(({ facts }) => [facts.auth, facts]));
    this.#cutOff = -1;
    return survey;
  }

  spareCopy(auth: string): PlayerFacts | undefined {
    return this.#copies.get(auth);
  }

  /** A copy holds his whole career as balances, so that it can stand in for his matches. */
  async copyToPage(changes: [auth: string, change: Partial<PlayerChange>][]): Promise<void> {
    const { origin } = this;
    // The page hears only of what it must write or remove, and so has little to do in a long import.
    const all = changes.flatMap(([auth, { before, after }]) => {
      const { name = "", seenAt = 0, career } = after ?? {};
      const isNews = this.#copies.has(auth) || (career ? seenAt > this.#cutOff : before !== undefined);
      return isNews ? { auth, name, seenAt, opening: career } : [];
    });
    if (!origin || all.length === 0) return;
    for (const facts of all) this.#copies.set(facts.auth, facts);
    const { gone, cutOff } = await this.#page.keep(all.map((facts) => copyOf(facts, origin)));
    for (const auth of gone) this.#copies.delete(auth);
    this.#cutOff = cutOff;
  }

  protected override async afterWrite({ rows, players }: Changes): Promise<void> {
    if (rows.has("entries")) this.channel?.postMessage(null);
    await this.copyToPage([...players]);
  }
}

/** The store of a page. */
export class LocalStorage extends LedgerStore {
  readonly #tables: IndexedTables;
  readonly #backend: PageBackend;
  readonly #page: Page;
  #survey: Survey | undefined;
  #isPersistent = false;

  private constructor(options: LocalStorageOptions, page: Page) {
    if (!page) throw new TypeError("A store is opened with `await LocalStorage.open()`.");
    const { name = DEFAULT_STORAGE_NAME, clock: given } = options;
    const { after } = clockOn({ setTimeout, clearTimeout }, Date.now);
    const clock = { now: () => (given ?? Date).now(), after: given?.after ?? after };
    const tables = new IndexedTables(prefixOf(name));
    const backend = new PageBackend(tables, page);
    const newId = options.newId ?? (() => crypto.randomUUID());
    super({ backend, clock, name, newId, outbox: page.outbox });
    [this.#tables, this.#backend, this.#page] = [tables, backend, page];
  }

  /** Rejects, changing nothing, if a newer Touchline wrote the store. */
  static async open(options: LocalStorageOptions = {}, page = pageOf(options)): Promise<LocalStorage> {
    const storage = new LocalStorage(options, page);
    await storage.#open(options).catch(async (error) => {
      await storage.#tables.close();
      throw error;
    });
    return storage;
  }

  async existsData(auth: string): Promise<boolean> {
    return (await this.getData(auth)) !== null;
  }

  getData(auth: string): Promise<PlayerSummary | null> {
    return this.player(auth);
  }

  /** Stores a finished match, and with it the totals of all who played. */
  storeData(match: MatchRecord): Promise<RatingChange[]> {
    return this.commitMatch(match);
  }

  getAllLocalStorage(): Promise<string> {
    return this.exportStats();
  }

  importLocalStorage(input: ImportInput, options?: ImportOptions): Promise<ImportReport> {
    return this.importStats(input, options);
  }

  override async overview(): Promise<Overview> {
    return { ...(await super.overview()), isPersistent: this.#isPersistent };
  }

  override close(): Promise<void> {
    this.#tables.onLoss = () => {};
    return super.close().finally(() => {
      this.#backend.channel?.close();
      this.#backend.channel = undefined;
    });
  }

  /** Takes in the players that only localStorage holds. Of one that this store copied there, IndexedDB is right. */
  protected override async afterFounding(): Promise<void> {
    this.#backend.origin = undefined;
    const survey = this.#survey ?? (await this.#backend.survey());
    this.#survey = undefined;
    const [{ origin }, amendments] = await this.ledger.read(async (it) => [it.head, it.amendments] as const);
    const foreign = survey.copies.filter(({ store }) => store !== origin).map(({ facts }) => facts);
    let adopted = 0;
    for (const batch of batchesOf(foreign)) {
      const outcomes = await this.ledger.write((transaction) => addPlayers(transaction, batch));
      adopted += outcomes.filter((outcome) => outcome === "added" || outcome === "updated").length;
    }
    if (adopted > 0) await this.ledger.settle();
    await this.#page.claim(survey.unreadableKeys);
    this.#backend.origin = origin;
    // The page may have been closed between an erasure and the removal of his copy.
    const erased = survey.copies.map(({ facts }) => facts).filter((it) => amendments.isErased(it.auth, it.seenAt));
    for (const auths of batchesOf([...foreign, ...erased].map(({ auth }) => auth))) {
      const records = await this.ledger.read((transaction) => transaction.players(auths));
      await this.#backend.copyToPage(auths.map((auth) => [auth, { after: records.get(auth) }]));
    }
    if (survey.unreadableKeys.length > 0) this.notify(setAsideNotice(survey.unreadableKeys, "localStorage"));
    const text = `Adopted the stats of ${plural(adopted, "player")} that were found only in localStorage.`;
    if (adopted > 0) this.notify({ code: "adopted", text });
    await this.#tellOfPeers(survey.peers);
  }

  async #open({ name = DEFAULT_STORAGE_NAME, BroadcastChannel: Channel }: LocalStorageOptions): Promise<void> {
    this.#survey = await this.#backend.survey();
    await this.start();
    await this.#tables.moveFormat1Replays((matchId, replay) => this.writeReplay(matchId, replay));
    // While Chromium clears the site's data, it also closes the connection that is opened to look.
    const look = (): void => void this.refresh().catch(() => this.keepTrying());
    this.#tables.onLoss = look;
    this.#backend.channel = Channel && Object.assign(new Channel(prefixOf(name)), { onmessage: look });
    // On Node, an open channel would keep the process alive.
    (this.#backend.channel as { unref?(): void } | undefined)?.unref?.();
    void this.#backend.boardsOf(ALL_TIME).catch(() => {});
    // Firefox asks the user, and the room must not wait for that.
    this.#page.persist().then(
      (isGranted) => {
        this.#isPersistent = isGranted;
      },
      () => {},
    );
  }

  async #tellOfPeers(auths: string[]): Promise<void> {
    let waiting = 0;
    for (const batch of batchesOf(auths)) {
      waiting += await this.ledger.read(async (transaction) => {
        const records = await transaction.players(batch);
        const isIn = (auth: string): boolean =>
          transaction.amendments.isErased(auth, 0) || (records.get(auth)?.opening?.shares ?? []).some(sourceOf);
        return batch.filter((auth) => !isIn(auth)).length;
      });
    }
    const text =
      `This page holds another script's stats of ${plural(waiting, "player")}. To bring them in, run ` +
      "await touchline.importStats(JSON.stringify(localStorage)), or pass { dryRun: true } as well to look first.";
    if (waiting > 0) this.notify({ code: "peerStats", text });
  }
}

export const openBrowserStore = (options?: LocalStorageOptions): Promise<LocalStorage> => LocalStorage.open(options);
