import * as v from "valibot";
import { BLUE, RED } from "../engine/team.ts";
import type { Amendment } from "../stats/amendments.ts";
import { isStatId, MAX_TOTAL, type Tally } from "../stats/counters.ts";
import { authsIn, type Json, type LedgerMatch, type MatchRecord } from "../stats/match-record.ts";
import type { PlayerFacts } from "../stats/player-record.ts";
import { MU_LIMIT } from "../stats/rating.ts";
import { type Access, ADMIN, type LogEntry, MODERATOR, OWNER, PLAYER } from "./access.ts";
import { Refusal } from "./notices.ts";

/** The format of stores, of the copies in localStorage and of exports. */
export const VERSION = 2;

/** Both are within an import's limits, so that whatever is written can be exported and read again. */
const MAX_WRITE_LENGTH = 400_000;
const MAX_JSON_DEPTH = 24;

/** A shot map shows no more, and a match without limits must still fit in a record. */
const MAX_SHOTS = 1000;

export type Schema<T> = v.GenericSchema<unknown, T>;

export function refuseNewer(version: unknown, subject: string): void {
  if (typeof version !== "number" || version <= VERSION) return;
  throw new Refusal(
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
  if (result.success && JSON.stringify(result.output).length <= MAX_WRITE_LENGTH) return result.output;
  const fault = result.success ? `it is larger than ${MAX_WRITE_LENGTH / 1000} kB` : faultIn(result.issues);
  throw new TypeError(`${subject} cannot be saved: ${fault}.`);
}

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.custom<number>((value) => typeof value === "number" && value >= min && value <= max);

export const Total = between(0, MAX_TOTAL);
const Finite = v.custom<number>(Number.isFinite);
/** Milliseconds since 1970, as far as a Date goes. */
const Time = between(0, 8.64e15);
export const Order = v.custom<number>((value) => Number.isSafeInteger(value) && Number(value) >= 0);
const SideNumber = v.picklist([RED, BLUE]);
const RoleNumber = v.picklist([PLAYER, MODERATOR, ADMIN, OWNER]);
const Mu = between(-MU_LIMIT, MU_LIMIT);
const Sigma = between(1e-4, 100);
const Score = v.object({ red: Total, blue: Total });

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const Totals: Schema<Tally> = v.pipe(
  v.custom<Record<string, unknown>>(isObject),
  v.check((totals) => Object.keys(totals).every(isStatId)),
  v.record(v.string(), Total),
);

function isJson(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return !["function", "symbol", "bigint"].includes(typeof value);
  return depth < MAX_JSON_DEPTH && Object.values(value).every((item) => isJson(item, depth + 1));
}

export const JsonValue = v.custom<Json>((value) => value !== undefined && isJson(value));

export const AUTH = /^[\w-]{43}$/;

/** An auth or an id: what every back end can take as a key. */
export const Key = v.pipe(v.string(), v.regex(/^[^\p{Cc}\p{Cs}]{1,128}$/u));
export const DataKey = v.pipe(v.string(), v.regex(/^[^\p{Cc}\p{Cs}]{0,200}$/u));

/** As an export and localStorage hold a player, in format 1 too. */
export const ExportedPlayer: Schema<PlayerFacts> = v.pipe(
  v.object({
    auth: Key,
    name: v.string(),
    seenAt: between(0, Number.MAX_SAFE_INTEGER),
    rating: v.optional(v.object({ mu: Mu, sigma: Sigma, matches: Total, at: v.optional(Order) })),
    streak: v.optional(v.object({ current: Total, best: Total, at: between(0, Number.MAX_SAFE_INTEGER) })),
    shares: v.optional(
      v.array(
        v.object({
          origin: Key,
          revision: between(0, Number.MAX_SAFE_INTEGER),
          totals: Totals,
          at: v.optional(Order),
          earnedAs: v.optional(Key),
        }),
      ),
      [],
    ),
  }),
  v.transform(({ auth, name, seenAt, ...opening }) => ({
    auth,
    name,
    seenAt,
    opening: opening.shares.length > 0 ? opening : undefined,
  })),
);

export const exportedPlayer = ({ auth, name, seenAt, opening }: PlayerFacts): object => ({
  auth,
  name,
  seenAt,
  rating: opening?.rating,
  streak: opening?.streak,
  shares: opening?.shares,
});

const matchEntries = {
  id: Key,
  endedAt: Time,
  sport: v.pipe(
    v.string(),
    v.check((sport) => isStatId(`${sport}Losses`) && sport !== ""),
  ),
  stadium: v.string(),
  seconds: Total,
  score: Score,
  winner: v.nullable(SideNumber),
  forfeit: v.boolean(),
  rated: v.boolean(),
  redPossession: v.fallback(v.nullable(between(0, 1)), null),
  lines: v.array(
    v.object({
      auth: v.nullable(Key),
      name: v.string(),
      side: SideNumber,
      result: v.nullable(v.picklist(["win", "draw", "loss"])),
      rated: v.boolean(),
      earned: Totals,
      isStarter: v.optional(v.literal(true)),
      isBot: v.optional(v.literal(true)),
      lossShare: v.optional(between(0, 1)),
    }),
  ),
  // What is only drawn must never keep a result from being saved.
  shots: v.fallback(
    v.array(v.object({ x: Finite, y: Finite, side: SideNumber, name: v.string(), scored: v.boolean() })),
    () => [],
  ),
  pitch: v.fallback(v.nullable(v.object({ width: Finite, height: Finite })), null),
  periods: v.optional(v.array(v.object({ score: Score, seconds: Total }))),
  set: v.optional(Key),
  notes: v.optional(v.custom<Record<string, Json>>((notes) => isObject(notes) && isJson(notes))),
};

const hasEachAuthOnce = (match: MatchRecord): boolean => new Set(authsIn(match)).size === authsIn(match).length;

export const FinishedMatch: Schema<MatchRecord> = v.pipe(
  v.object(matchEntries),
  v.check((match) => hasEachAuthOnce(match)),
  v.transform((match) => ({ ...match, shots: match.shots.slice(0, MAX_SHOTS) })),
);

/** Format 1 has no order, origin or skills. */
export const ExportedMatch: Schema<LedgerMatch> = v.pipe(
  v.object({
    ...matchEntries,
    order: v.optional(Order),
    origin: v.optional(Key),
    skills: v.optional(v.array(v.tuple([Mu, Sigma]))),
    ratingChanges: v.array(v.object({ auth: Key, before: Finite, after: Finite, placementLeft: Total })),
  }),
  v.check((match) => hasEachAuthOnce(match) && (match.skills ?? match.lines).length === match.lines.length),
  v.transform((match) => ({ ...match, order: match.order ?? Math.floor(match.endedAt) })),
);

export const ExportedAmendment: Schema<Amendment> = v.union([
  v.object({ season: Key, at: Order }),
  v.object({ void: Key, at: Order }),
  v.object({ merge: Key, into: Key, at: Order }),
  v.object({ erased: Key, at: Order }),
  v.object({ removeDump: Key, at: Order }),
]);

export const StoredGrant = v.object({ auth: Key, name: v.string(), role: RoleNumber });

export const StoredSanction = v.object({
  id: Key,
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
  v.object({ lift: Key }),
]);

export const StoredLogEntry: v.GenericSchema<LogEntry> = v.object({
  id: Key,
  at: Time,
  by: v.string(),
  action: v.string(),
  target: v.string(),
  detail: v.string(),
});
