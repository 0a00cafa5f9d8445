// Every disc's numbers equal the official host's, bit for bit, on every tick.
import fc from "fast-check";
import JSON5 from "json5";
import { describe, expect, it } from "vitest";
import { DEFAULT_STADIUM_NAMES, defaultStadium, Game, parseStadium } from "../../../src/engine/index.ts";
import { areSame, compareHosts, countOf, discNumbers, playOn, throwDisc } from "../../support/lockstep.ts";
import { officialHost } from "../../support/official-host/index.ts";
import { playRally } from "../../support/official-host/rally.ts";
import { widened } from "../../support/runs.ts";
import { hasShared } from "../../support/shared.ts";
import { sharedFiles } from "../../support/shared-files.ts";
import { discChanges, stadiumFile } from "../../support/stadium-arbitrary.ts";

function endless(room) {
  room.setScoreLimit(0);
  room.setTimeLimit(0);
}

function playIn(stadium, load, turns) {
  return compareHosts({
    seed: stadium.segments.length,
    teams: [1, 2, 1, 2, 2, 1],
    turns,
    prepare({ room }) {
      endless(room);
      load(room);
    },
    turn(scene, count) {
      playOn(scene);
      if (count % 10 === 9) throwDisc(scene, stadium);
    },
  });
}

describe("the default stadiums", () => {
  it.each(DEFAULT_STADIUM_NAMES)("%s", async (name) => {
    const load = (room) => room.setDefaultStadium(name);
    const { alike, difference } = await playIn(defaultStadium(name), load, widened(1000));
    expect(difference).toBeNull();
    expect(countOf(alike, "tick")).toBeGreaterThanOrEqual(2999);
    expect(countOf(alike, "onPlayerBallKick")).toBeGreaterThan(0);
  });
});

describe("generated stadiums", () => {
  it("with discs edited in mid-game", { timeout: widened(120_000) }, async () => {
    const edits = fc.array(fc.tuple(fc.nat(), discChanges), { minLength: 1, maxLength: 6 });
    const teams = fc.array(fc.constantFrom(1, 2), { minLength: 1, maxLength: 5 });
    const rateLimit = fc.tuple(fc.nat(8), fc.nat(30), fc.nat(3));
    const [runs, turns] = [widened(120), 120];
    let ticks = 0;
    const property = fc.asyncProperty(stadiumFile, teams, edits, rateLimit, async (file, teams, edits, rateLimit) => {
      const { alike, difference } = await compareHosts({
        seed: edits[0][0],
        teams,
        turns,
        prepare({ room }) {
          endless(room);
          room.setKickRateLimit(...rateLimit);
          room.setCustomStadium(JSON5.stringify(file));
        },
        turn(scene, count) {
          playOn(scene);
          const edit = count % 20 === 10 && edits[(count - 10) / 20];
          if (edit) scene.room.setDiscProperties(edit[0] % scene.room.getDiscCount(), edit[1]);
        },
      });
      ticks += alike.filter(([name, numbers]) => name === "tick" && !numbers.includes(NaN)).length;
      expect(difference).toBeNull();
    });
    await fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });
    expect(ticks).toBeGreaterThan(0.8 * runs * turns * 3);
  });
});

describe.skipIf(!hasShared)("community stadiums", () => {
  it.for(sharedFiles("stadiums", ".hbs"))("$name", async ({ text }) => {
    const { difference } = await playIn(parseStadium(text), (room) => room.setCustomStadium(text), widened(120));
    expect(difference).toBeNull();
  });
});

describe.skipIf(!hasShared)("rallies that people played", () => {
  it.for(sharedFiles("rallies", ".json"))("$name", async ({ text }) => {
    const { stadium, rallies } = JSON.parse(text);
    for (const recorded of rallies) {
      // The rig's presses for tick 0 land just before it starts the game, which lets go of all keys.
      const presses = recorded.presses.filter(([tick]) => tick > 0 || recorded.kickoff === 2);
      const rally = { ...recorded, presses };
      const host = await officialHost();
      host.HBInit({ noPlayer: true, maxPlayers: 30 });
      const game = new Game(parseStadium(stadium), rally);
      const seen = { kicks: [], goalFor: null, wrongTicks: 0 };
      let nextPress = 0;
      await playRally(host, stadium, rally, (tick, room) => {
        for (; rally.presses[nextPress]?.[0] === tick; nextPress++) game.press(...rally.presses[nextPress].slice(1));
        game.listener.onKick = (seat) => seen.kicks.push([tick, seat]);
        game.listener.onGoal = (side) => Object.assign(seen, { goalFor: side });
        game.step();
        const ours = discNumbers(game.discCount, (index) => game.disc(index));
        if (!areSame(ours, discNumbers(room.getDiscCount(), room.getDiscProperties))) seen.wrongTicks++;
      });
      expect(seen).toEqual({ kicks: rally.kicks, goalFor: rally.goalFor, wrongTicks: 0 });
    }
  });
});
