import type { Tally } from "./counters.ts";
import type { Skill } from "./rating.ts";

/** What a player earned at one origin. */
export interface Share {
  /** `dump:<source>` for another script's stats, `store:<id>` for a store's matches, and a bare id for format 1. */
  origin: string;
  /** Tells the later of two copies. For a store it is the order of the last match that is counted. */
  revision: number;
  totals: Tally;
  /** When a dump was imported. */
  at?: number;
  /** The auth that earned it, if that has been merged into this one. */
  earnedAs?: string;
}

export interface Balances {
  shares: Share[];
  /** `at` is the order up to which it counts his matches. */
  rating?: Skill & { matches: number; at?: number };
  streak?: { current: number; best: number; at: number };
}

/** The sum of a player's opening balances and matches. It is a cache: `Recount` works it out again. */
export interface Career extends Balances {
  /** The order of the last thing counted. */
  order: number;
  /** What format 1's shares lack of its matches, or hold of voided ones. */
  correction?: Tally;
  /** His values on the boards of recent weeks, and of each season and set. */
  periods: Record<string, Tally>;
}

/** What an export holds of a player, beside his matches. */
export interface PlayerFacts {
  auth: string;
  /** Empty until his next visit, if a dump did not tell it. */
  name: string;
  /** Milliseconds since 1970; 0 if he is known only from a dump. */
  seenAt: number;
  /** What came without its matches: from format 1, another script's dump, or a copy of localStorage. */
  opening?: Balances;
}

/** All that is kept of one auth. With no career, nothing counts for him, and he is not shown. */
export interface PlayerRecord extends PlayerFacts {
  career?: Career;
}

export const DUMP = "dump:";
export const STORE = "store:";

/** The source name of a share that came from another script's dump; otherwise null. */
export const sourceOf = ({ origin }: Pick<Share, "origin">): string | null =>
  origin.startsWith(DUMP) ? origin.slice(DUMP.length) : null;

/** The order up to which a share counts matches. Dumps and format 1 come before every dated entry. */
export const orderOf = ({ origin, revision }: Share): number => (origin.startsWith(STORE) ? revision : 0);

export const shareKey = ({ origin, earnedAs = "" }: Pick<Share, "origin" | "earnedAs">): string =>
  `${origin}\t${earnedAs}`;

/** The later of each fact. The order of the two does not matter, and neither does a repeat. */
export function merged(held: PlayerRecord, incoming: PlayerFacts): PlayerRecord {
  const name = greatest([held, incoming], ({ name, seenAt }) => [name ? 1 : 0, seenAt])?.name ?? "";
  const openings = [held.opening, incoming.opening].filter((opening) => opening !== undefined);
  const opening = openings.length > 0 ? mergedBalances(openings) : undefined;
  return { ...held, name, seenAt: Math.max(held.seenAt, incoming.seenAt), opening };
}

/** Ratings cannot be summed: the one that rests on more matches stays. */
export function mergedBalances(all: Balances[]): Balances {
  const copies = new Map<string, Share[]>();
  for (const share of all.flatMap(({ shares }) => shares)) {
    copies.set(shareKey(share), [...(copies.get(shareKey(share)) ?? []), share]);
  }
  const ratings = all.flatMap(({ rating }) => rating ?? []);
  const streaks = all.flatMap(({ streak }) => streak ?? []);
  const streak = greatest(streaks, ({ at, current }) => [at, current]);
  return {
    shares: [...copies.keys()].sort().map((key) => latestShare(copies.get(key) as Share[])),
    rating: greatest(ratings, ({ matches, at = 0, mu }) => [matches, at, mu]),
    streak: streak && { ...streak, best: Math.max(...streaks.map(({ best }) => best)) },
  };
}

/** A dump's revision is its count of games, and other scripts also add goals and playtime between games. */
function latestShare(copies: Share[]): Share {
  const bulk = ({ totals }: Share): number => Object.values(totals).reduce((sum, total) => sum + total, 0);
  const latest = greatest(copies, (share) => [share.revision, bulk(share)]) as Share;
  const at = Math.max(...copies.map(({ at = 0 }) => at));
  return at > 0 ? { ...latest, at } : latest;
}

/** Compares by the first number, then the second, and so on. Of equals, the first stays. */
function greatest<T>(items: T[], measure: (item: T) => number[]): T | undefined {
  const isGreater = (a: number[], b: number[]): boolean => (a.map((n, i) => n - b[i]).find(Boolean) ?? 0) > 0;
  return items.reduce<T | undefined>(
    (best, item) => (best === undefined || isGreater(measure(item), measure(best)) ? item : best),
    undefined,
  );
}
