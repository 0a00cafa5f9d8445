import type { PlayerSummary } from "../storage/store.ts";
import { type Category, COUNTERS, type Totals } from "./counters.ts";
import { type PlayerRecord, sumOf, type Tally } from "./player-record.ts";
import { NEWCOMER_SKILL, PLACEMENT_MATCHES, shownRating } from "./rating.ts";

/** A player's value on each leaderboard of one period. Zero, or none, keeps him off that board. */
export type BoardValues = Partial<Record<Category, number>>;

/** The number of the all-time period. Weeks count from 1. */
export const ALL_TIME = 0;

const NO_TOTALS = Object.fromEntries(COUNTERS.map((counter) => [counter, 0])) as Totals;

/** Most players have one share, and a copy is much quicker than a sum. */
const totalsIn = (parts: { totals: Tally }[]): Tally =>
  parts.length === 1 ? { ...parts[0].totals } : sumOf(parts.map(({ totals }) => totals));

const placementLeft = ({ rating }: PlayerRecord): number => Math.max(0, PLACEMENT_MATCHES - (rating?.matches ?? 0));

export function summaryOf(record: PlayerRecord): PlayerSummary {
  const { mu, sigma } = record.rating ?? NEWCOMER_SKILL;
  return {
    auth: record.auth,
    name: record.name,
    ...NO_TOTALS,
    ...totalsIn(record.shares),
    rating: shownRating({ mu, sigma }),
    skill: { mu, sigma },
    placementLeft: placementLeft(record),
    streak: record.streak?.current ?? 0,
    bestStreak: record.streak?.best ?? 0,
  };
}

/** The periods in which he may stand on a board. */
export const periodsOf = ({ shares }: PlayerRecord): number[] => [
  ...new Set([ALL_TIME, ...shares.map(({ lastWeek }) => lastWeek?.week ?? ALL_TIME)]),
];

export function boardValues(record: PlayerRecord, period: number): BoardValues {
  const values = period === ALL_TIME ? allTimeValues(record) : weekValues(record, period);
  if (placementLeft(record) > 0) values.rating = 0;
  return values;
}

const allTimeValues = (record: PlayerRecord): BoardValues =>
  Object.assign(totalsIn(record.shares), {
    rating: shownRating(record.rating ?? NEWCOMER_SKILL),
    bestStreak: record.streak?.best ?? 0,
  });

function weekValues({ shares }: PlayerRecord, week: number): BoardValues {
  const weeks = shares.flatMap(({ lastWeek }) => (lastWeek?.week === week ? [lastWeek] : []));
  return Object.assign(totalsIn(weeks), {
    rating: weeks.reduce((sum, { ratingGain }) => sum + ratingGain, 0),
    bestStreak: Math.max(0, ...weeks.map(({ bestStreak }) => bestStreak)),
  });
}

/** What names are searched by. PostgreSQL takes no NUL in text, and no long value in an index. */
export const searchKey = (name: string): string => name.replaceAll("\0", "").toLowerCase().slice(0, 100);
