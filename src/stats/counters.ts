/** What a player can earn in a match, apart from its result. `playtime` is in seconds. */
export const EARNED = [
  "goals",
  "assists",
  "ownGoals",
  "cleanSheets",
  "mvps",
  "playtime",
  "shots",
  "saves",
  "passes",
  "interceptions",
  "captures",
  "tags",
  "releases",
  "flagPlaytime",
] as const;

/** Every total that is a plain sum over matches. Flag results stand apart from football's. */
export const COUNTERS = [
  "games",
  "wins",
  "draws",
  "losses",
  "flagGames",
  "flagWins",
  "flagDraws",
  "flagLosses",
  ...EARNED,
] as const;

export type Earned = (typeof EARNED)[number];
export type Counter = (typeof COUNTERS)[number];
export type Totals = Record<Counter, number>;

/** Everything that has a leaderboard. */
export const CATEGORIES = ["rating", "bestStreak", ...COUNTERS] as const;
export type Category = (typeof CATEGORIES)[number];
