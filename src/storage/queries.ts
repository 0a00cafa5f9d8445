import { authsIn, type LedgerMatch } from "../stats/match-record.ts";
import { DUMP, type PlayerRecord } from "../stats/player-record.ts";
import { ALL_TIME, boardValues, SEASON, SET, summaryOf, WEEK, weekOf } from "../stats/summary.ts";
import { BATCH, batchesOf, MATCH_WEIGHT, pagesOf } from "./backend.ts";
import type { Ledger } from "./ledger.ts";
import { searchPrefixes } from "./search.ts";
import type { BoardQuery, MatchQuery, Overview, Period, PlayerSummary, Standing, Store, StoredMatch } from "./store.ts";
import { readMatch, setHistory, type Transaction } from "./transaction.ts";

export function overviewOf({ head, amendments }: Transaction): Omit<Overview, "isPersistent"> {
  const { players, matches, stats, exportedAt = null } = head;
  const dumps = Object.entries(head.dumps).map(([origin, players]) => ({ source: origin.slice(DUMP.length), players }));
  return { players, matches, stats, seasons: amendments.seasons, dumps, exportedAt };
}

/** Of those who have any stats, in the order given. */
export async function summaries(transaction: Transaction, auths: string[]): Promise<PlayerSummary[]> {
  const records: PlayerRecord[] = [];
  for (const batch of batchesOf(auths)) records.push(...(await transaction.players(batch)).values());
  return records.filter(({ career }) => career).map(summaryOf);
}

export async function findPlayers(transaction: Transaction, text: string, limit: number): Promise<PlayerSummary[]> {
  const auths = new Set<string>();
  for (const prefix of searchPrefixes(text)) {
    if (auths.size >= limit) break;
    for (const [, auth] of await transaction.range("names", { prefix, limit: 2 * limit })) auths.add(auth);
  }
  return summaries(transaction, [...auths].slice(0, limit));
}

function periodKey({ amendments, now }: Transaction, period: Period): string {
  if (typeof period === "object") return "set" in period ? SET + period.set : SEASON + period.season;
  const running = amendments.seasons.at(-1);
  if (period === "season" && running) return SEASON + running.season;
  return period === "week" ? WEEK + weekOf(now) : ALL_TIME;
}

export async function leaderboard(ledger: Ledger, query: BoardQuery): Promise<Standing[]> {
  const { category, limit, offset = 0 } = query;
  const period = await ledger.read(async (transaction) => periodKey(transaction, query.period));
  const scores = await ledger.backend.top(period, category, limit, offset);
  if (scores.length === 0) return [];
  const auths = scores.map(({ auth }) => auth);
  const players = await ledger.read((transaction) => summaries(transaction, auths));
  const names = new Map(players.map(({ auth, name }) => [auth, name]));
  let rank = offset > 0 ? (await ledger.backend.placeOf(period, category, scores[0].value)).rank : 1;
  return scores.map(({ auth, value }, place) => {
    if (place > 0 && value !== scores[place - 1].value) rank = offset + place + 1;
    return { rank, auth, name: names.get(auth) ?? "", value };
  });
}

export async function rank(ledger: Ledger, auth: string, category: string, of: Period): ReturnType<Store["rank"]> {
  const { period, record } = await ledger.read(async (transaction) => ({
    period: periodKey(transaction, of),
    record: (await transaction.players([auth])).get(auth),
  }));
  const value = boardValues(record?.career).get(period)?.[category];
  if (!record || typeof value !== "number") return null;
  return { ...(await ledger.backend.placeOf(period, category, value)), auth, name: record.name, value };
}

export const asStored = ({ order, origin, skills, ...match }: LedgerMatch): StoredMatch => match;

/** Newest first. */
export async function latestMatches(
  transaction: Transaction,
  limit: number,
  query: MatchQuery,
): Promise<LedgerMatch[]> {
  const { amendments } = transaction;
  const { auth, set } = query;
  const [before] = await transaction.texts("match_keys", query.before === undefined ? [] : [query.before]);
  if (limit <= 0 || (query.before !== undefined && !before)) return [];
  const isWanted = (match: LedgerMatch): boolean =>
    !amendments.isVoid(match.id) &&
    (set === undefined || match.set === set) &&
    (auth === undefined ||
      match.lines.some((line) => line.auth && amendments.ownerOf(line.auth, match.order) === auth));
  const owners = auth !== undefined ? amendments.withKin([auth]) : set !== undefined ? [setHistory(set)] : null;
  const size = Math.min(limit, BATCH / MATCH_WEIGHT);
  const found: LedgerMatch[] = [];
  for await (const matches of owners ? ownedBy(transaction, owners, size, before) : all(transaction, size, before)) {
    if (found.push(...matches.filter(isWanted)) >= limit) break;
  }
  return found.slice(0, limit);
}

async function* all(transaction: Transaction, limit: number, after?: string): AsyncGenerator<LedgerMatch[]> {
  for await (const rows of pagesOf((it) => transaction.range("matches", it), { limit, after, isReversed: true })) {
    yield rows.flatMap(([key, text]) => {
      const match = readMatch(text);
      if (!match) transaction.setAside("matches", key, text);
      return match ?? [];
    });
  }
}

async function* ownedBy(
  transaction: Transaction,
  owners: string[],
  size: number,
  before?: string,
): AsyncGenerator<LedgerMatch[]> {
  const keys = [...new Set([...(await transaction.histories(owners)).values()].flat())];
  const earlier = keys.filter((key) => before === undefined || key < before);
  for (const batch of batchesOf(earlier.sort().reverse(), size)) yield* transaction.matchesAt(batch);
}

export async function history(
  transaction: Transaction,
  auth: string,
  limit: number,
  before?: string,
): ReturnType<Store["history"]> {
  return (await latestMatches(transaction, limit, { auth, before })).map((match) => ({
    match: asStored(match),
    playedAs: authsIn(match).find((it) => transaction.amendments.ownerOf(it, match.order) === auth) ?? auth,
  }));
}
