// The real room on the official host, beside the replays that it keeps.
import { describe, expect, it } from "vitest";
import { pickFrom, seededRandom } from "../../src/engine/random.ts";
import { analyseReplay } from "../../src/replay/index.ts";
import { chasingKeys } from "../support/lockstep.ts";
import { heard, testRoom } from "../support/room.ts";
import { widened } from "../support/runs.ts";
import { smallPitch } from "../support/small-pitch.ts";

/**
 * Everyone chases the ball, now and then one leaves and another comes, and ticks come in batches of any size.
 * More matches are played until one has had a goal of the wanted kind.
 */
async function playMatches(settings, people, someGoal) {
  const replays = [];
  const notes = { name: "notes", setup: (room) => room.on("matchReport", (report) => replays.push(...report.replays)) };
  const { host, joinAll } = await testRoom({ teamSize: 3, timeLimit: 1, scoreLimit: 0, ...settings, plugins: [notes] });
  const random = seededRandom(people);
  let guests = await joinAll(...Array.from({ length: people }, (_, place) => `P${place}`));
  const announced = () => heard(guests[0]).match(/(?<=^⚽ )(Own goal|Goal).*(?=!)/gm) ?? [];
  for (let turn = 0, count = widened(2); replays.length < count; turn++) {
    await host.seconds(pickFrom([0.02, 0.05, 0.1, 0.3], random));
    if (random() < 0.002) {
      pickFrom(guests.slice(1), random).leave();
      guests = [...guests.filter(({ connected }) => connected), await host.join(`N${turn}`)];
    }
    const ball = host.room.getBallPosition();
    for (const guest of guests) {
      const { position, team } = host.room.getPlayer(guest.id);
      if (!position || random() < 0.3) continue;
      const isBehind = (ball.x - position.x) * (team === 1 ? 1 : -1) > 0;
      guest.press(chasingKeys(position, isBehind ? ball : { x: ball.x + (team === 1 ? -40 : 40), y: ball.y }));
    }
    if (replays.length === count && count < widened(20) && !announced().some((line) => someGoal.test(line))) count++;
  }
  await host.seconds(0.1);
  return { replays, announced: announced() };
}

function inWords({ scorer, assist, isOwnGoal }) {
  if (!scorer) return "Goal";
  return `${isOwnGoal ? "Own goal" : "Goal"} by ${scorer.name}${assist ? `, assist by ${assist.name}` : ""}`;
}

const withGoalsOf = (size) =>
  smallPitch({
    goals: [
      { p0: [-200, -size], p1: [-200, size], team: "red" },
      { p0: [200, -size], p1: [200, size], team: "blue" },
    ],
    redSpawnPoints: [],
    blueSpawnPoints: [],
    spawnDistance: 100,
  });

describe("a match's replay gives the goals and assists that the room announced", () => {
  it.each([
    ["3v3", {}, 6, /assist by/],
    ["with a bot and power shots", { powerShot: true }, 3, /by Bot/],
    ["in Real Soccer", { mode: "realSoccer", offside: true, pitchLines: { width: 200, height: 135 } }, 6, /Goal by/],
  ])("%s", { timeout: widened(120_000) }, async (_, settings, people, someGoal) => {
    const { replays, announced } = await playMatches(
      { ...settings, stadiums: { 1: withGoalsOf(settings.pitchLines ? 125 : 160) } },
      people,
      someGoal,
    );
    const reports = replays.map((replay) => analyseReplay(replay));
    expect(reports.flatMap(({ warnings }) => warnings)).toEqual([]);
    expect(reports.flatMap(({ games }) => games.flatMap(({ goals }) => goals.map(inWords)))).toEqual(announced);
    expect(announced).toContainEqual(expect.stringMatching(someGoal));
  });
});

it("a match that a plugin ends at a goal has that goal in its replay", async () => {
  const replays = [];
  const suddenDeath = {
    name: "suddenDeath",
    setup(room) {
      room.on("goal", () => room.match.end());
      room.on("matchReport", (report) => replays.push(...report.replays));
    },
  };
  const { host, joinAll, kickOff, until } = await testRoom({ teamSize: 1, plugins: [suddenDeath] });
  await joinAll("Ana", "Bo");
  await kickOff();
  host.room.setDiscProperties(0, { x: 360, y: 0, xspeed: 2 });
  await until(() => replays.length > 0);
  expect(analyseReplay(replays[0])).toMatchObject({ warnings: [], games: [{ goals: [{ team: 1 }] }] });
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

  it("gives a lone player his bot, and stays what it was", async () => {
    const { room, until, scores } = await roomOn((host) => host.setCustomStadium(smallPitch()), "Ana");
    await until(() => scores().blue > 0, 60);
    const { bots, field } = room.scheduler.game;
    expect([bots.length, field.stadium.name]).toEqual([1, "Small pitch"]);
  });
});
