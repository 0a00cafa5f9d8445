// A large league, and what it costs a room. It runs on Node and in a page alike.
import { FEATURES } from "../../src/features/index.ts";
import { authOf } from "../../src/hosts/simulated/identity.ts";
import { createSimulatedHost } from "../../src/hosts/simulated/simulated-host.ts";
import { makeCommand } from "../../src/room/chat/commands.ts";
import { openRoom } from "../../src/room/open-room.ts";
import { parseSettings } from "../../src/room/settings.ts";
import { surroundingsOf } from "../../src/room/surroundings.ts";
import { fixturesOf } from "../../src/stats/league.ts";
import { LEAGUE_SHEETS, layerKey, STARTED, setOf } from "../../src/storage/league.ts";
import { nthAuth, nthMatch } from "./matches.ts";
import { watched, withHold } from "./stopwatch.ts";

const RUNS = 5;
const CHAT = ["!table", "!fixtures", "!fixtures club 7", "!results", "!scorers", "!result club 1 club 2 2-1"];

/** The clubs are "club 0", "club 1" and so on, and the first fixtures have been played. */
export async function fillLeague(store, { clubs: size, rounds, played, squad }) {
  const clubs = Array.from({ length: size }, (_, place) => `club ${place}`).sort();
  const set = (key, value) => store.setData("league", layerKey("cup", "settings", key), value);
  await store.setData("league", `${STARTED}cup`, 1);
  await set("rules", { name: "Cup", halfMinutes: 7, timeouts: 2, rounds });
  for (const name of clubs) await set(`club/${name}`, { name, kit: null });
  for (let n = 0; n < size * squad; n++) await set(`player/${nthAuth(n)}`, { club: clubs[n % size], name: "" });
  for (const [n, { home, away, leg, isKnockout }] of [...fixturesOf(clubs, rounds)].slice(0, played).entries()) {
    const notes = { league: { home, away, leg, isKnockout } };
    await store.commitMatch({ ...nthMatch(n, size * squad), set: setOf("cup"), notes });
  }
}

/** By command or request: the median of its times, and of its longest holds. */
export async function leagueCosts(store) {
  const host = createSimulatedHost();
  const { room } = await openRoom({
    ...surroundingsOf(globalThis),
    features: FEATURES,
    settings: parseSettings(FEATURES, { owners: [authOf("Owner")], teams: "manual" }),
    HBInit: host.HBInit,
    store,
    clock: host.roomClock,
    log: { ...console, info() {} },
  });
  await host.join("Owner");
  const [owner] = room.players.list;
  // A server's panel gets each answer as JSON.
  const ask = async (name, input) => {
    const answer = await room.request(name, input);
    if ("refusal" in answer) throw new Error(answer.refusal);
    return JSON.stringify(answer);
  };
  const works = [
    ...CHAT.map((line) => [line, () => makeCommand(room, owner, line)]),
    ["panel: the League tab", () => ask("league")],
    ...LEAGUE_SHEETS.map((sheet) => [`panel: ${sheet} as CSV`, () => ask("leagueCsv", { sheet })]),
    ["panel: a new season (one run)", () => ask("leagueRules", { name: "Next" }), 1],
  ];
  const costs = {};
  for (const [name, work, count = RUNS] of works) {
    const runs = [];
    while (runs.length < count) runs.push(await watched(work));
    const median = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[count >> 1];
    costs[name] = withHold({ ms: median("ms"), hold: median("hold") });
  }
  return costs;
}
