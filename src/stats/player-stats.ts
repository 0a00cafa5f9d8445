import { checkGrowth, sumOf, type Tally } from "./counters.ts";
import { type Career, type PlayerRecord, shareKey } from "./player-record.ts";
import { NEWCOMER_SKILL, type Skill, shownRating } from "./rating.ts";
import { NO_CAREER, type PlayerSummary, SEASON, summaryOf, WEEK } from "./summary.ts";

/** Where and when something is earned. */
export interface Occasion {
  /** The origin of the share that it goes to. */
  origin: string;
  order: number;
  /** The keys of its week, season and set. */
  periods: string[];
  /** The auth that he played under, if that has since been merged into his. */
  earnedAs?: string;
}

/** More than one, so that a match saved under a wrong clock does not push out the true week. */
const WEEKS_KEPT = 3;

/** One auth's totals, as they change on one occasion. Nothing reaches `records` before `storePlayer`. */
export class PlayerStats {
  readonly #records: Map<string, PlayerRecord>;
  readonly #held: PlayerRecord;
  readonly #occasion: Occasion;
  readonly #gained: Tally = {};
  #streak: Career["streak"];
  #rating: Career["rating"];
  #ratingGain: number | undefined;

  constructor(
    { auth, name }: { auth: string; name: string },
    records = new Map<string, PlayerRecord>(),
    occasion: Occasion = { origin: "own", order: 0, periods: [] },
  ) {
    const held = records.get(auth) ?? { auth, name, seenAt: 0 };
    const isLatest = occasion.order >= held.seenAt && !occasion.earnedAs;
    this.#held = isLatest ? { ...held, name, seenAt: occasion.order } : held;
    this.#records = records;
    this.#occasion = occasion;
    this.#streak = held.career?.streak;
    this.#rating = held.career?.rating;
  }

  get summary(): PlayerSummary {
    return summaryOf(this.#record());
  }

  get skill(): Skill {
    const { mu, sigma } = this.#rating ?? NEWCOMER_SKILL;
    return { mu, sigma };
  }

  storePlayer(): void {
    this.#records.set(this.#held.auth, this.#record());
  }

  incrementGoal(count = 1): void {
    this.increment("goals", count);
  }

  incrementAssists(count = 1): void {
    this.increment("assists", count);
  }

  incrementAgainstGoals(count = 1): void {
    this.increment("ownGoals", count);
  }

  incrementMVP(count = 1): void {
    this.increment("mvps", count);
  }

  incrementGames(): void {
    this.increment("games");
  }

  incrementWonMatches(): void {
    this.increment("wins");
    this.#setStreak((this.#streak?.current ?? 0) + 1);
  }

  incrementDraws(): void {
    this.increment("draws");
    this.#setStreak(0);
  }

  incrementLoses(): void {
    this.increment("losses");
    this.#setStreak(0);
  }

  increment(stat: string, count = 1): void {
    checkGrowth(stat, count);
    if (count > 0) this.#gained[stat] = (this.#gained[stat] ?? 0) + count;
  }

  /** Records his skill after one more rated match. */
  rate(skill: Skill): void {
    this.addRatingGain(shownRating(skill) - shownRating(this.skill));
    this.#rating = { ...skill, matches: (this.#rating?.matches ?? 0) + 1, at: this.#occasion.order };
  }

  /** Counts points on the boards of the occasion's periods, and leaves the rating as it is. */
  addRatingGain(points: number): void {
    this.#ratingGain = (this.#ratingGain ?? 0) + points;
  }

  #setStreak(current: number): void {
    this.#streak = { current, best: Math.max(this.#streak?.best ?? 0, current), at: this.#occasion.order };
  }

  #record(): PlayerRecord {
    const { origin, order, earnedAs } = this.#occasion;
    const career = this.#held.career ?? NO_CAREER;
    const key = shareKey(this.#occasion);
    const before = career.shares.find((share) => shareKey(share) === key);
    const share = { origin, revision: order, totals: sumOf([before?.totals ?? {}, this.#gained]), earnedAs };
    const shares = [...career.shares.filter((other) => other !== before), share];
    const periods = this.#periods(career.periods);
    return { ...this.#held, career: { ...career, order, shares, periods, rating: this.#rating, streak: this.#streak } };
  }

  /** The last played come last. */
  #periods(held: Career["periods"]): Career["periods"] {
    const periods = { ...held };
    for (const period of this.#occasion.periods) {
      const values = sumOf([periods[period] ?? {}, this.#gained]);
      const streak = Math.min(this.#streak?.current ?? 0, values.wins ?? 0);
      if (this.#gained.wins) values.bestStreak = Math.max(values.bestStreak ?? 0, streak);
      if (this.#ratingGain !== undefined) {
        values.rating = period.startsWith(SEASON) ? shownRating(this.skill) : (values.rating ?? 0) + this.#ratingGain;
      }
      delete periods[period];
      periods[period] = values;
    }
    const weeks = Object.keys(periods).filter((period) => period.startsWith(WEEK));
    for (const week of weeks.slice(0, -WEEKS_KEPT)) delete periods[week];
    return periods;
  }
}
