import * as v from "valibot";
import { Leaderboards, type Place, type Score } from "../stats/leaderboards.ts";
import type { PlayerRecord } from "../stats/player-record.ts";
import { boardValues } from "../stats/summary.ts";
import { BATCH, type Backend, type Changes, pagesOf, type View } from "./backend.ts";
import { readStored } from "./format.ts";
import { readPlayer } from "./transaction.ts";
import { Turns } from "./turns.ts";

/** Tables with transactions, and no boards: IndexedDB, or Maps. */
export type Tables = Pick<Backend, "label" | "prepare" | "read" | "write" | "close">;

/** How many changes of players there have been, and whose the latest were. Other tabs catch up from it. */
const RECENT = "recent";
const Recent = v.object({ count: v.number(), auths: v.array(v.string()) });
const RECENT_KEPT = 120;

/** A back end in this process. Its boards are in memory: they are read in when first needed, and then kept in step. */
export class LocalBackend implements Backend {
  readonly logLimit = 2000;
  readonly #tables: Tables;
  readonly #turns = new Turns();
  /** By period. */
  #boards = new Map<string, Leaderboards>();
  /** The count of changes that the boards have, or null while they are not read in. */
  #count: number | null = null;
  #isClosed = false;

  constructor(tables: Tables) {
    this.#tables = tables;
  }

  get label(): string {
    return this.#tables.label;
  }

  prepare(): Promise<void> {
    this.#count = null;
    return this.#tables.prepare();
  }

  read<T>(look: (view: View) => Promise<T>): Promise<T> {
    return this.#tables.read(look);
  }

  async write(decide: (view: View) => Promise<Changes>): Promise<void> {
    let changes!: Changes;
    let countBefore: number | undefined;
    await this.#tables.write(async (view) => {
      changes = await decide(view);
      if (changes.players.size === 0) return changes;
      const { count, auths } = await recentIn(view);
      const recent = {
        count: count + changes.players.size,
        auths: [...auths, ...changes.players.keys()].slice(-RECENT_KEPT),
      };
      changes.rows.set("meta", new Map(changes.rows.get("meta")).set(RECENT, JSON.stringify(recent)));
      countBefore = count;
      return changes;
    });
    if (this.#count !== null && this.#count === countBefore) {
      for (const [auth, { after }] of changes.players) this.#enter(auth, after);
      this.#count += changes.players.size;
    }
    await this.afterWrite(changes);
  }

  async top(period: string, category: string, limit: number, offset: number): Promise<Score[]> {
    return (await this.boardsOf(period)).top(category, offset + limit).slice(offset);
  }

  async placeOf(period: string, category: string, value: number): Promise<Place> {
    return (await this.boardsOf(period)).placeOf(category, value);
  }

  /** A request to IndexedDB comes back in a later task, however long the tab has been hidden. */
  pause(): Promise<unknown> {
    return this.read((view) => view.get("meta", ["pause"]));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#turns.finished();
    await this.#tables.close();
  }

  async boardsOf(period: string): Promise<Leaderboards> {
    await this.#turns.take(async () => {
      if (!(await this.read((view) => this.#catchUp(view)))) await this.#readIn();
    });
    return this.#boards.get(period) ?? new Leaderboards();
  }

  protected async afterWrite(_changes: Changes): Promise<void> {}

  /** False if too much has changed. */
  async #catchUp(view: View): Promise<boolean> {
    const { count, auths } = await recentIn(view);
    const missed = count - (this.#count ?? Infinity);
    if (missed < 0 || missed > auths.length) return false;
    const changed = auths.slice(auths.length - missed);
    const texts = missed > 0 ? await view.get("players", changed) : [];
    for (const [place, auth] of changed.entries()) this.#enter(auth, readPlayer(auth, texts[place]));
    this.#count = count;
    return true;
  }

  async #readIn(): Promise<void> {
    this.#boards = new Map();
    this.#count = (await this.read(recentIn)).count;
    try {
      for await (const rows of pagesOf((it) => this.read((view) => view.range("players", it)), { limit: BATCH })) {
        if (this.#isClosed) return;
        for (const [auth, text] of rows) this.#add(auth, readPlayer(auth, text));
      }
    } catch (error) {
      this.#count = null;
      throw error;
    }
  }

  #enter(auth: string, record: PlayerRecord | undefined): void {
    for (const boards of this.#boards.values()) boards.remove(auth);
    this.#add(auth, record);
  }

  #add(auth: string, record: PlayerRecord | undefined): void {
    for (const [period, tally] of boardValues(record?.career)) {
      if (!this.#boards.has(period)) this.#boards.set(period, new Leaderboards());
      this.#boards.get(period)?.set(auth, tally);
    }
  }
}

const recentIn = async (view: View): Promise<v.InferOutput<typeof Recent>> =>
  readStored(Recent, (await view.get("meta", [RECENT]))[0]) ?? { count: 0, auths: [] };
