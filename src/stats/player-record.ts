import type { Counter } from "./counters.ts";
import type { Skill } from "./rating.ts";

/** Totals with the zeros left out. */
export type Tally = Partial<Record<Counter, number>>;

/** No total passes this, so sums of them stay exact. */
export const MAX_TOTAL = 1e12;

export interface WeekTally {
  week: number;
  totals: Tally;
  ratingGain: number;
  bestStreak: number;
}

/** What a player earned at one origin: a store, or another script's dump. Only that origin adds to it. */
export interface Share {
  origin: string;
  /** Grows with every change, which tells the later of two copies. */
  revision: number;
  totals: Tally;
  lastWeek?: WeekTally;
}

/** All that is kept of one auth. */
export interface PlayerRecord {
  auth: string;
  /** Empty until his next visit, if a dump did not tell it. */
  name: string;
  /** Milliseconds since 1970; 0 if he is known only from a dump. */
  seenAt: number;
  rating?: Skill & { matches: number };
  streak?: { current: number; best: number; at: number };
  /** In the order of their origins. */
  shares: Share[];
}

const DAY = 86_400_000;

/** Counts weeks that start on Monday, 00:00 UTC. 1970 began on a Thursday, in week 1. */
export const weekOf = (time: number): number => Math.floor((time + 3 * DAY) / (7 * DAY)) + 1;

export function sumOf(tallies: readonly Tally[]): Tally {
  const sum: Tally = {};
  for (const tally of tallies) {
    for (const counter of Object.keys(tally) as Counter[]) {
      if (tally[counter]) sum[counter] = Math.min(MAX_TOTAL, (sum[counter] ?? 0) + tally[counter]);
    }
  }
  return sum;
}

export const shareFrom = (origin: string, shares: readonly Share[]): Share | undefined =>
  shares.find((share) => share.origin === origin);

export const withShares = (shares: readonly Share[], newer: readonly Share[]): Share[] =>
  [...byOrigin([...shares, ...newer]).values()].sort((a, b) => (a.origin < b.origin ? -1 : 1));

export const byOrigin = (shares: readonly Share[]): Map<string, Share> =>
  new Map(shares.map((share) => [share.origin, share]));
