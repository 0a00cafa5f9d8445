// What the panel sees of the league, and can do about it.
import * as v from "valibot";
import { SIDES, sideName } from "../../engine/team.ts";
import { type Actor, type PluginRoom, type Refusal, refuse, wholeBetween } from "../../room/plugin.ts";
import type { Fixture } from "../../stats/league.ts";
import {
  type Club,
  LEAGUE_SHEETS,
  type League,
  type LeagueReport,
  type LeagueSheet,
  LIMITS,
  leagueCsvLines,
  leagueTable,
  openFixtures,
  readScorers,
} from "../../storage/league.ts";
import { type Books, clubCalled, noSuchClub } from "./books.ts";
import type { Stage } from "./league-match.ts";
import { type MatchNight, scoreOf } from "./match-night.ts";
import { messages } from "./messages.ts";
import type { Pairing } from "./rulings.ts";
import { kit, rulesSchema, tidyName } from "./setting.ts";

export interface LeagueView {
  /** When it changes, ask for the league again. */
  revision: string | null;
  isNamedBySettings: boolean;
  running: { score: string; stage: Stage; isPlaying: boolean; notReady: string[] } | null;
}

/** It has only the first of the results and of the scorers. */
export interface ShownLeague extends Omit<LeagueReport, "fixtures"> {
  /** The first of the fixtures that have no result. */
  open: Fixture[];
  /** Matches that can be resumed, each with one of its clubs. */
  interrupted: { score: string; club: string }[];
}

export interface LeagueAnswers {
  league: ShownLeague | null;
  leagueCsv: string;
}

/** In each list. The CSV files have all. */
const MOST_SHOWN = 1000;
const CSV_LINES_IN_A_FRAME = 500;

const pair = {
  leg: v.optional(wholeBetween(1, 99)),
  home: v.string(),
  away: v.string(),
  isKnockout: v.optional(v.boolean(), false),
};
const goals = wholeBetween(0, LIMITS.goals);

export function addRequests(room: PluginRoom, books: Books, night: MatchNight): void {
  function add<const Entries extends v.ObjectEntries>(
    name: string,
    entries: Entries,
    act: (input: v.InferOutput<v.ObjectSchema<Entries, undefined>>, by: Actor) => Promise<Refusal>,
  ): void {
    room.request({ name, input: v.object(entries), run: async (input, by) => refuse(await act(input, by)) });
  }

  const withPair = (
    given: { home: string; away: string; isKnockout: boolean; leg?: number },
    deed: (league: League, pairing: Pairing) => Promise<Refusal>,
  ): Promise<Refusal> =>
    books.act((league) => {
      const [home, away] = [given.home, given.away].map((name) => clubCalled(league, name));
      if (!home || !away) return noSuchClub(league, home ? given.away : given.home);
      return home === away ? messages.sameClub() : deed(league, { ...given, home, away });
    });

  room.view((): LeagueView => {
    const { running } = night;
    return {
      revision: books.revision ?? null,
      isNamedBySettings: books.isNamedBySettings,
      running: running && {
        score: running.scoreText,
        stage: running.progress.stage,
        isPlaying: running.isPlaying,
        notReady: SIDES.flatMap((side) => (running.ready.has(side) ? [] : running.progress.names[sideName(side)])),
      },
    };
  });
  room.request({ name: "league", input: v.unknown(), run: () => shownLeague(room, books, night) });
  room.request({
    name: "leagueCsv",
    input: v.object({ sheet: v.picklist(LEAGUE_SHEETS) }),
    async run({ sheet }) {
      const league = await books.readShared();
      return league ? csvOf(room, league, sheet) : refuse(messages.noLeague());
    },
  });

  add("leagueRules", { name: tidyName, ...rulesSchema }, (rules, by) => books.setRules(by, rules));
  add("leagueAddClub", { name: tidyName, kit }, ({ name, kit }, by) => books.addClub(by, name, kit));
  add("leagueKit", { club: v.string(), kit }, ({ club, kit }, by) => books.setKit(by, club, kit));
  add("leagueRemoveClub", { club: v.string() }, ({ club }, by) => books.removeClub(by, club));
  add("leagueSign", { club: v.string(), auth: v.nullable(v.pipe(v.string(), v.trim())) }, async ({ club, auth }, by) =>
    books.sign(by, club, auth, auth === null ? "" : await nameOf(room, auth)),
  );
  add("leagueRelease", { auth: v.string() }, ({ auth }, by) => books.release(by, auth));
  add("leagueMatch", { ...pair, mayStartShort: v.optional(v.boolean(), false) }, (input, by) =>
    withPair(input, (league, pairing) => night.call(by, league, pairing, input.mayStartShort)),
  );
  add("leagueResume", { club: v.optional(v.string(), "") }, ({ club }, by) => night.resume(by, club));
  add("leagueAbandon", { club: v.optional(v.string(), "") }, ({ club }, by) => night.abandon(by, club));
  const verdict = v.union([v.strictTuple([goals, goals]), v.picklist(["walkover", "clear"])]);
  add("leagueResult", { ...pair, verdict }, (input, by) =>
    withPair(input, (league, pairing) => night.rule(by, league, pairing, input.verdict)),
  );
}

const nameOf = async ({ players, store }: PluginRoom, auth: string): Promise<string> =>
  players.getPlayerByAuth(auth)?.name ?? (await store.player(auth))?.name ?? "";

async function csvOf({ store }: PluginRoom, league: League, sheet: LeagueSheet): Promise<string> {
  const scorers = sheet === "scorers" ? await readScorers(store, league) : [];
  let text = "";
  let count = 0;
  for (const line of leagueCsvLines({ ...league, scorers }, sheet)) {
    text += line;
    // Any call to the store lets the game run. A timer would take a second in a hidden tab.
    if (++count % CSV_LINES_IN_A_FRAME === 0) await store.playerCount();
  }
  return text;
}

async function shownLeague(room: PluginRoom, books: Books, night: MatchNight): Promise<ShownLeague | null> {
  const league = await books.readShared();
  if (!league) return null;
  const table = leagueTable(league);
  const clubs: Club[] = [];
  for (const club of league.clubs) {
    const named = club.players.map(async ({ auth, name }) => ({ auth, name: (await nameOf(room, auth)) || name }));
    clubs.push({ ...club, players: await Promise.all(named) });
  }
  const open = openFixtures(league, MOST_SHOWN).first;
  const scorers = await readScorers(room.store, league);
  const interrupted = await night.interrupted(league);
  return {
    ...league,
    clubs,
    table,
    open,
    results: league.results.slice(0, MOST_SHOWN),
    scorers: scorers.slice(0, MOST_SHOWN),
    interrupted: interrupted.map((it) => ({ score: scoreOf(it), club: it.progress.names.red })),
  };
}
