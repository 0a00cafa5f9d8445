import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Json, LedgerMatch, MatchLine } from "./match-record.ts";
import { orderOf, type PlayerRecord, type Share, sourceOf } from "./player-record.ts";

export interface Season {
  season: string;
  at: number;
}

interface Merge {
  merge: string;
  into: string;
  at: number;
}

/** An owner's dated entry in the ledger. A merge, an erasure or a removal reaches what came up to its date. */
export type Amendment =
  | Season
  | Merge
  | { void: string; at: number }
  /** By public id, since nothing else may stay of him. */
  | { erased: string; at: number }
  | { removeDump: string; at: number };

/** Names a player where his auth must not be seen. It is the same in every store. */
export const publicIdOf = (auth: string): string => bytesToHex(sha256(utf8ToBytes(auth))).slice(0, 20);

/** What stands in a match or the log for the name of an erased player. */
export const ERASED_NAME = "?";

const AUTHS_WITHIN = /(?=([\w-]{43}))/g;

/** All of a ledger's amendments, and what they mean together. The order in which they arrived does not matter. */
export class Amendments {
  /** Oldest first, without the merges that name an erased player. */
  readonly all: Amendment[];
  /** Oldest first. Where two copies began a season of one name, the earlier start stands. */
  readonly seasons: Season[];
  readonly #merges: Merge[];
  readonly #voided = new Set<string>();
  readonly #erasedAt = new Map<string, number>();
  readonly #removedAt = new Map<string, number>();

  constructor(given: Amendment[] = []) {
    const byText = new Map(given.map((amendment) => [JSON.stringify(amendment), amendment]));
    const sorted = [...byText].sort(([a, x], [b, y]) => x.at - y.at || (a < b ? -1 : 1)).map(([, it]) => it);
    for (const it of sorted) {
      if ("void" in it) this.#voided.add(it.void);
      if ("erased" in it) this.#erasedAt.set(it.erased, it.at);
      if ("removeDump" in it) this.#removedAt.set(it.removeDump, it.at);
    }
    this.all = sorted.filter((it) => !("merge" in it && [it.merge, it.into].some((who) => this.isErased(who, it.at))));
    this.#merges = this.all.filter((it) => "merge" in it);
    const seasons = this.all.filter((it) => "season" in it);
    this.seasons = seasons.filter((it) => it === seasons.find(({ season }) => season === it.season));
  }

  isVoid(matchId: string): boolean {
    return this.#voided.has(matchId);
  }

  isErased(auth: string, order: number): boolean {
    return this.#erasedAt.size > 0 && order <= (this.#erasedAt.get(publicIdOf(auth)) ?? -1);
  }

  /** Whether a key of that date has an erased player's auth in it. */
  namesErased(key: string, order: number): boolean {
    return this.#erasedAt.size > 0 && [...key.matchAll(AUTHS_WITHIN)].some(([, auth]) => this.isErased(auth, order));
  }

  seasonAt(order: number): Season | undefined {
    return this.seasons.findLast(({ at }) => at <= order);
  }

  /** Who has today what this auth earned at that time. */
  ownerOf(auth: string, order: number): string {
    return this.#merges.reduce((owner, { merge, into, at }) => (merge === owner && order <= at ? into : owner), auth);
  }

  /** These auths, and all that merges link to them. */
  withKin(auths: Iterable<string>): string[] {
    const kin = new Set(auths);
    for (let size = 0; size < kin.size; ) {
      size = kin.size;
      for (const { merge, into } of this.#merges) if (kin.has(merge) || kin.has(into)) kin.add(merge).add(into);
    }
    return [...kin];
  }

  /** What erases a player at that time, with the auths that were merged into his. */
  erasuresOf(auth: string, at: number): Amendment[] {
    const his = this.#merges.filter(({ merge, at }) => this.ownerOf(merge, at) === auth);
    return [{ merge: auth, at }, ...his].map(({ merge, at }) => ({ erased: publicIdOf(merge), at }));
  }

  /** A record without removed dumps, and without what was erased. */
  keptOf(record: PlayerRecord): PlayerRecord {
    if (!record.opening) return record;
    const { shares, rating, streak } = record.opening;
    const isKept = (share: Share): boolean =>
      (share.at ?? 0) > (this.#removedAt.get(sourceOf(share) ?? "") ?? -1) &&
      [record.auth, share.earnedAs].every((auth) => !auth || !this.isErased(auth, orderOf(share)));
    const opening = {
      shares: shares.filter(isKept),
      rating: this.isErased(record.auth, rating?.at ?? 0) ? undefined : rating,
      streak: this.isErased(record.auth, streak?.at ?? 0) ? undefined : streak,
    };
    return { ...record, opening: opening.shares.length > 0 ? opening : undefined };
  }

  /** An erased player's line stays, with no auth and no name, so that the match still adds up. */
  withoutErased(match: LedgerMatch): LedgerMatch {
    const erased = match.lines.filter(({ auth }) => auth !== null && this.isErased(auth, match.order));
    if (erased.length === 0) return match;
    return {
      ...match,
      lines: match.lines.map((line) => (erased.includes(line) ? { ...line, auth: null, name: ERASED_NAME } : line)),
      shots: match.shots.map((shot) => (isNamed(erased, shot.name) ? { ...shot, name: ERASED_NAME } : shot)),
      ratingChanges: match.ratingChanges.filter((change) => !erased.some(({ auth }) => auth === change.auth)),
      notes: match.notes && notesWithout(erased, match.notes),
    };
  }
}

/** The room tells namesakes apart as "Ann (#7)". */
export const isNamed = (players: { name: string }[], label: string): boolean =>
  players.some(({ name }) => label === name || label.startsWith(`${name} (#`));

function notesWithout(erased: MatchLine[], notes: Record<string, Json>): Record<string, Json> {
  const text = erased.reduce((text, { auth }) => text.replaceAll(`${auth}`, ERASED_NAME), JSON.stringify(notes));
  return JSON.parse(text, (_key, value) => (typeof value === "string" && isNamed(erased, value) ? ERASED_NAME : value));
}
