import * as v from "valibot";
import { BLUE, RED } from "../engine/team.ts";
import { COUNTERS, EARNED, type Totals } from "../stats/counters.ts";
import { authsIn } from "../stats/match-credit.ts";
import type { MatchRecord } from "../stats/match-record.ts";
import { byOrigin, MAX_TOTAL, type PlayerRecord } from "../stats/player-record.ts";
import { MU_LIMIT } from "../stats/rating.ts";
import { type Access, ADMIN, type LogEntry, MODERATOR, OWNER, PLAYER } from "./access.ts";
import type { StoredMatch } from "./store.ts";

/** The format of stores, of player records and of exports. */
export const VERSION = 1;

export type Schema<T> = v.GenericSchema<unknown, T>;

export class NewerFormat extends Error {}

export function refuseNewer(version: unknown, subject: string): void {
  if (typeof version !== "number" || version <= VERSION) return;
  throw new NewerFormat(
    `${subject} has format version ${version}, which is newer than this Touchline's (${VERSION}). ` +
      "Nothing was changed. Upgrade Touchline to read it.",
  );
}

/** A record that fails its schema is not damaged if a newer Touchline wrote it. */
export function refuseNewerRecord(value: unknown, subject: string): void {
  if (v.is(v.object({ version: v.number() }), value)) refuseNewer(value.version, subject);
}

/** The value of a JSON text, or undefined if it is none. */
export function jsonValue(text: unknown): unknown {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Stored text as a checked value, or undefined if it cannot be read. */
export function readStored<T>(schema: Schema<T>, text: unknown): T | undefined {
  const { success, output } = v.safeParse(schema, jsonValue(text));
  return success ? output : undefined;
}

/** Names the field and never its value, which in another script's record could be a secret. */
export function faultIn([issue]: readonly v.BaseIssue<unknown>[]): string {
  const path = v.getDotPath(issue);
  return path ? `its field ${path.slice(0, 60)} is missing or has an impossible value` : "it has the wrong shape";
}

/** A broken pre-condition: what could not be read back is never written. */
export function checked<T>(schema: Schema<T>, value: unknown, subject: string): T {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  throw new TypeError(`${subject} cannot be saved: ${faultIn(result.issues)}.`);
}

const between = (min: number, max: number): Schema<number> =>
  v.custom<number>((value) => typeof value === "number" && value >= min && value <= max);

const isTotal = (value: unknown): boolean => typeof value === "number" && value >= 0 && value <= MAX_TOTAL;

export const Total = v.custom<number>(isTotal);
const Whole = v.custom<number>((value) => Number.isSafeInteger(value) && Number(value) >= 0);
const Finite = v.custom<number>(Number.isFinite);
/** Milliseconds since 1970, as far as a Date goes. */
const Time = between(0, 8.64e15);
const SideNumber = v.picklist([RED, BLUE]);
const RoleNumber = v.picklist([PLAYER, MODERATOR, ADMIN, OWNER]);

const COUNTER_NAMES = new Set<string>(COUNTERS);

/** A room's start checks tens of thousands of these, and `v.record` is several times slower. */
const Tally = v.custom<Partial<Totals>>((tally) => {
  if (typeof tally !== "object" || tally === null || Array.isArray(tally)) return false;
  for (const key in tally) if (!COUNTER_NAMES.has(key) || !isTotal(tally[key as keyof object])) return false;
  return true;
});

/** An auth or an id: what every back end can take as a key. */
export const Key = v.pipe(v.string(), v.regex(/^[^\p{Cc}\p{Cs}]{1,128}$/u));

const Share = v.object({
  origin: Key,
  revision: between(0, Number.MAX_VALUE),
  totals: Tally,
  lastWeek: v.optional(v.object({ week: between(1, 2e7), totals: Tally, ratingGain: Finite, bestStreak: Total })),
});

export const StoredPlayer: Schema<PlayerRecord> = v.pipe(
  v.object({
    version: v.literal(VERSION),
    auth: Key,
    name: v.string(),
    seenAt: Time,
    rating: v.optional(v.object({ mu: between(-MU_LIMIT, MU_LIMIT), sigma: between(1e-4, 100), matches: Total })),
    streak: v.optional(v.object({ current: Total, best: Total, at: Time })),
    shares: v.array(Share),
  }),
  v.check(({ shares }) => shares.length < 2 || byOrigin(shares).size === shares.length),
);

export const playerText = ({ auth, name, seenAt, rating, streak, shares }: PlayerRecord): string =>
  JSON.stringify({ version: VERSION, auth, name, seenAt, rating, streak, shares });

/** A record under another's key is as unreadable as a truncated one. */
export function readPlayer(auth: string, text: unknown): PlayerRecord | undefined {
  const record = readStored(StoredPlayer, text);
  return record?.auth === auth ? record : undefined;
}

const matchEntries = {
  id: Key,
  endedAt: Time,
  sport: v.picklist(["football", "flag"]),
  stadium: v.string(),
  seconds: Total,
  score: v.object({ red: Total, blue: Total }),
  winner: v.nullable(SideNumber),
  forfeit: v.boolean(),
  rated: v.boolean(),
  redPossession: v.nullable(between(0, 1)),
  lines: v.array(
    v.object({
      auth: v.nullable(Key),
      name: v.string(),
      side: SideNumber,
      result: v.nullable(v.picklist(["win", "draw", "loss"])),
      rated: v.boolean(),
      earned: v.record(v.picklist(EARNED), Total),
    }),
  ),
  shots: v.array(v.object({ x: Finite, y: Finite, side: SideNumber, name: v.string(), scored: v.boolean() })),
  pitch: v.nullable(v.object({ width: Finite, height: Finite })),
};

const hasEachAuthOnce = (match: MatchRecord): boolean => new Set(authsIn(match)).size === authsIn(match).length;

export const FinishedMatch: Schema<MatchRecord> = v.pipe(
  v.object(matchEntries),
  v.check((match) => hasEachAuthOnce(match)),
);

export const PastMatch: Schema<StoredMatch> = v.pipe(
  v.object({
    ...matchEntries,
    ratingChanges: v.array(v.object({ auth: Key, before: Finite, after: Finite, placementLeft: Whole })),
  }),
  v.check((match) => hasEachAuthOnce(match)),
);

export const StoredGrant = v.object({ auth: Key, name: v.string(), role: RoleNumber });

export const StoredSanction = v.object({
  id: v.string(),
  kind: v.picklist(["ban", "mute"]),
  auth: v.nullable(Key),
  address: v.nullable(v.string()),
  name: v.string(),
  reason: v.string(),
  by: v.string(),
  byRole: RoleNumber,
  at: Time,
  until: v.nullable(Finite),
});

export const StoredAccess: Schema<Access> = v.object({
  roles: v.array(StoredGrant),
  sanctions: v.array(StoredSanction),
});

export const Change = v.union([
  v.object({ grant: StoredGrant }),
  v.object({ impose: StoredSanction }),
  v.object({ lift: v.string() }),
]);

export const StoredLogEntry: Schema<LogEntry> = v.object({
  id: Key,
  at: Time,
  by: v.string(),
  action: v.string(),
  target: v.string(),
  detail: v.string(),
});
