import * as v from "valibot";
import { batchesOf } from "../batches.ts";
import { Turns } from "../turns.ts";
import type { Changes, Shelf, ShelfView } from "./shelf.ts";

const HEAD = "journal:head";
const PAGES = 128;

const Page = v.object({ revision: v.number(), keys: v.array(v.string()) });

const pageKey = (revision: number): string => `journal:${revision % PAGES}`;
const revisionIn = (head: unknown): number => (Number.isSafeInteger(head) ? Number(head) : 0);

/** What to write. It may read the shelf first, but must await nothing else. */
export type Decision = (view: ShelfView) => Changes | Promise<Changes>;

export interface Follower {
  /** Takes changes that are safe on the shelf: this tab's own, or another's. */
  follow(changes: Changes, from: "here" | "elsewhere"): void;
}

/**
 * Keeps a copy in memory in step with a shelf that other tabs write to as well. Each write notes its keys,
 * and begins by reading what the others noted, so what it decides from the copy is true of the shelf.
 */
export class Journal {
  readonly #shelf: Shelf;
  readonly #follower: Follower;
  readonly #turns = new Turns();
  #revision = 0;

  constructor(shelf: Shelf, follower: Follower) {
    this.#shelf = shelf;
    this.#follower = follower;
  }

  /** The number of writes so far. */
  get revision(): number {
    return this.#revision;
  }

  async load(): Promise<void> {
    const all = new Map(await this.#shelf.entries());
    this.#revision = revisionIn(all.get(HEAD));
    this.#follower.follow(all, "elsewhere");
  }

  refresh(): Promise<void> {
    return this.#turns.take(() => this.#shelf.read((view) => this.#catchUp(view)));
  }

  write(decide: Decision): Promise<void> {
    return this.#turns.take(async () => {
      let changes: Changes = new Map();
      await this.#shelf.write(async (view) => {
        await this.#catchUp(view);
        changes = await decide(view);
        return changes.size > 0 ? new Map([...changes, ...this.#pageOf(changes)]) : changes;
      });
      if (changes.size === 0) return;
      this.#revision++;
      this.#follower.follow(changes, "here");
    });
  }

  /** Resolves when this tab's writes so far are in the copy. */
  settled(): Promise<void> {
    return this.#turns.finished();
  }

  #pageOf(changes: Changes): [string, unknown][] {
    const revision = this.#revision + 1;
    return [
      [HEAD, revision],
      [pageKey(revision), { revision, keys: [...changes.keys()] }],
    ];
  }

  async #catchUp(view: ShelfView): Promise<void> {
    const head = revisionIn((await view.get([HEAD]))[0]);
    while (this.#revision < head) {
      const next = this.#revision + 1;
      const [page] = await view.get([pageKey(next)]);
      const isKept = v.is(Page, page) && page.revision === next;
      for (const keys of batchesOf(isKept ? page.keys : await view.keys())) {
        const values = await view.get(keys);
        this.#follower.follow(new Map(keys.map((key, place) => [key, values[place]])), "elsewhere");
      }
      this.#revision = isKept ? next : head;
    }
  }
}
