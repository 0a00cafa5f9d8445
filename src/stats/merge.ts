import { byOrigin, type PlayerRecord, type Share, type Tally, withShares } from "./player-record.ts";

const DUMP = "dump:";

export const dumpOrigin = (source: string): string => DUMP + source;

/** The source name of a share that came from another script's dump; null for a store's share. */
export const sourceOf = ({ origin }: Share): string | null =>
  origin.startsWith(DUMP) ? origin.slice(DUMP.length) : null;

/** Takes from `incoming` only what is later, so no match is doubled or undone. Gives `held` itself if nothing is. */
export function merged(held: PlayerRecord | undefined, incoming: PlayerRecord): PlayerRecord {
  if (!held) return incoming;
  const heldShares = byOrigin(held.shares);
  const later = incoming.shares.filter((share) => isLater(share, heldShares.get(share.origin)));
  const isFresher = incoming.seenAt > held.seenAt || (incoming.seenAt === held.seenAt && later.length > 0);
  const record: PlayerRecord = {
    auth: held.auth,
    name: isFresher ? incoming.name || held.name : held.name || incoming.name,
    seenAt: Math.max(held.seenAt, incoming.seenAt),
    rating: (incoming.rating?.matches ?? 0) > (held.rating?.matches ?? 0) ? incoming.rating : held.rating,
    streak: mergedStreak(held.streak, incoming.streak),
    shares: later.length > 0 ? withShares(held.shares, later) : held.shares,
  };
  const parts = Object.keys(record) as (keyof PlayerRecord)[];
  return parts.every((part) => record[part] === held[part]) ? held : record;
}

/** A dump's revision is its count of games, and other scripts also add goals and playtime between games. */
function isLater(share: Share, held: Share | undefined): boolean {
  if (!held) return true;
  if (share.revision !== held.revision) return share.revision > held.revision;
  return sourceOf(share) !== null && bulk(share.totals) > bulk(held.totals);
}

const bulk = (totals: Tally): number => Object.values(totals).reduce((sum, total) => sum + total, 0);

function mergedStreak(held: PlayerRecord["streak"], incoming: PlayerRecord["streak"]): PlayerRecord["streak"] {
  if (!held || !incoming) return held ?? incoming;
  const latest = incoming.at > held.at ? incoming : held;
  const best = Math.max(held.best, incoming.best);
  return latest.best === best ? latest : { ...latest, best };
}
