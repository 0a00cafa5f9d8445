import type { Category } from "../stats/counters.ts";
import { authsIn, creditMatch } from "../stats/match-credit.ts";
import type { MatchRecord } from "../stats/match-record.ts";
import { weekOf } from "../stats/player-record.ts";
import { ALL_TIME, boardValues, searchKey, summaryOf } from "../stats/summary.ts";
import { type Access, type AccessChange, withChange } from "./access.ts";
import type { Backend, Draft } from "./backend.ts";
import type { Clock } from "./clock.ts";
import { Change, checked, FinishedMatch, StoredLogEntry } from "./format.ts";
import type { BoardQuery, Period, RatingChange, Standing, Store } from "./store.ts";

/** What needs nothing of a back end but its records. */
export type StoreCore = Omit<Store, "salt" | "notices" | "exportStats" | "importStats">;

/** The rules that are the same wherever the records are kept. */
export function storeOn(backend: Backend, clock: Pick<Clock, "now">): StoreCore {
  const numbered = (period: Period): number => (period === "week" ? weekOf(clock.now()) : ALL_TIME);
  return {
    ...backend.replayShelf,
    async commitMatch(finished) {
      const match = checked(FinishedMatch, finished, "The match");
      const wanted = { auths: authsIn(match), matchIds: [match.id], origin: true };
      return backend.transact(wanted, (draft) => commit(draft, match));
    },
    noteVisit: (auth, name) =>
      backend.transact({ auths: [auth] }, (draft) => {
        const held = draft.player(auth);
        if (held) draft.savePlayer({ ...held, name, seenAt: Math.max(held.seenAt, clock.now()) });
      }),
    async player(auth) {
      const record = (await backend.players([auth])).get(auth);
      return record ? summaryOf(record) : null;
    },
    findPlayers: async (text, limit) => (await backend.playersNamed(searchKey(text), limit)).map(summaryOf),
    playerCount: () => backend.playerCount(),
    leaderboard: (query) => leaderboard(backend, query, numbered(query.period)),
    rank: (auth, category, period) => standingOf(backend, auth, category, numbered(period)),
    matches: (limit, auth) => backend.matches(limit, auth),
    access: () => backend.access(),
    async changeAccess(wanted) {
      const change = checked(Change, wanted, "The change of access");
      await backend.transact({ access: true }, (draft) => {
        draft.savedAccess = changedAccess(draft.access, change, clock.now());
      });
    },
    onAccessChange: (listener) => void backend.accessListeners.push(listener),
    appendLog: async (entry) => backend.appendLog(checked(StoredLogEntry, entry, "The log entry")),
    log: (limit) => backend.log(limit),
    close: () => backend.close(),
  };
}

function commit(draft: Draft, match: MatchRecord): RatingChange[] {
  const earlier = draft.outcomeOf(match.id);
  if (earlier) return earlier;
  const ratingChanges = creditMatch(match, draft);
  draft.saveMatch({ ...match, ratingChanges });
  return ratingChanges;
}

/** Sanctions that have run out are dropped on the way, so that the list stays small. */
export function changedAccess({ roles, sanctions }: Access, change: AccessChange, now: number): Access {
  return withChange({ roles, sanctions: sanctions.filter(({ until }) => until === null || until > now) }, change);
}

async function leaderboard(backend: Backend, query: BoardQuery, period: number): Promise<Standing[]> {
  const { category, limit, offset = 0 } = query;
  const scores = await backend.top(category, period, limit, offset);
  let rank = offset > 0 && scores.length > 0 ? (await backend.placeOf(category, period, scores[0].value)).rank : 1;
  return scores.map(({ auth, name, value }, place) => {
    if (place > 0 && value !== scores[place - 1].value) rank = offset + place + 1;
    return { rank, auth, name, value };
  });
}

async function standingOf(
  backend: Backend,
  auth: string,
  category: Category,
  period: number,
): ReturnType<Store["rank"]> {
  const record = await backend.lastKnown(auth);
  const value = record && boardValues(record, period)[category];
  return value ? { ...(await backend.placeOf(category, period, value)), auth, name: record.name, value } : null;
}
