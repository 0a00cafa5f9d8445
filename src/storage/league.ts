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
import { type Fixture, fixturesOf, type LeagueResult, meetingKey, type TableRow, tableOf } from "../stats/league.ts";
import type { Json, StoredMatch } from "../stats/match-record.ts";
import type { Standing, Store } from "./store.ts";
import { csvHeader, csvRows } from "./transfer/csv.ts";

const PLUGIN = "league";
const PAGE = 200;
const MOST_SCORERS = 5000;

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

/** All that there is to show of a league. It holds auths. */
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
  const [settings, edits, matches] = await Promise.all([
    valuesUnder(store, layerKey(id, "settings")),
    valuesUnder(store, layerKey(id, "edits")),
    matchesOf(store, id),
  ]);
  const values = [...new Map([...settings, ...edits])];
  const all = <Value>(prefix: string, schema: v.GenericSchema<Value>): [string, Value][] =>
    values.flatMap(([key, value]) =>
      key.startsWith(prefix) && v.is(schema, value) ? [[key.slice(prefix.length), value]] : [],
    );
  const [rules] = all("rules", StoredRules);
  if (!rules) return null;
  const players = all("player/", StoredPlayer);
  const clubs = all("club/", StoredClub)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, { name, kit }]) => {
      return {
        id,
        name,
        kit,
        players: players.flatMap(([auth, it]) => (it.club === id ? { auth, name: it.name } : [])),
      };
    });
  const rulings = all("ruling/", Ruling).map(([, ruling]) => ruling);
  return { ...rules[1], id, clubs, results: resultsOf(matches, rulings, clubs) };
}

export async function readLeagueReport(store: Source, id?: string): Promise<LeagueReport | null> {
  const league = await readLeague(store, id);
  if (!league) return null;
  const { clubs, rounds, results } = league;
  const names = clubs.map(({ name }) => name);
  const clubOf = new Map(clubs.flatMap(({ name, players }) => players.map(({ auth }) => [auth, name])));
  const board = await store.leaderboard({ category: "goals", period: { set: setOf(league.id) }, limit: MOST_SCORERS });
  const scorers = board.map((standing) => ({ ...standing, club: clubOf.get(standing.auth) ?? null }));
  return { ...league, table: tableOf(names, results), fixtures: fixturesOf(names, rounds, results), scorers };
}

async function matchesOf(store: Source, league: string): Promise<StoredMatch[]> {
  const matches: StoredMatch[] = [];
  for (;;) {
    const page = await store.matches(PAGE, { set: setOf(league), before: matches.at(-1)?.id });
    matches.push(...page);
    if (page.length < PAGE) return matches;
  }
}

/** A meeting has one result: a ruling, or else its latest match. Those of a club that has left do not count. */
function resultsOf(matches: readonly StoredMatch[], rulings: readonly LeagueResult[], clubs: Club[]): LeagueResult[] {
  const results = new Map<string, LeagueResult>();
  for (const { notes, score, endedAt: at, id: matchId } of matches.toReversed()) {
    if (!v.is(StoredMeeting, notes?.league)) continue;
    const goals = { homeGoals: score.red, awayGoals: score.blue };
    results.set(meetingKey(notes.league), { ...notes.league, ...goals, kind: "played", at, matchId });
  }
  for (const ruling of rulings) {
    const key = meetingKey(ruling);
    if (ruling.matchId === null || ruling.matchId === results.get(key)?.matchId) results.set(key, ruling);
  }
  const names = new Map(clubs.map(({ id, name }) => [id, name]));
  return [...results.values()]
    .reverse()
    .flatMap((result) => {
      const [home, away] = [names.get(result.home), names.get(result.away)];
      return home && away ? { ...result, home, away } : [];
    })
    .sort((a, b) => b.at - a.at);
}

export const LEAGUE_SHEETS = ["table", "results", "scorers", "fixtures"] as const;
export type LeagueSheet = (typeof LEAGUE_SHEETS)[number];

const csv = <Column extends string>(columns: Column[], rows: Record<NoInfer<Column>, string | number>[]): string =>
  csvHeader(columns) + csvRows(columns, rows);

/** It holds no auth, so it can be published. */
export function leagueCsv({ table, results, scorers, fixtures }: LeagueReport, sheet: LeagueSheet): string {
  switch (sheet) {
    case "table":
      return csv(
        ["rank", "club", "played", "won", "drawn", "lost", "goalsFor", "goalsAgainst", "goalDifference", "points"],
        table,
      );
    case "results":
      return csv(
        ["date", "stage", "leg", "home", "homeGoals", "awayGoals", "away", "kind"],
        results.toReversed().map((it) => {
          return { ...it, date: new Date(it.at).toISOString(), stage: it.isKnockout ? "knockout" : "league" };
        }),
      );
    case "scorers":
      return csv(
        ["rank", "name", "club", "goals"],
        scorers.map((it) => ({ ...it, club: it.club ?? "", goals: it.value })),
      );
    case "fixtures":
      return csv(
        ["matchday", "leg", "home", "away", "state"],
        fixtures.map((it) => ({ ...it, state: it.result?.kind ?? "open" })),
      );
  }
}
