import type { RatingChange } from "../storage/store.ts";
import type { Counter } from "./counters.ts";
import type { MatchLine, MatchRecord, Result } from "./match-record.ts";
import { type Ledger, PlayerStats } from "./player-stats.ts";
import { NEWCOMER_SKILL, type Skill, skillAfter } from "./rating.ts";

const FLAG_RESULTS: Record<Result, Counter> = { win: "flagWins", draw: "flagDraws", loss: "flagLosses" };

export const authsIn = ({ lines }: MatchRecord): string[] => lines.flatMap(({ auth }) => auth ?? []);

/** Adds a match to the totals, streaks and ratings of those who played it. */
export function creditMatch(match: MatchRecord, ledger: Ledger): RatingChange[] {
  const skills = newSkills(match, ledger);
  return match.lines.flatMap((line) => {
    if (line.auth === null) return [];
    const stats = new PlayerStats({ auth: line.auth, name: line.name }, ledger, match.endedAt);
    const before = stats.summary.rating;
    const skill = skills.get(line);
    creditEarnings(stats, line.earned);
    if (line.result) (match.sport === "flag" ? creditFlagResult : creditResult)(stats, line.result);
    if (skill) stats.rate(skill);
    stats.storePlayer();
    const { auth, rating: after, placementLeft } = stats.summary;
    return skill ? [{ auth, before, after, placementLeft }] : [];
  });
}

/** The rating is football's. Players with no auth weigh in as newcomers. */
function newSkills({ rated, sport, lines }: MatchRecord, ledger: Ledger): Map<MatchLine, Skill> {
  const skills = new Map<MatchLine, Skill>();
  if (!rated || sport !== "football") return skills;
  const skillOf = ({ auth }: MatchLine): Skill => (auth !== null && ledger.player(auth)?.rating) || NEWCOMER_SKILL;
  for (const line of lines) {
    if (!line.rated || !line.result) continue;
    const others = lines.filter((other) => other !== line && other.result);
    const mates = others.filter(({ side }) => side === line.side).map(skillOf);
    const opponents = others.filter(({ side }) => side !== line.side).map(skillOf);
    skills.set(line, skillAfter(skillOf(line), mates, opponents, line.result));
  }
  return skills;
}

function creditEarnings(stats: PlayerStats, earned: MatchLine["earned"]): void {
  const { goals = 0, assists = 0, ownGoals = 0, mvps = 0, ...others } = earned;
  stats.incrementGoal(goals);
  stats.incrementAssists(assists);
  stats.incrementAgainstGoals(ownGoals);
  stats.incrementMVP(mvps);
  for (const [counter, count] of Object.entries(others)) stats.increment(counter as Counter, count);
}

function creditResult(stats: PlayerStats, result: Result): void {
  stats.incrementGames();
  if (result === "win") stats.incrementWonMatches();
  else if (result === "loss") stats.incrementLoses();
  else stats.incrementDraws();
}

function creditFlagResult(stats: PlayerStats, result: Result): void {
  stats.increment("flagGames");
  stats.increment(FLAG_RESULTS[result]);
}
