import type { PlayerRecord } from "../../stats/player-record.ts";
import { jsonValue, readPlayer, refuseNewer, refuseNewerRecord, VERSION } from "../format.ts";
import { readPeerRecord } from "../transfer/peer-record.ts";
import { OUR_PREFIX, pageKey, parsePageKey, prefixOf } from "./page-keys.ts";
import type { PlayerCopy } from "./records.ts";

export type PageStorage = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

/** In UTF-16 units of keys and values: just under half of Chromium's quota, for all our stores together. */
const BUDGET = 2_500_000;

/** Making room frees a tenth of the budget, so that few writes have to. */
const AFTER_EVICTION = 0.9;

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
  /** Nobody last seen at or before this time has a place any more. */
  #cutOff = -1;

  constructor(storage: PageStorage, storageName: string) {
    this.#storage = storage;
    this.#prefix = prefixOf(storageName);
  }

  /** Reads the whole page once, at start, and changes nothing. */
  survey(held: (auth: string) => PlayerCopy | undefined): Survey {
    refuseNewer(jsonValue(this.#storage.getItem(this.#versionKey)), SUBJECT);
    const survey: Survey = { differing: [], unreadableKeys: [], peers: [] };
    for (let place = 0, count = this.#storage.length; place < count; place++) {
      const key = this.#storage.key(place) ?? "";
      const text = this.#storage.getItem(key) ?? "";
      const ours = parsePageKey(key);
      if (ours?.prefix === this.#prefix && ours.auth !== undefined)
        this.#note(ours.auth, text, held(ours.auth), survey);
      else if (key.startsWith(OUR_PREFIX)) this.#budget -= key.length + text.length;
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
    const recent = players.filter(({ record }) => record.seenAt > this.#cutOff || this.#copied.has(record.auth));
    for (const { record, text } of recent) this.#count(record, text);
    if (this.#used > this.#budget) this.#evict();
    for (const { record, text } of recent) {
      if (this.#copied.has(record.auth) && this.#vacate(record.auth, text))
        this.#trySet(this.#keyOf(record.auth), text);
    }
  }

  get #versionKey(): string {
    return `${this.#prefix}version`;
  }

  #keyOf(auth: string): string {
    return pageKey(this.#prefix, auth);
  }

  #note(auth: string, text: string, held: PlayerCopy | undefined, survey: Survey): void {
    const record = held?.text === text ? held.record : readPlayer(auth, text);
    if (record) {
      this.#count(record, text);
      if (record !== held?.record) survey.differing.push(record);
    } else {
      refuseNewerRecord(jsonValue(text), SUBJECT);
      survey.unreadableKeys.push(this.#keyOf(auth));
    }
  }

  #count({ auth, seenAt }: PlayerRecord, text: string): void {
    const size = this.#keyOf(auth).length + text.length;
    this.#used += size - (this.#copied.get(auth)?.size ?? 0);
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
