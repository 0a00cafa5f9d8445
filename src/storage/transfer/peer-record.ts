import * as v from "valibot";
import { sumOf, type Tally } from "../../stats/player-record.ts";
import { faultIn, jsonValue, type Schema, Total } from "../format.ts";

/** All that is taken from another script's record: never a role, a password or an address. */
export interface PeerRecord {
  name: string;
  totals: Tally;
}

export const CUT_OFF = "its value is not JSON, or is cut off";

export const AUTH = /^[\w-]{43}$/;
const ROLE_WORDS: unknown[] = ["player", "admin", "master"];

/** Where the numbers of a HaxBot 3 or 4 record end. */
const TAIL = 10;

const Count = v.nullish(Total, 0);
const Name = v.fallback(v.string(), "");

const withLosses = (totals: Tally & { games: number; wins: number }): Tally => ({
  ...totals,
  losses: Math.max(0, totals.games - totals.wins),
});

const shared = { wins: Count, goals: Count, assists: Count };

const HaxBot: Schema<PeerRecord> = v.pipe(
  v.object({ playerName: Name, games: Count, ...shared, ownGoals: Count, CS: Count, playtime: Count }),
  v.transform(({ playerName, CS, ...totals }) => ({
    name: playerName,
    totals: withLosses({ ...totals, cleanSheets: CS }),
  })),
);

const Haxbotron: Schema<PeerRecord> = v.pipe(
  v.object({ name: Name, totals: Count, ...shared, ogs: Count }),
  v.transform(({ name, totals, ogs, ...others }) => ({
    name,
    totals: withLosses({ games: totals, ...others, ownGoals: ogs }),
  })),
);

const HaxBotList: Schema<PeerRecord> = v.pipe(
  v.custom<unknown[]>(Array.isArray),
  v.transform((list): unknown => {
    const [games, wins, draws, losses, , goals, assists, , cleanSheets] = list;
    return { name: nameIn(list.slice(TAIL)), games, wins, draws, losses, goals, assists, cleanSheets };
  }),
  v.object({ name: Name, games: Total, ...shared, draws: Count, losses: Count, cleanSheets: Count }),
  v.transform(({ name, ...totals }) => ({ name, totals })),
);

/** The name follows the role word. With no role word it comes first, and a password follows it. */
function nameIn(tail: unknown[]): unknown {
  const role = tail.slice(0, -1).findIndex((item) => ROLE_WORDS.includes(item));
  // This could as well be a player called "admin", and his password.
  if (role === 0 && tail.length === 2) return "";
  return tail[role + 1];
}

function schemaFor(value: unknown): Schema<PeerRecord> | undefined {
  if (Array.isArray(value)) return value.length >= TAIL ? HaxBotList : undefined;
  if (typeof value !== "object" || value === null) return undefined;
  if ("playerName" in value) return HaxBot;
  return "totals" in value ? Haxbotron : undefined;
}

/** One entry of a page's localStorage, as JSON text or already parsed. Gives the reason if it holds no stats. */
export function readPeerRecord(key: string, entry: unknown): PeerRecord | string {
  if (!AUTH.test(key)) return "its key is not a player's auth";
  const value = typeof entry === "string" ? jsonValue(entry) : entry;
  if (value === undefined) return CUT_OFF;
  const schema = schemaFor(value);
  if (!schema) return "its value is not a stats record of HaxBot or Haxbotron";
  const result = v.safeParse(schema, value);
  return result.success ? { name: result.output.name, totals: sumOf([result.output.totals]) } : faultIn(result.issues);
}
