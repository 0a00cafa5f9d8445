import { COUNTERS, sumOf, type Tally, type Totals } from "./counters.ts";
import type { Career, PlayerRecord } from "./player-record.ts";
import { NEWCOMER_SKILL, PLACEMENT_MATCHES, type Skill, shownRating } from "./rating.ts";

/** One auth's stats. Every stat that he has earned stands under its id: `statOf` reads any of them. */
export interface PlayerSummary extends Totals {
  auth: string;
  name: string;
  /** The whole number that players are shown. */
  rating: number;
  /** The openskill estimate behind it. */
  skill: Skill;
  /** Rated matches still to play before the rating is ranked. */
  placementLeft: number;
  /** Football wins in a row: now, and at best. */
  streak: number;
  bestStreak: number;
  [stat: string]: unknown;
}

export const statOf = (summary: PlayerSummary, stat: string): number =>
  typeof summary[stat] === "number" ? summary[stat] : 0;

export const NO_CAREER: Career = { order: 0, shares: [], periods: {} };

const NO_TOTALS = Object.fromEntries(COUNTERS.map((counter) => [counter, 0])) as Totals;

const totalsOf = ({ shares, correction = {} }: Career): Tally =>
  sumOf([...shares.map(({ totals }) => totals), correction]);

export const placementLeft = ({ rating }: Career): number => Math.max(0, PLACEMENT_MATCHES - (rating?.matches ?? 0));

export function summaryOf({ auth, name, career = NO_CAREER }: PlayerRecord): PlayerSummary {
  const { mu, sigma } = career.rating ?? NEWCOMER_SKILL;
  return {
    auth,
    name,
    ...NO_TOTALS,
    ...totalsOf(career),
    rating: shownRating({ mu, sigma }),
    skill: { mu, sigma },
    placementLeft: placementLeft(career),
    streak: career.streak?.current ?? 0,
    bestStreak: career.streak?.best ?? 0,
  };
}

/** The keys of periods. The others are one of these, followed by a number or a name. */
export const ALL_TIME = "all";
export const WEEK = "week:";
export const SEASON = "season:";
export const SET = "set:";

const DAY = 86_400_000;

/** Counts weeks that start on Monday, 00:00 UTC. 1970 began on a Thursday, in week 1. */
export const weekOf = (time: number): number => Math.floor((time + 3 * DAY) / (7 * DAY)) + 1;

/** Boards tell values apart down to one part in this many. */
export const BOARD_PRECISION = 1000;

/** A player's value on each board that he stands on, by period. A zero keeps him off, and so does placement. */
export function boardValues(career: Career | undefined): Map<string, Tally> {
  if (!career) return new Map();
  const allTime = totalsOf(career);
  allTime.rating = shownRating(career.rating ?? NEWCOMER_SKILL);
  allTime.bestStreak = career.streak?.best ?? 0;
  const shown = (values: Tally): Tally => {
    const kept: Tally = {};
    for (const stat in values) {
      const value = Math.round(values[stat] * BOARD_PRECISION) / BOARD_PRECISION;
      if (value !== 0 && (stat !== "rating" || placementLeft(career) === 0)) kept[stat] = value;
    }
    return kept;
  };
  const periods = [[ALL_TIME, allTime] as const, ...Object.entries(career.periods)];
  return new Map(periods.map(([period, values]) => [period, shown(values)]));
}
