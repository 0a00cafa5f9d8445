// The real room on the official host, beside the replays that it keeps.
import { describe, expect, it } from "vitest";
import { pickFrom, seededRandom } from "../../src/engine/random.ts";
import { analyseReplay } from "../../src/replay/index.ts";
import { chasingKeys } from "../support/lockstep.ts";
import { heard, testRoom } from "../support/room.ts";
import { widened } from "../support/runs.ts";
import { smallPitch } from "../support/small-pitch.ts";

/** Everyone chases the ball, now and then one leaves and another comes, and ticks come in batches of any size. */
async function playMatches(settings, people, count, seed) {
  const matches = [];
  let goals = [];
  const notes = {
    name: "notes",
    setup(room) {
      room.on("gameStart", () => (goals = []));
      room.on("goal", (goal) => goals.push(goal));
      room.on("matchReport", ({ record, replays }) => matches.push({ goals, record, replay: replays[0] }));
    },
  };
  const { host, joinAll } = await testRoom({ timeLimit: 1, scoreLimit: 0, ...settings, plugins: [notes] }, { seed });
  const random = seededRandom(seed);
  let guests = await joinAll(...Array.from({ length: people }, (_, place) => `P${place}`));
  for (let turn = 0; matches.length < count; turn++) {
    await host.seconds(pickFrom([0.02, 0.05, 0.1, 0.3], random));
    if (random() < 0.002) {
      pickFrom(guests, random).leave();
      guests = [...guests.filter(({ connected }) => connected), await host.join(`N${turn}`)];
    }
    const ball = host.room.getBallPosition();
    for (const guest of guests) {
      const { position, team } = host.room.getPlayer(guest.id);
      if (!position || random() < 0.3) continue;
      const isBehind = (ball.x - position.x) * (team === 1 ? 1 : -1) > 0;
      guest.press(chasingKeys(position, isBehind ? ball : { x: ball.x + (team === 1 ? -40 : 40), y: ball.y }));
    }
  }
  return matches;
}

/** The room's event names no bot. */
const inWords = ({ team, scorer, assist, isOwnGoal, speed }) =>
  [team, ...[scorer, assist].map((player) => (player?.id > 0 ? player.name : null)), isOwnGoal, speed].join();

const WIDE_GOALS = smallPitch({
  goals: [
    { p0: [-200, -160], p1: [-200, 160], team: "red" },
    { p0: [200, -160], p1: [200, 160], team: "blue" },
  ],
  redSpawnPoints: [],
  blueSpawnPoints: [],
  spawnDistance: 100,
});

describe("a match's replay gives the goals and assists that the room gave", () => {
  it.each([["3v3", { teamSize: 3, stadiums: { 1: WIDE_GOALS } }, 6]])(
    "%s",
    { timeout: widened(120_000) },
    async (_, settings, people) => {
      const matches = await playMatches(settings, people, widened(3), people);
      for (const { goals, replay } of matches) {
        const { games, warnings } = analyseReplay(replay);
        expect([games.length, warnings]).toEqual([1, []]);
        expect(games[0].goals.map(inWords)).toEqual(goals.map(inWords));
      }
      const goals = matches.flatMap((match) => match.goals);
      expect(goals.length).toBeGreaterThan(3);
      expect(goals.some(({ assist }) => assist)).toBe(true);
    },
  );
});

describe("a stadium that an admin loads through the game's menu", () => {
  async function roomOn(load, ...names) {
    const room = await testRoom();
    load(room.host.room);
    await room.host.seconds(0.1);
    const guests = await room.joinAll(...names);
    await room.host.seconds(5);
    await room.kickOff();
    return { ...room, guests };
  }

  it.each([
    ["one of the game's own", (host) => host.setDefaultStadium("Small"), 320],
    ["one from a file", (host) => host.setCustomStadium(smallPitch()), 300],
  ])("%s: a shot that grazes the keeper is the shooter's goal", async (_, load, goalLine) => {
    const { host, guests, until, scores } = await roomOn(load, "Ana", "Bo");
    const [red, blue] = guests.toSorted((a, b) => host.room.getPlayer(a.id).team - host.room.getPlayer(b.id).team);
    host.room.setDiscProperties(0, { x: goalLine - 120, y: 0, xspeed: 0, yspeed: 0 });
    host.room.setPlayerDiscProperties(red.id, { x: goalLine - 147, y: 0 });
    host.room.setPlayerDiscProperties(blue.id, { x: goalLine - 30, y: 24.5 });
    red.press(16);
    await until(() => scores().red === 1);
    await host.seconds(0.1);
    expect(host.room.getPlayerDiscProperties(blue.id).y).toBeGreaterThan(24.5);
    expect(heard(red)).toContain(`Goal by ${red.name}!`);
  });
});
