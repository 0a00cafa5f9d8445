import type { Amendments } from "./amendments.ts";
import type { LedgerMatch, MatchLine, MatchRecord, Result } from "./match-record.ts";
import { type PlayerRecord, STORE } from "./player-record.ts";
import { type Occasion, PlayerStats } from "./player-stats.ts";
import { drawnBack, NEWCOMER_SKILL, type Skill, shownRating, skillAfter } from "./rating.ts";
import { SEASON, SET, WEEK, weekOf } from "./summary.ts";

/** The origin under which a recount adds up format 1's matches. */
export const FORMAT_1 = "format 1";

const RESULT_STATS: Record<Result, string> = { win: "Wins", draw: "Draws", loss: "Losses" };

/** Enters a match that has just ended: adds it to `records`, and notes the skills and rating changes in it. */
export function creditMatch(
  ended: MatchRecord & { order: number; origin: string },
  records: Map<string, PlayerRecord>,
  amendments: Amendments,
): LedgerMatch {
  for (const [auth, record] of records) records.set(auth, advancedTo(ended.order, record, amendments));
  const skills = ended.lines.map(({ auth }): [number, number] => {
    const { mu, sigma } = records.get(auth ?? "")?.career?.rating ?? NEWCOMER_SKILL;
    return [mu, sigma];
  });
  const isRated = ended.rated && ended.sport === "football";
  const match: LedgerMatch = { ...ended, skills: isRated ? skills : undefined, ratingChanges: [] };
  for (const line of match.lines) {
    if (line.auth === null) continue;
    const stats = new PlayerStats({ ...line, auth: line.auth }, records, occasionOf(match, amendments));
    const before = shownRating(stats.skill);
    creditLine(stats, match, line);
    stats.storePlayer();
    const { auth, rating: after, placementLeft } = stats.summary;
    if (movesRating(match, line)) match.ratingChanges.push({ auth, before, after, placementLeft });
  }
  return match;
}

export function occasionOf({ origin, order, endedAt, set }: LedgerMatch, amendments: Amendments): Occasion {
  const season = amendments.seasonAt(order);
  const periods = [WEEK + weekOf(endedAt), ...(season ? [SEASON + season.season] : []), ...(set ? [SET + set] : [])];
  return { origin: origin ? STORE + origin : FORMAT_1, order, periods };
}

/** Draws his rating back once for each season that has begun since the last thing counted. */
export function advancedTo(order: number, record: PlayerRecord, { seasons }: Amendments): PlayerRecord {
  const { career } = record;
  const begun = career ? seasons.filter(({ at }) => career.order < at && at <= order) : [];
  if (!career || begun.length === 0) return record;
  let { rating } = career;
  for (const { at } of begun) rating &&= { ...rating, ...drawnBack(rating), at };
  return { ...record, career: { ...career, rating, order: begun[begun.length - 1].at } };
}

export const movesRating = ({ skills }: LedgerMatch, { rated, result }: MatchLine): boolean =>
  skills !== undefined && rated && result !== null;

export function creditLine(stats: PlayerStats, match: LedgerMatch, line: MatchLine): void {
  const { goals = 0, assists = 0, ownGoals = 0, mvps = 0, ...others } = line.earned;
  stats.incrementGoal(goals);
  stats.incrementAssists(assists);
  stats.incrementAgainstGoals(ownGoals);
  stats.incrementMVP(mvps);
  for (const stat in others) stats.increment(stat, others[stat]);
  if (!line.result) return;
  creditResult(stats, match.sport, line.result);
  if (movesRating(match, line)) stats.rate(newSkill(stats.skill, match, line, line.result));
  else if (!match.origin) creditEarlierGain(stats, match, line);
}

function creditResult(stats: PlayerStats, sport: string, result: Result): void {
  if (sport !== "football") {
    stats.increment(`${sport}Games`);
    stats.increment(sport + RESULT_STATS[result]);
    return;
  }
  stats.incrementGames();
  if (result === "win") stats.incrementWonMatches();
  else if (result === "loss") stats.incrementLoses();
  else stats.incrementDraws();
}

/** What a match of format 1 did to a rating is in the opening balance already. */
function creditEarlierGain(stats: PlayerStats, { ratingChanges }: LedgerMatch, line: MatchLine): void {
  const change = ratingChanges.find(({ auth }) => auth === line.auth);
  if (change) stats.addRatingGain(change.after - change.before);
}

function newSkill(own: Skill, { lines, skills = [] }: LedgerMatch, line: MatchLine, result: Result): Skill {
  const hasStarters = lines.some(({ isStarter }) => isStarter);
  const [mates, opponents]: Skill[][] = [[], []];
  for (const [place, other] of lines.entries()) {
    if (other === line || !(hasStarters ? other.isStarter : other.result)) continue;
    const [mu, sigma] = skills[place];
    (other.side === line.side ? mates : opponents).push({ mu, sigma });
  }
  const after = skillAfter(own, mates, opponents, result);
  if (result !== "loss" || line.lossShare === undefined) return after;
  return { ...after, mu: own.mu + line.lossShare * (after.mu - own.mu) };
}
