import type { PlayerRecord } from "../../stats/player-record.ts";
import { jsonValue, readPlayer, refuseNewer, refuseNewerRecord, VERSION } from "../format.ts";
import { readPeerRecord } from "../transfer/peer-record.ts";
import { OUR_PREFIX, pageKey, prefixOf } from "./page-keys.ts";
import type { PlayerCopy, Roster } from "./roster.ts";

export type PageStorage = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

/** In UTF-16 units of keys and values: just under half of Chromium's quota, for all our stores together. */
const BUDGET = 2_500_000;

/** Making room frees a tenth of the budget, so that few writes have to. */
const AFTER_EVICTION = 0.9;

/** After growing by this much, a store looks again at what the other stores of the page have taken. */
const RECOUNT_EVERY = 50_000;

const SUBJECT = "The stats store in localStorage";

export interface Survey {
  /** Records that are not what IndexedDB holds. */
  differing: PlayerRecord[];
  unreadableKeys: string[];
  /** The auths that have another script's record. */
  peers: string[];
}

/** The most recently seen players, copied to the page's localStorage. A write that fails there loses nothing. */
export class PageCopy {
  readonly #storage: PageStorage;
  readonly #prefix: string;
  readonly #copied = new Map<string, { size: number; seenAt: number }>();
  #budget = BUDGET;
  #used = 0;
  #grownSinceRecount = Infinity;
  /** Nobody last seen at or before this time has a place any more. */
  #cutOff = -1;

  constructor(storage: PageStorage, storageName: string) {
    this.#storage = storage;
    this.#prefix = prefixOf(storageName);
  }

  /** Reads the whole page once, at start, and changes nothing. */
  survey(held: Roster): Survey {
    refuseNewer(jsonValue(this.#storage.getItem(this.#versionKey)), SUBJECT);
    const survey: Survey = { differing: [], unreadableKeys: [], peers: [] };
    for (const key of this.#keys()) {
      const text = this.#storage.getItem(key) ?? "";
      const auth = this.#authIn(key);
      if (auth) this.#note(auth, text, held.get(auth), survey);
      else if (typeof readPeerRecord(key, text) !== "string") survey.peers.push(key);
    }
    return survey;
  }

  /** Marks the page as this store's, and moves unreadable records out of the way. */
  claim({ unreadableKeys }: Survey): void {
    this.#trySet(this.#versionKey, `${VERSION}`);
    for (const key of unreadableKeys) this.#setAside(key);
  }

  keep(players: PlayerCopy[]): void {
    const recent = players.filter(({ auth, seenAt }) => seenAt > this.#cutOff || this.#copied.has(auth));
    for (const player of recent) this.#count(player, player.text);
    if (this.#grownSinceRecount > RECOUNT_EVERY) this.#recount();
    if (this.#used > this.#budget) this.#evict();
    for (const { auth, text } of recent) {
      if (this.#copied.has(auth) && this.#vacate(auth, text)) this.#trySet(this.#keyOf(auth), text);
    }
  }

  get #versionKey(): string {
    return `${this.#prefix}version`;
  }

  #keyOf(auth: string): string {
    return pageKey(this.#prefix, auth);
  }

  #authIn(key: string): string {
    const start = this.#keyOf("");
    return key.startsWith(start) ? key.slice(start.length) : "";
  }

  #keys(): string[] {
    return Array.from({ length: this.#storage.length }, (_, place) => this.#storage.key(place) ?? "");
  }

  #recount(): void {
    const others = this.#keys().filter((key) => key.startsWith(OUR_PREFIX) && !this.#authIn(key));
    this.#budget = others.reduce((left, key) => left - `${key}${this.#storage.getItem(key)}`.length, BUDGET);
    this.#grownSinceRecount = 0;
  }

  #note(auth: string, text: string, held: PlayerCopy | undefined, survey: Survey): void {
    const record = held?.text === text ? held : readPlayer(auth, text);
    if (record) {
      this.#count(record, text);
      if ("shares" in record) survey.differing.push(record);
    } else {
      refuseNewerRecord(jsonValue(text), SUBJECT);
      survey.unreadableKeys.push(this.#keyOf(auth));
    }
  }

  #count({ auth, seenAt }: PlayerRecord | PlayerCopy, text: string): void {
    const size = this.#keyOf(auth).length + text.length;
    const growth = size - (this.#copied.get(auth)?.size ?? 0);
    this.#used += growth;
    this.#grownSinceRecount += growth;
    this.#copied.set(auth, { size, seenAt });
  }

  #evict(): void {
    // Of those seen at the same time, the last to come go first: they have yet to be written.
    const oldestFirst = [...this.#copied].reverse().sort((a, b) => a[1].seenAt - b[1].seenAt);
    for (const [auth, { size, seenAt }] of oldestFirst) {
      if (this.#used <= this.#budget * AFTER_EVICTION) return;
      this.#used -= size;
      this.#cutOff = Math.max(this.#cutOff, seenAt);
      this.#copied.delete(auth);
      if (this.#vacate(auth)) this.#storage.removeItem(this.#keyOf(auth));
    }
  }

  /** Whether his key may be written or removed, and needs to be. What cannot be read there is never overwritten. */
  #vacate(auth: string, wanted?: string): boolean {
    const text = this.#storage.getItem(this.#keyOf(auth));
    if (text === wanted) return false;
    return text === null || readPlayer(auth, text) !== undefined || this.#setAside(this.#keyOf(auth));
  }

  #setAside(key: string): boolean {
    const asideKey = (copy: number): string => `${this.#prefix}set-aside:${copy}:${key.slice(this.#prefix.length)}`;
    let copy = 1;
    while (this.#storage.getItem(asideKey(copy)) !== null) copy++;
    const isSafe = this.#trySet(asideKey(copy), this.#storage.getItem(key) ?? "");
    if (isSafe) this.#storage.removeItem(key);
    return isSafe;
  }

  #trySet(key: string, text: string): boolean {
    try {
      this.#storage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
