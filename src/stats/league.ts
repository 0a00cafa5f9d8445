// A league's fixtures and table. Clubs are known by their names.

const POINTS_FOR_A_WIN = 3;

/** One meeting of two clubs. */
export interface Meeting {
  home: string;
  away: string;
  /** 1 for the first time that they meet. Knockout matches are counted apart. */
  leg: number;
  isKnockout: boolean;
}

export interface LeagueResult extends Meeting {
  homeGoals: number;
  awayGoals: number;
  /** "entered" is a score that staff typed in, or corrected. */
  kind: "played" | "entered" | "walkover";
  /** Milliseconds since 1970. */
  at: number;
  /** Null if it was not played in a room. */
  matchId: string | null;
}

export interface Fixture extends Meeting {
  /** From 1. No club plays twice on one. */
  matchday: number;
  /** Its `home` is whoever began as red, which may be this fixture's `away`. */
  result: LeagueResult | null;
}

export interface TableRow {
  /** Clubs that nothing separates share one. */
  rank: number;
  club: string;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  goalsFor: number;
  goalsAgainst: number;
  goalDifference: number;
  points: number;
}

/** The same for a meeting whichever club is at home. */
export const meetingKey = ({ home, away, leg, isKnockout }: Meeting): string =>
  `${home < away ? `${home}\n${away}` : `${away}\n${home}`}\n${isKnockout ? -leg : leg}`;

export const isMeetingOf = (club: string, { home, away }: Meeting): boolean => club === home || club === away;

/** Every club meets every other once in a round, and home and away change from one round to the next. */
export function* fixturesOf(
  clubs: readonly string[],
  rounds: number,
  results: readonly LeagueResult[] = [],
): Generator<Fixture> {
  // A number is several times quicker to look up than a `meetingKey`, and there may be thousands.
  const places = new Map(clubs.map((club, place) => [club, place]));
  function numberOf(leg: number, home: string, away: string): number {
    const [a, b] = [places.get(home) ?? NaN, places.get(away) ?? NaN];
    return (leg * clubs.length + Math.min(a, b)) * clubs.length + Math.max(a, b);
  }
  const played = new Map<number, LeagueResult>();
  for (const it of results) if (!it.isKnockout) played.set(numberOf(it.leg, it.home, it.away), it);

  const days = roundRobin(clubs);
  let matchday = 0;
  for (let leg = 1; leg <= rounds; leg++) {
    for (const pairs of days) {
      matchday++;
      for (const pair of pairs) {
        const [home, away] = leg % 2 === 1 ? pair : pair.toReversed();
        yield { home, away, leg, isKnockout: false, matchday, result: played.get(numberOf(leg, home, away)) ?? null };
      }
    }
  }
}

/** The circle method. With an odd number of clubs, one rests on each day. */
function roundRobin(clubs: readonly string[]): string[][][] {
  const circle = clubs.length % 2 === 1 ? clubs : clubs.slice(0, -1);
  const centre = clubs[circle.length];
  const at = (place: number): string => circle[(place + circle.length) % circle.length];
  return circle.map((_, day) => {
    const pairs = Array.from({ length: (circle.length - 1) / 2 }, (_, gap) => [at(day + gap + 1), at(day - gap - 1)]);
    const turned = pairs.map((pair, gap) => (gap % 2 === 0 ? pair : pair.toReversed()));
    if (centre === undefined) return turned;
    return [day % 2 === 0 ? [at(day), centre] : [centre, at(day)], ...turned];
  });
}

/** By points, goal difference and goals scored; then the same over the matches between those who are still level. */
export function tableOf(clubs: readonly string[], results: readonly LeagueResult[]): TableRow[] {
  const counted = results.filter(({ isKnockout }) => !isKnockout);
  const rows = rowsOf(clubs, counted);
  const table: TableRow[] = [];
  for (const level of levelGroups(rows).flatMap((group) => separated(group, counted))) {
    const rank = table.length + 1;
    table.push(...level.map((club) => ({ ...(rows.get(club) as TableRow), rank })));
  }
  return table;
}

/** If their own matches separate only some of them, the rest are compared again without those. */
function separated(clubs: string[], results: readonly LeagueResult[]): string[][] {
  if (clubs.length === 1) return [clubs];
  const groups = levelGroups(rowsOf(clubs, results));
  return groups.length === 1 ? groups : groups.flatMap((group) => separated(group, results));
}

const byMerit = (a: TableRow, b: TableRow): number =>
  b.points - a.points || b.goalDifference - a.goalDifference || b.goalsFor - a.goalsFor;

/** The best first. */
function levelGroups(rows: ReadonlyMap<string, TableRow>): string[][] {
  const sorted = [...rows.values()].sort(byMerit);
  const groups: string[][] = [];
  for (const [place, row] of sorted.entries()) {
    if (place === 0 || byMerit(sorted[place - 1], row) !== 0) groups.push([]);
    groups[groups.length - 1].push(row.club);
  }
  return groups;
}

/** Counts only the matches between these clubs. */
function rowsOf(clubs: readonly string[], results: readonly LeagueResult[]): Map<string, TableRow> {
  const none = { played: 0, won: 0, drawn: 0, lost: 0, goalsFor: 0, goalsAgainst: 0, goalDifference: 0, points: 0 };
  const rows = new Map(clubs.map((club) => [club, { rank: 0, club, ...none }]));
  for (const result of results) {
    const [home, away] = [rows.get(result.home), rows.get(result.away)];
    if (!home || !away) continue;
    addResult(home, result.homeGoals, result.awayGoals);
    addResult(away, result.awayGoals, result.homeGoals);
  }
  return rows;
}

function addResult(row: TableRow, scored: number, conceded: number): void {
  row.played++;
  row[scored > conceded ? "won" : scored < conceded ? "lost" : "drawn"]++;
  row.goalsFor += scored;
  row.goalsAgainst += conceded;
  row.goalDifference += scored - conceded;
  row.points = POINTS_FOR_A_WIN * row.won + row.drawn;
}
