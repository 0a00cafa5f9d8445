import * as v from "valibot";
import { sumOf, type Tally } from "../../stats/counters.ts";
import { AUTH, faultIn, isObject, jsonValue, Total } from "../format.ts";

/** All that is taken from another script's record: never a role, a password or an address. */
export interface PeerRecord {
  name: string;
  totals: Tally;
  /** The names of the fields that were not read. */
  ignored: string[];
}

export const CUT_OFF = "its value is not JSON, or is cut off";

/** The stat that each field holds, by the field's name in lower case. Forks of HaxBot translate the ones they add. */
const STATS_BY_FIELD = new Map(
  Object.entries({
    games: "games totals",
    wins: "wins",
    draws: "draws empates ties beraberlik",
    losses: "losses loses derrotas",
    goals: "goals",
    assists: "assists",
    ownGoals: "owngoals ogs",
    cleanSheets: "cs",
    playtime: "playtime",
    saves: "saves",
  }).flatMap(([stat, fields]) => fields.split(" ").map((field) => [field, stat])),
);

/** A list of HaxBot 3 or 4 begins so. Those with no name are worked out from the others. */
const LIST_FIELDS = ["games", "wins", "draws", "losses", "", "goals", "assists", "", "cs", ""];

const ROLE_WORDS: unknown[] = ["player", "admin", "master"];
const FORKS_ROLE_WORD = /^(vip|mod|moderator|owner|superadmin|user|member)\d?$/i;

const Counts = v.record(v.string(), v.nullish(Total));

/** The name follows the role word. With no role word it comes first, and at most a password follows it. */
function nameIn(tail: unknown[]): unknown {
  const role = tail.slice(0, -1).findIndex((item) => ROLE_WORDS.includes(item));
  // This could as well be a player called "admin", and his password.
  if (role === 0 && tail.length === 2) return "";
  if (role >= 0) return tail[role + 1];
  return tail.length <= 2 && !FORKS_ROLE_WORD.test(`${tail[0]}`) ? tail[0] : "";
}

/** A record's name and its other fields, whatever its shape. */
function fieldsOf(value: unknown): { name: unknown; fields: [string, unknown][] } | undefined {
  if (Array.isArray(value) && value.length >= LIST_FIELDS.length) {
    const named = value.map((item, place): [string, unknown] => [
      LIST_FIELDS[place] ?? `number ${place} of a list`,
      item,
    ]);
    const fields = named.filter(([field, item], place) =>
      place < LIST_FIELDS.length ? field : typeof item === "number",
    );
    return { name: nameIn(value.slice(LIST_FIELDS.length)), fields };
  }
  if (!isObject(value) || !("playerName" in value || "totals" in value)) return undefined;
  const { playerName, name = playerName, auth, ...others } = value;
  return { name: playerName ?? name, fields: Object.entries(others) };
}

/** One entry of a page's localStorage, as JSON text or already parsed. Gives the reason if it holds no stats. */
export function readPeerRecord(key: string, entry: unknown): PeerRecord | string {
  if (!AUTH.test(key)) return "its key is not a player's auth";
  const value = typeof entry === "string" ? jsonValue(entry) : entry;
  if (value === undefined) return CUT_OFF;
  const record = fieldsOf(value);
  if (!record) return "its value is not a stats record of HaxBot or Haxbotron";
  const [given, ignored]: [Record<string, unknown>, string[]] = [{}, []];
  for (const [field, count] of record.fields) {
    const stat = STATS_BY_FIELD.get(field.toLowerCase());
    if (stat && !(stat in given)) given[stat] = count;
    else ignored.push(field);
  }
  const result = v.safeParse(Counts, given);
  if (!result.success) return faultIn(result.issues);
  const totals = sumOf([result.output as Tally]);
  const { games = 0, wins = 0, draws = 0 } = totals;
  const losses = result.output.losses ?? Math.max(0, games - wins - draws);
  return { name: typeof record.name === "string" ? record.name : "", totals: sumOf([{ ...totals, losses }]), ignored };
}
