import { creditMatch } from "../stats/match-credit.ts";
import { authsIn, type LedgerMatch, type MatchRecord, type RatingChange } from "../stats/match-record.ts";
import { merged, orderOf, type PlayerFacts } from "../stats/player-record.ts";
import { padded } from "./backend.ts";
import { dropOldSanctions } from "./entries.ts";
import { readMatch, type Transaction } from "./transaction.ts";

/** Adds a match that has just ended, and brings its players' careers up to date with it. */
export async function commitMatch(transaction: Transaction, ended: MatchRecord): Promise<RatingChange[]> {
  const { head, amendments } = transaction;
  const [key] = await transaction.texts("match_keys", [ended.id]);
  if (key) return (await transaction.matchById(ended.id))?.ratingChanges ?? [];
  const order = orderFor(transaction, Math.floor(ended.endedAt));
  const records = await transaction.players(authsIn(ended));
  const isLate =
    [...records.values()].some(({ career }) => career && career.order >= order) ||
    (amendments.all.at(-1)?.at ?? -1) >= order ||
    amendments.isVoid(ended.id);
  const match = amendments.withoutErased(creditMatch({ ...ended, order, origin: head.origin }, records, amendments));
  head.matches++;
  await transaction.saveMatches([match]);
  if (isLate) await transaction.recount(amendments.withKin(authsIn(match)));
  else for (const [auth, record] of records) transaction.savePlayer(auth, record);
  await dropOldSanctions(transaction);
  return match.ratingChanges;
}

/** A match that waited in an outbox takes its true place. One that follows a date in the future comes after it. */
function orderFor({ head: { latest }, now }: Transaction, endedAt: number): number {
  return endedAt < latest && latest <= now ? endedAt : Math.max(endedAt, latest + 1);
}

/** Takes in matches from elsewhere, and gives those that are new. Their players' careers are left stale. */
export async function addMatches(transaction: Transaction, incoming: LedgerMatch[]): Promise<LedgerMatch[]> {
  const ids = incoming.map(({ id }) => id);
  const keys = await transaction.texts("match_keys", ids);
  const heldKeys = keys.filter((key) => key !== undefined);
  const texts = new Map((await transaction.texts("matches", heldKeys)).map((text, place) => [heldKeys[place], text]));
  const [saved, added] = [new Map<string, LedgerMatch>(), [] as LedgerMatch[]];
  for (const [place, match] of incoming.entries()) {
    const key = keys[place];
    const held = key && readMatch(texts.get(key));
    if (saved.has(match.id) || (held && precedence(held) <= precedence(match))) continue;
    const kept = transaction.amendments.withoutErased(match);
    saved.set(match.id, kept);
    transaction.markStale([...authsIn(kept), ...(held ? authsIn(held) : [])]);
    if (!key) added.push(kept);
    else if (!held) transaction.setAside("matches", key, texts.get(key));
    if (key) transaction.put("matches", key, undefined);
  }
  transaction.head.matches += added.length;
  await transaction.saveMatches([...saved.values()]);
  return added;
}

/** Two copies of one outbox may each have entered a match in their own way. Every store keeps the lesser. */
const precedence = ({ origin = "", order, skills = [] }: LedgerMatch): string => `${origin} ${padded(order)} ${skills}`;

export type Outcome = "added" | "updated" | "unchanged" | "erased";

/** Takes in players from elsewhere, and says what became of each. Changed careers are left stale. */
export async function addPlayers(transaction: Transaction, incoming: PlayerFacts[]): Promise<Outcome[]> {
  const { amendments } = transaction;
  const records = await transaction.players(incoming.map(({ auth }) => auth));
  return incoming.map((facts) => {
    const { auth, seenAt, opening } = amendments.keptOf(facts);
    if (amendments.isErased(auth, seenAt)) return "erased";
    const held = records.get(auth);
    if (!held && !opening && facts.opening && seenAt === 0) return "unchanged";
    const record = merged(held ?? { auth, name: "", seenAt: 0 }, { ...facts, opening });
    if (held && essenceOf(held) === essenceOf(record)) return "unchanged";
    records.set(auth, record);
    transaction.savePlayer(auth, record);
    if (opening) {
      const { shares, rating, streak } = opening;
      const dates = shares.map((share) => share.at ?? orderOf(share));
      transaction.noteDate(Math.max(rating?.at ?? 0, streak?.at ?? 0, ...dates));
    }
    if (opening || !held) transaction.markStale([auth]);
    return held ? "updated" : "added";
  });
}

/** The same dump, imported again, changes nobody. */
const essenceOf = ({ name, seenAt, opening }: PlayerFacts): string =>
  JSON.stringify([name, seenAt, opening?.rating, opening?.streak, opening?.shares.map(({ at, ...share }) => share)]);
