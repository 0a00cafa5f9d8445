// A league as a store holds it, so that a room and a site read the same one.
//
// Its played results are the matches of its set. The rest is the data of the plugin "league", one small value a key, so
// that two rooms' changes merge and an erased player's key can go:
//
//   started/LEAGUE                   when it began
//   league/LEAGUE/LAYER/rules        LAYER is "settings", or "edits", which win; an edit of `false` removes
//   league/LEAGUE/LAYER/club/CLUB
//   league/LEAGUE/LAYER/player/AUTH
//   league/LEAGUE/edits/ruling/…     a walkover, or a score that staff entered
import * as v from "valibot";
import {
  type Fixture,
  fixturesOf,
  isMeetingOf,
  type LeagueResult,
  meetingKey,
  type TableRow,
  tableOf,
} from "../stats/league.ts";
import type { Json } from "../stats/match-record.ts";
import type { Standing, Store } from "./store.ts";
import { csvHeader, csvRows } from "./transfer/csv.ts";

const PLUGIN = "league";
/** Matches or scorers in one call to the store. The game runs between two calls. */
const PAGE = 100;

export const LIMITS = { clubs: 100, rounds: 20, players: 60, goals: 99 };

const whole = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));

const StoredRules = v.object({
  name: v.string(),
  halfMinutes: v.pipe(v.number(), v.gtValue(0)),
  timeouts: v.number(),
  rounds: whole(LIMITS.rounds),
});
const StoredClub = v.object({ name: v.string(), kit: v.unknown() });
const StoredPlayer = v.object({ club: v.string(), name: v.string() });
/** With the clubs' ids. A match has one in `notes.league`. */
const StoredMeeting = v.object({ home: v.string(), away: v.string(), leg: v.number(), isKnockout: v.boolean() });
const Ruling = v.object({
  ...StoredMeeting.entries,
  homeGoals: whole(LIMITS.goals),
  awayGoals: whole(LIMITS.goals),
  kind: v.picklist(["entered", "walkover"]),
  at: whole(Date.UTC(9999, 0)),
  /** The match that it corrects. It goes if that match is voided. */
  matchId: v.nullable(v.string()),
});

export type Rules = v.InferOutput<typeof StoredRules>;

export interface Club {
  id: string;
  name: string;
  /** As the `kits` setting takes one, or its name, or null. */
  kit: unknown;
  /** A name is empty if the settings gave only the auth. */
  players: { auth: string; name: string }[];
}

export interface League extends Rules {
  id: string;
  /** By id. */
  clubs: Club[];
  /** Newest first, knockout matches too, with the clubs' names. */
  results: LeagueResult[];
}

export interface Scorer extends Standing {
  /** Null if he is in none now. */
  club: string | null;
}

/** All that there is to show of a league. It holds auths, and a large one takes more than a frame to make. */
export interface LeagueReport extends League {
  table: TableRow[];
  fixtures: Fixture[];
  scorers: Scorer[];
}

export type Layer = "settings" | "edits";

export const STARTED = "started/";
export const layerKey = (league: string, layer: Layer, key = ""): string => `league/${league}/${layer}/${key}`;
export const setOf = (league: string): string => `league:${league}`;

type Source = Pick<Store, "dataUnder" | "matches" | "leaderboard">;

/** The league plugin's values under a prefix, by the rest of their keys. */
export async function valuesUnder(store: Source, prefix: string): Promise<Map<string, Json>> {
  return new Map((await store.dataUnder(PLUGIN, prefix)).map(([key, value]) => [key.slice(prefix.length), value]));
}

/** The one that began last comes first. */
export async function leagueIds(store: Source): Promise<string[]> {
  const started = [...(await valuesUnder(store, STARTED))];
  return started.sort(([, a], [, b]) => Number(b) - Number(a)).map(([id]) => id);
}

/** With no id, the league that began last. */
export async function readLeague(store: Source, wanted?: string): Promise<League | null> {
  const id = wanted ?? (await leagueIds(store))[0];
  if (id === undefined) return null;
  const settings = await valuesUnder(store, layerKey(id, "settings"));
  const edits = await valuesUnder(store, layerKey(id, "edits"));
  const values = new Map([...settings, ...edits]);
  const rules = values.get("rules");
  if (!v.is(StoredRules, rules)) return null;
  const clubs = clubsIn(values);
  const rulings = entriesIn(values, "ruling/", Ruling).map(([, ruling]) => ruling);
  return { ...rules, id, clubs, results: await readResults(store, id, clubs, rulings) };
}

/** Those under a prefix that have the right form, by the rest of their keys. */
function entriesIn<Value>(values: Map<string, Json>, prefix: string, form: v.GenericSchema<Value>): [string, Value][] {
  const found: [string, Value][] = [];
  for (const [key, value] of values) {
    if (key.startsWith(prefix) && v.is(form, value)) found.push([key.slice(prefix.length), value]);
  }
  return found;
}

function clubsIn(values: Map<string, Json>): Club[] {
  const clubs = new Map<string, Club>();
  for (const [id, { name, kit }] of entriesIn(values, "club/", StoredClub))
    clubs.set(id, { id, name, kit, players: [] });
  for (const [auth, { club, name }] of entriesIn(values, "player/", StoredPlayer)) {
    clubs.get(club)?.players.push({ auth, name });
  }
  return [...clubs.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** A meeting has one result: a ruling, or else its latest match. Those of a club that has left do not count. */
async function readResults(store: Source, id: string, clubs: Club[], rulings: LeagueResult[]): Promise<LeagueResult[]> {
  const names = new Map(clubs.map((club) => [club.id, club.name]));
  const results = new Map<string, LeagueResult>();
  function enter(result: LeagueResult): void {
    const [home, away] = [names.get(result.home), names.get(result.away)];
    if (home && away) results.set(meetingKey(result), { ...result, home, away });
  }

  let page = await store.matches(PAGE, { set: setOf(id) });
  while (page.length > 0) {
    for (const { notes, score, endedAt: at, id: matchId } of page) {
      if (!v.is(StoredMeeting, notes?.league) || results.has(meetingKey(notes.league))) continue;
      const { home, away, leg, isKnockout } = notes.league;
      enter({ home, away, leg, isKnockout, homeGoals: score.red, awayGoals: score.blue, kind: "played", at, matchId });
    }
    page = page.length < PAGE ? [] : await store.matches(PAGE, { set: setOf(id), before: page[PAGE - 1].id });
  }
  for (const ruling of rulings) {
    if (ruling.matchId === null || ruling.matchId === results.get(meetingKey(ruling))?.matchId) enter(ruling);
  }
  return [...results.values()].sort((a, b) => b.at - a.at);
}

/** The best first. */
export async function readScorers(store: Source, { id, clubs }: League): Promise<Scorer[]> {
  const clubOf = new Map(clubs.flatMap(({ name, players }) => players.map(({ auth }) => [auth, name])));
  const scorers: Scorer[] = [];
  for (let offset = 0; scorers.length === offset; offset += PAGE) {
    const page = await store.leaderboard({ category: "goals", period: { set: setOf(id) }, limit: PAGE, offset });
    scorers.push(...page.map((standing) => ({ ...standing, club: clubOf.get(standing.auth) ?? null })));
  }
  return scorers;
}

const namesIn = ({ clubs }: League): string[] => clubs.map(({ name }) => name);

export const leagueTable = (league: League): TableRow[] => tableOf(namesIn(league), league.results);

const leagueFixtures = (league: League): Iterable<Fixture> =>
  fixturesOf(namesIn(league), league.rounds, league.results);

/** The first of the fixtures that have no result, and how many there are in all. `club` is a name. */
export function openFixtures(league: League, most: number, club?: string): { first: Fixture[]; count: number } {
  const { clubs, rounds, results } = league;
  const inOneRound = club === undefined ? (clubs.length * (clubs.length - 1)) / 2 : clubs.length - 1;
  const isWanted = (meeting: Fixture | LeagueResult): boolean => club === undefined || isMeetingOf(club, meeting);
  const count = rounds * inOneRound - results.filter((it) => !it.isKnockout && it.leg <= rounds && isWanted(it)).length;
  const first: Fixture[] = [];
  for (const fixture of count > 0 ? leagueFixtures(league) : []) {
    if (!fixture.result && isWanted(fixture)) first.push(fixture);
    if (first.length === Math.min(most, count)) break;
  }
  return { first, count };
}

export async function readLeagueReport(store: Source, id?: string): Promise<LeagueReport | null> {
  const league = await readLeague(store, id);
  if (!league) return null;
  const scorers = await readScorers(store, league);
  return { ...league, table: leagueTable(league), fixtures: [...leagueFixtures(league)], scorers };
}

export const LEAGUE_SHEETS = ["table", "results", "scorers", "fixtures"] as const;
export type LeagueSheet = (typeof LEAGUE_SHEETS)[number];

function* csv<Item, Column extends string>(
  columns: Column[],
  items: Iterable<Item>,
  rowOf: (item: Item) => Record<NoInfer<Column>, string | number>,
): Generator<string> {
  yield csvHeader(columns);
  for (const item of items) yield csvRows(columns, [rowOf(item)]);
}

/** Line by line. It holds no auth, so it can be published. */
export function leagueCsvLines(league: League & { scorers: Scorer[] }, sheet: LeagueSheet): Iterable<string> {
  switch (sheet) {
    case "table":
      return csv(
        ["rank", "club", "played", "won", "drawn", "lost", "goalsFor", "goalsAgainst", "goalDifference", "points"],
        leagueTable(league),
        (row) => row,
      );
    case "results":
      return csv(
        ["date", "stage", "leg", "home", "homeGoals", "awayGoals", "away", "kind"],
        league.results.toReversed(),
        (it) => ({ ...it, date: new Date(it.at).toISOString(), stage: it.isKnockout ? "knockout" : "league" }),
      );
    case "scorers":
      return csv(["rank", "name", "club", "goals"], league.scorers, (it) => ({
        ...it,
        club: it.club ?? "",
        goals: it.value,
      }));
    case "fixtures":
      return csv(["matchday", "leg", "home", "away", "state"], leagueFixtures(league), (it) => ({
        ...it,
        state: it.result?.kind ?? "open",
      }));
  }
}

export const leagueCsv = (report: LeagueReport, sheet: LeagueSheet): string =>
  [...leagueCsvLines(report, sheet)].join("");
