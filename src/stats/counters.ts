/** The totals that every summary has, if only as 0. Any other stat is there once it has been earned. Times are in seconds. */
export const COUNTERS = [
  "games",
  "wins",
  "draws",
  "losses",
  "flagGames",
  "flagWins",
  "flagDraws",
  "flagLosses",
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

export type Counter = (typeof COUNTERS)[number];
export type Totals = Record<Counter, number>;

/** The leaderboards that every store has. */
export const CATEGORIES = ["rating", "bestStreak", ...COUNTERS] as const;
export type Category = (typeof CATEGORIES)[number];

/** The other fields of a summary, and `then`, which would make one pass for a promise. */
const RESERVED = new Set(["auth", "name", "rating", "skill", "placementLeft", "streak", "bestStreak", "then"]);

/** Whether this may name a stat or a sport: a letter, then letters, digits, _ or -, and no reserved name. */
export const isStatId = (id: string): boolean =>
  /^[a-z][\w-]{0,47}$/i.test(id) && !RESERVED.has(id) && !(id in Object.prototype);

export function checkGrowth(stat: string, amount: number): void {
  if (!isStatId(stat)) throw new RangeError(`"${stat}" cannot be the id of a stat.`);
  if (!(Number.isFinite(amount) && amount >= 0)) throw new RangeError(`The stat "${stat}" cannot grow by ${amount}.`);
}

/** Totals by stat id, with the zeros left out. */
export type Tally = Record<string, number>;

/** No total passes this, so sums of them stay exact. */
export const MAX_TOTAL = 1e12;

export function sumOf(tallies: readonly Tally[]): Tally {
  const sum: Tally = {};
  for (const tally of tallies) {
    for (const stat in tally) if (tally[stat]) sum[stat] = Math.min(MAX_TOTAL, (sum[stat] ?? 0) + tally[stat]);
  }
  return sum;
}

/** Each stat of `tally` less the same stat of `other`, where that is not zero. */
export function difference(tally: Tally, other: Tally): Tally {
  const stats = Object.keys({ ...tally, ...other });
  const differences = stats.map((stat) => [stat, (tally[stat] ?? 0) - (other[stat] ?? 0)] as const);
  return Object.fromEntries(differences.filter(([, amount]) => amount !== 0));
}
