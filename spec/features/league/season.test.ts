import { expect, test } from "vitest";
import { pickFrom, seededRandom } from "../../../src/engine/random.ts";
import { readLeagueReport } from "../../../src/storage/league.ts";
import { leagueOf, leagueRoom, playersOf } from "../../support/league-room.ts";
import { START_DATE } from "../../support/room.ts";
import { widened } from "../../support/runs.ts";
import { sqlPlace } from "../../support/stores.ts";

const CLUBS = ["Lions", "Wolves", "Bears", "Eagles", "Foxes", "Otters"];
const HALF_SECONDS = 12;

/** Counts what the script does, and never looks at the room. */
class Notebook {
  rows = Object.fromEntries(CLUBS.map((club) => [club, { played: 0, points: 0, goalsFor: 0, goalsAgainst: 0 }]));
  goals = {};
  events = { substitutions: 0, disconnections: 0, ownGoals: 0, reloads: 0 };

  add(club, scored, conceded) {
    const row = this.rows[club];
    row.played++;
    row.points += scored > conceded ? 3 : Number(scored === conceded);
    row.goalsFor += scored;
    row.goalsAgainst += conceded;
  }
}

test.each(Array.from({ length: widened(1) }, (_, seed) => seed + 1))(
  "a season of six clubs, with substitutions, disconnections and reloads, ends as it was counted apart (seed %i)",
  { timeout: 240_000 },
  async (seed) => {
    const [random, place, notebook] = [seededRandom(seed), sqlPlace(), new Notebook()];
    const settings = { league: leagueOf(CLUBS, { halfMinutes: HALF_SECONDS / 60 }) };
    const openRoom = async () =>
      leagueRoom(settings, { store: await place.open(), startDate: START_DATE + notebook.events.reloads * 86_400_000 });
    let t = await openRoom();
    const { open: fixtures } = await t.request("league");
    expect(fixtures).toHaveLength(15);

    for (const [number, { home, away }] of fixtures.entries()) {
      const pair = [home, away];
      const score = { [home]: 0, [away]: 0 };
      const isOn = (name) => t.host.room.getPlayer(t.guests[name].id).team !== 0;
      const onPitch = (club) => playersOf(club).filter(isOn);
      const bothReady = () => t.ready(...pair.map((club) => onPitch(club)[0]));
      await t.enter(...pair.flatMap(playersOf));
      expect(await t.type("Owner", `!match ${home} ${away}`)).toContain("First half");

      for (const half of [1, 2]) {
        await bothReady();
        for (let turn = 0; turn < 3; turn++) {
          const [club, other] = random() < 0.5 ? pair : pair.toReversed();
          const [name, chance] = [pickFrom(onPitch(club), random), random()];
          if (chance < 0.5) {
            await t.goal(name);
            score[club]++;
            notebook.goals[name] = (notebook.goals[name] ?? 0) + 1;
          } else if (chance < 0.6) {
            await t.goal(name, true);
            score[other]++;
            notebook.events.ownGoals++;
          } else if (chance < 0.8) {
            await t.type(name, `!sub ${name} ${playersOf(club).find((it) => !isOn(it))}`);
            expect(isOn(name)).toBe(false);
            notebook.events.substitutions++;
          } else {
            await t.leave(name);
            await t.enter(name);
            notebook.events.disconnections++;
          }
        }
        if (number % 5 === 1 && half === 1 + (number % 2)) {
          // The host dies: nothing is closed, and its clock never moves again.
          await t.request("league");
          notebook.events.reloads++;
          t = await openRoom();
          await t.enter(...pair.flatMap(playersOf));
          expect(await t.type("Owner", "!resume")).toContain(`${home} ${score[home]}–${score[away]} ${away}`);
          await bothReady();
        }
        await t.kickOff();
        await t.whistle();
      }
      notebook.add(home, score[home], score[away]);
      notebook.add(away, score[away], score[home]);
      await expect.poll(async () => (await t.request("league")).results.length, { timeout: 20_000 }).toBe(number + 1);
      for (const name of pair.flatMap(playersOf)) await t.leave(name);
    }

    const { table, scorers, results } = await readLeagueReport(await place.open());
    expect(Math.min(...Object.values(notebook.events))).toBeGreaterThanOrEqual(3);
    expect(Object.fromEntries(table.map((row) => [row.club, row]))).toMatchObject(notebook.rows);
    expect(Object.fromEntries(scorers.map(({ name, value }) => [name, value]))).toEqual(notebook.goals);
    const merit = ({ points, goalsFor, goalsAgainst }) => points * 1e6 + (goalsFor - goalsAgainst) * 1e3 + goalsFor;
    const merits = table.map(({ club }) => merit(notebook.rows[club]));
    expect(merits).toEqual(merits.toSorted((a, b) => b - a));
    for (const { matchId } of results) expect((await t.store.match(matchId)).seconds).toBe(2 * HALF_SECONDS);
    expect(await t.type("Owner", "!table")).toContain(
      `1. ${table[0].club}: ${notebook.rows[table[0].club].points} pts`,
    );
    expect(await t.type("Owner", "!resume")).toContain("no unfinished");
  },
);
