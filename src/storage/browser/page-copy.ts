import * as v from "valibot";
import type { PlayerFacts } from "../../stats/player-record.ts";
import { ExportedPlayer, exportedPlayer, jsonValue, refuseNewer, refuseNewerRecord, VERSION } from "../format.ts";
import { readPeerRecord } from "../transfer/peer-record.ts";
import { OUR_PREFIX, pageKey } from "./page-keys.ts";

export type PageStorage = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

export const keysIn = (storage: PageStorage): string[] =>
  Array.from({ length: storage.length }, (_, place) => storage.key(place) ?? "");

/** In UTF-16 units of keys and values: just under half of Chromium's quota, for all our stores together. */
const BUDGET = 2_500_000;

/** Making room frees a little more than is needed, so that few writes have to, and none for long. */
const AFTER_EVICTION = 0.98;

/** After growing by this much, a store looks again at what the other stores of the page have taken. */
const RECOUNT_EVERY = 50_000;

const SUBJECT = "The stats store in localStorage";

export interface Survey {
  /** Each with the origin of the store that wrote it. */
  copies: { facts: PlayerFacts; store: unknown }[];
  unreadableKeys: string[];
  /** The auths that have another script's record. */
  peers: string[];
}

/** A player as localStorage holds him. With no text, he is to have no copy. */
export interface Copy {
  auth: string;
  seenAt: number;
  text?: string;
}

export interface Kept {
  /** The auths that have lost their place, or have found none. */
  gone: string[];
  /** A newcomer needs to have been seen later than this. */
  cutOff: number;
}

/** @param store The origin of the store that writes it. */
export const copyOf = (facts: PlayerFacts, store: string): Copy => ({
  auth: facts.auth,
  seenAt: facts.seenAt,
  text: facts.opening && JSON.stringify({ version: VERSION, store, ...exportedPlayer(facts) }),
});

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

  constructor(storage: PageStorage, prefix: string) {
    this.#storage = storage;
    this.#prefix = prefix;
  }

  /** Reads the whole page, and changes nothing. */
  survey(): Survey {
    this.#copied.clear();
    [this.#used, this.#cutOff] = [0, -1];
    refuseNewer(jsonValue(this.#storage.getItem(this.#versionKey)), SUBJECT);
    const survey: Survey = { copies: [], unreadableKeys: [], peers: [] };
    for (const key of keysIn(this.#storage)) {
      const text = this.#storage.getItem(key) ?? "";
      const auth = this.#authIn(key);
      if (auth) this.#note(auth, text, survey);
      else if (typeof readPeerRecord(key, text) !== "string") survey.peers.push(key);
    }
    return survey;
  }

  /** Marks the page as this store's, and moves unreadable records out of the way. */
  claim(unreadableKeys: string[]): void {
    this.#trySet(this.#versionKey, `${VERSION}`);
    for (const key of unreadableKeys) this.#setAside(key);
  }

  keep(copies: Copy[]): Kept {
    for (const copy of copies) {
      if (!copy.text) this.#remove(copy.auth);
      else if (copy.seenAt > this.#cutOff || this.#copied.has(copy.auth)) this.#count(copy, copy.text);
    }
    if (this.#grownSinceRecount > RECOUNT_EVERY) this.#recount();
    const gone = this.#used > this.#budget ? this.#evict() : [];
    for (const { auth, text } of copies) {
      if (!text || !this.#copied.has(auth)) gone.push(auth);
      else if (this.#vacate(auth, text)) this.#trySet(this.#keyOf(auth), text);
    }
    return { gone, cutOff: this.#cutOff };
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

  #recount(): void {
    const others = keysIn(this.#storage).filter((key) => key.startsWith(OUR_PREFIX) && !this.#authIn(key));
    this.#budget = others.reduce((left, key) => left - `${key}${this.#storage.getItem(key)}`.length, BUDGET);
    this.#grownSinceRecount = 0;
  }

  #note(auth: string, text: string, survey: Survey): void {
    const value = jsonValue(text);
    refuseNewerRecord(value, SUBJECT);
    const { success, output: facts } = v.safeParse(ExportedPlayer, value);
    if (success && facts.auth === auth) {
      this.#count(facts, text);
      survey.copies.push({ facts, store: Object(value).store });
    } else {
      survey.unreadableKeys.push(this.#keyOf(auth));
    }
  }

  #count({ auth, seenAt }: Copy, text: string): void {
    const size = this.#keyOf(auth).length + text.length;
    const growth = size - (this.#copied.get(auth)?.size ?? 0);
    this.#used += growth;
    this.#grownSinceRecount += growth;
    this.#copied.set(auth, { size, seenAt });
  }

  #evict(): string[] {
    const evicted: string[] = [];
    // Of those seen at the same time, the last to come go first: they have yet to be written.
    const oldestFirst = [...this.#copied].reverse().sort((a, b) => a[1].seenAt - b[1].seenAt);
    for (const [auth, { seenAt }] of oldestFirst) {
      if (this.#used <= this.#budget * AFTER_EVICTION) break;
      this.#cutOff = Math.max(this.#cutOff, seenAt);
      this.#remove(auth);
      evicted.push(auth);
    }
    return evicted;
  }

  #remove(auth: string): void {
    this.#used -= this.#copied.get(auth)?.size ?? 0;
    this.#copied.delete(auth);
    if (this.#vacate(auth)) this.#storage.removeItem(this.#keyOf(auth));
  }

  /** Whether his key may be written or removed, and needs to be. What cannot be read there is never overwritten. */
  #vacate(auth: string, wanted?: string): boolean {
    const text = this.#storage.getItem(this.#keyOf(auth));
    if (text === wanted) return false;
    return text === null || Object(jsonValue(text)).auth === auth || this.#setAside(this.#keyOf(auth));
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
