import type { PlayerSummary } from "../storage/store.ts";
import type { Counter } from "./counters.ts";
import {
  type PlayerRecord,
  type Share,
  shareFrom,
  sumOf,
  type Tally,
  type WeekTally,
  weekOf,
  withShares,
} from "./player-record.ts";
import { NEWCOMER_SKILL, type Skill, shownRating } from "./rating.ts";
import { boardValues, summaryOf } from "./summary.ts";

/** The players as one transaction of a store sees them. */
export interface Ledger {
  /** The id of the store, under which its own matches are counted. */
  readonly origin: string;
  player(auth: string): PlayerRecord | undefined;
  savePlayer(record: PlayerRecord): void;
}

/** One auth's totals, as they change at one moment. Nothing reaches the ledger before `storePlayer`. */
export class PlayerStats {
  readonly #ledger: Ledger;
  readonly #at: number;
  #record: PlayerRecord;

  /** @param at Milliseconds since 1970: it decides which week is credited. */
  constructor({ auth, name }: { auth: string; name: string }, ledger: Ledger, at: number) {
    const held = ledger.player(auth) ?? { auth, name, seenAt: at, shares: [] };
    this.#record = at >= held.seenAt ? { ...held, name, seenAt: at } : held;
    this.#ledger = ledger;
    this.#at = at;
  }

  get summary(): PlayerSummary {
    return summaryOf(this.#record);
  }

  storePlayer(): void {
    this.#ledger.savePlayer(this.#record);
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
    this.#setStreak((this.#record.streak?.current ?? 0) + 1);
  }

  incrementDraws(): void {
    this.increment("draws");
    this.#setStreak(0);
  }

  incrementLoses(): void {
    this.increment("losses");
    this.#setStreak(0);
  }

  increment(counter: Counter, count = 1): void {
    if (!(Number.isFinite(count) && count >= 0)) throw new RangeError(`${counter} cannot grow by ${count}.`);
    if (count > 0) this.#credit({ [counter]: count }, (week) => week);
  }

  /** Records his skill after one more rated match. */
  rate(skill: Skill): void {
    const before = this.#record.rating ?? { ...NEWCOMER_SKILL, matches: 0 };
    this.#record = { ...this.#record, rating: { ...skill, matches: before.matches + 1 } };
    this.#credit({}, (week) => ({ ...week, ratingGain: week.ratingGain + shownRating(skill) - shownRating(before) }));
  }

  #setStreak(current: number): void {
    const { best, at } = this.#record.streak ?? { best: 0, at: 0 };
    this.#record = { ...this.#record, streak: { current, best: Math.max(best, current), at: Math.max(at, this.#at) } };
    this.#credit({}, (week) => {
      const withinWeek = Math.min(current, boardValues(this.#record, week.week).wins ?? 0);
      return { ...week, bestStreak: Math.max(week.bestStreak, withinWeek) };
    });
  }

  #credit(gained: Tally, changeWeek: (week: WeekTally) => WeekTally): void {
    const { origin } = this.#ledger;
    const { revision, totals, lastWeek } = shareFrom(origin, this.#record.shares) ?? { revision: 0, totals: {} };
    const week = weekOf(this.#at);
    const tally = lastWeek && lastWeek.week >= week ? lastWeek : { week, totals: {}, ratingGain: 0, bestStreak: 0 };
    const share: Share = {
      origin,
      revision: revision + 1,
      totals: sumOf([totals, gained]),
      // A result that waited past the end of its week does not count in the next one.
      lastWeek: tally.week === week ? changeWeek({ ...tally, totals: sumOf([tally.totals, gained]) }) : tally,
    };
    this.#record = { ...this.#record, shares: withShares(this.#record.shares, [share]) };
  }
}
