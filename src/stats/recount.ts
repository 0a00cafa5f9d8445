import type { Amendments } from "./amendments.ts";
import { difference, sumOf, type Tally } from "./counters.ts";
import { advancedTo, creditLine, FORMAT_1, movesRating, occasionOf } from "./match-credit.ts";
import type { LedgerMatch, MatchLine } from "./match-record.ts";
import {
  type Balances,
  type Career,
  mergedBalances,
  orderOf,
  type PlayerRecord,
  type Share,
  STORE,
  shareKey,
  sourceOf,
} from "./player-record.ts";
import { type Occasion, PlayerStats } from "./player-stats.ts";
import { withPoints } from "./rating.ts";
import { NO_CAREER, WEEK } from "./summary.ts";

/**
 * Works out one player's career afresh, from his opening balances and his matches.
 *
 * A balance from format 1 or from a copy of localStorage is a sum over matches that the ledger may hold as well.
 * It is a floor, and adds only what those matches lack, so nothing is doubled whichever of the two arrives first.
 */
export class Recount {
  readonly #auth: string;
  readonly #amendments: Amendments;
  readonly #records = new Map<string, PlayerRecord>();
  readonly #opening: Balances;
  /** By share key: the sum of the matches that a balance covers, voided ones included. */
  readonly #covered = new Map<string, Tally>();
  #voided = { matches: 0, rated: 0 };

  /** @param kin His own record, and those of the auths that merges link to his. */
  constructor(own: PlayerRecord, kin: PlayerRecord[], amendments: Amendments) {
    this.#auth = own.auth;
    this.#amendments = amendments;
    this.#opening = mergedBalances(kin.flatMap((record) => this.#balancesFrom(record)));
    this.#record = { ...own, name: own.name || (kin.find(({ name }) => name)?.name ?? ""), career: undefined };
  }

  /** Takes the matches in their order. Those that are not his do no harm. */
  add(match: LedgerMatch): void {
    for (const line of match.lines) {
      if (line.auth === null || this.#amendments.ownerOf(line.auth, match.order) !== this.#auth) continue;
      this.#advanceTo(match.order);
      const earnedAs = line.auth === this.#auth ? undefined : line.auth;
      const occasion = { ...occasionOf(match, this.#amendments), earnedAs };
      if (this.#opening.shares.length > 0) this.#noteCovered(match, line, occasion);
      if (this.#amendments.isVoid(match.id)) this.#takeBack(match, line);
      else this.#credit(this.#records, match, line, occasion);
    }
  }

  finish(thisWeek: number): PlayerRecord {
    this.#advanceTo(Infinity);
    const { career = NO_CAREER } = this.#record;
    const { shares, correction } = this.#withOpening(career.shares);
    if (shares.length === 0) return { ...this.#record, career: undefined };
    const isPast = (period: string): boolean => period.startsWith(WEEK) && Number(period.slice(WEEK.length)) < thisWeek;
    const periods = Object.fromEntries(Object.entries(career.periods).filter(([period]) => !isPast(period)));
    const order = Math.max(career.order, ...shares.map(orderOf));
    return { ...this.#record, career: { ...career, order, shares, correction, periods } };
  }

  get #record(): PlayerRecord {
    return this.#records.get(this.#auth) as PlayerRecord;
  }

  set #record(record: PlayerRecord) {
    this.#records.set(this.#auth, record);
  }

  #change(changes: Partial<Career>): void {
    this.#record = { ...this.#record, career: { ...NO_CAREER, ...this.#record.career, ...changes } };
  }

  #balancesFrom({ auth, opening }: PlayerRecord): Balances[] {
    if (!opening) return [];
    const isHis = (order = 0): boolean => this.#amendments.ownerOf(auth, order) === this.#auth;
    const shares = opening.shares
      .filter((share) => isHis(orderOf(share)))
      .map(({ earnedAs = auth, ...share }) => (earnedAs === this.#auth ? share : { ...share, earnedAs }));
    const { rating, streak } = opening;
    return [{ shares, rating: isHis(rating?.at) ? rating : undefined, streak: isHis(streak?.at) ? streak : undefined }];
  }

  #credit(records: Map<string, PlayerRecord>, match: LedgerMatch, line: MatchLine, occasion: Occasion): void {
    const stats = new PlayerStats({ auth: this.#auth, name: line.name }, records, occasion);
    creditLine(stats, match, line);
    stats.storePlayer();
  }

  /** Passes the seasons, and the dates of the opening rating and streak, that come before this order. */
  #advanceTo(order: number): void {
    const { rating, streak } = this.#opening;
    const held = this.#record.career;
    if (rating && (rating.at ?? 0) < order) {
      this.#opening.rating = undefined;
      const isFuller = rating.matches > (held?.rating?.matches ?? 0) + this.#voided.rated;
      if (isFuller) this.#change({ rating, order: rating.at ?? 0 });
    }
    if (streak && streak.at < order) {
      this.#opening.streak = undefined;
      const { current = 0, best = 0 } = held?.streak ?? {};
      const carried = this.#voided.matches > 0 ? current : Math.max(current, streak.current);
      this.#change({ streak: { current: carried, best: Math.max(best, streak.best), at: streak.at } });
    }
    this.#record = advancedTo(order, this.#record, this.#amendments);
  }

  #takeBack(match: LedgerMatch, line: MatchLine): void {
    this.#voided.matches++;
    if (movesRating(match, line)) this.#voided.rated++;
    const rating = this.#record.career?.rating;
    const change = match.ratingChanges.find(({ auth }) => auth === line.auth);
    if (match.origin || !rating || !change) return;
    const skill = withPoints(rating, change.before - change.after);
    this.#change({ rating: { ...rating, ...skill, matches: Math.max(0, rating.matches - 1) } });
  }

  #noteCovered(match: LedgerMatch, line: MatchLine, occasion: Occasion): void {
    const key = match.origin ? shareKey(occasion) : FORMAT_1;
    const covers = (share: Share): boolean => shareKey(share) === key && match.order <= share.revision;
    if (match.origin && !this.#opening.shares.some(covers)) return;
    const alone = new Map<string, PlayerRecord>();
    this.#credit(alone, match, line, occasion);
    const earned = alone.get(this.#auth)?.career?.shares[0].totals ?? {};
    this.#covered.set(key, sumOf([this.#covered.get(key) ?? {}, earned]));
  }

  /** What a balance holds beyond the matches that it covers. */
  #beyond(key: string, totals: Tally): Tally {
    const gaps = Object.entries(difference(totals, this.#covered.get(key) ?? {}));
    return Object.fromEntries(gaps.filter(([, gap]) => gap > 0));
  }

  /** Format 1's matches do not say which of its shares they are in, so those are one floor together. */
  #withOpening(played: Share[]): Pick<Career, "shares" | "correction"> {
    const shares = new Map(played.filter(({ origin }) => origin !== FORMAT_1).map((it) => [shareKey(it), it]));
    const format1: Tally[] = [];
    for (const share of this.#opening.shares) {
      const key = shareKey(share);
      const { revision = 0, totals = {} } = shares.get(key) ?? {};
      const sum = sumOf([totals, this.#beyond(key, share.totals)]);
      shares.set(key, { ...share, revision: Math.max(revision, share.revision), totals: sum });
      if (!share.origin.startsWith(STORE) && sourceOf(share) === null) format1.push(share.totals);
    }
    const counted = played.filter(({ origin }) => origin === FORMAT_1).map(({ totals }) => totals);
    if (counted.length + format1.length === 0) return { shares: [...shares.values()] };
    const correction = difference(sumOf([...counted, this.#beyond(FORMAT_1, sumOf(format1))]), sumOf(format1));
    // His record of format 1 was lost, and only its matches are left.
    if (format1.length === 0) shares.set(FORMAT_1, { origin: FORMAT_1, revision: 0, totals: {} });
    return { shares: [...shares.values()], correction };
  }
}
