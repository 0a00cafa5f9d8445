import { describe, expect, test } from "vitest";
import { Bot, LEVELS } from "../../../src/agents/index.ts";
import { pickFrom, seededRandom } from "../../../src/engine/random.ts";
import { restartSide } from "../../../src/engine/stadium/lines.ts";
import { analyseReplay } from "../../../src/replay/index.ts";
import { Key } from "../../support/official-host/index.ts";
import { openPitch } from "../../support/open-pitch.ts";
import { realSoccerMatch } from "../../support/real-soccer-room.ts";
import { BLUE, heard, RED, testRoom } from "../../support/room.ts";
import { widened } from "../../support/runs.ts";
import { hasShared } from "../../support/shared.ts";
import { sharedFiles } from "../../support/shared-files.ts";
import { hostReportingContacts } from "../../support/true-touches.ts";

const OUT = { x: 300, y: 595, yspeed: 3 };

async function scoreFor(side, { putBall, host }) {
  const forwards = side === RED ? 1 : -1;
  putBall({ x: forwards * 1155, y: 0, xspeed: forwards * 3 });
  await host.seconds(0.2);
}

async function savedMatch({ host, store }) {
  await host.seconds(1);
  const [match] = await store.matches(1);
  return match;
}

describe("the clock", () => {
  test.each([
    [0, 60, null],
    [1, 60, null],
    [2, 90, "0:30"],
  ])("with %i throw-ins that nobody takes, a minute's match lasts %i s", async (throwIns, seconds, told) => {
    const match = await realSoccerMatch({ timeLimit: 1 });
    await scoreFor(RED, match);
    await match.kickOff();
    for (let count = 0; count < throwIns; count++) {
      await match.playOut(match.reds[0], OUT);
      await match.host.seconds(16);
    }
    await match.until(() => match.scores() === null, 100);
    const saved = await savedMatch(match);
    expect(saved).toMatchObject({ sport: "football", stadium: "Real Soccer", winner: RED, rated: true });
    expect(saved.seconds).toBeCloseTo(seconds, 0);
    expect(/Added time: (.*)/.exec(heard(match.guests[0]))?.[1] ?? null).toBe(told);
  });

  test("the final whistle in the middle of a restart leaves nothing for the next match", async () => {
    const match = await realSoccerMatch({ timeLimit: 1 });
    const look = () => match.discs().map(({ radius, color, cMask, cGroup }) => [radius, color, cMask, cGroup]);
    const before = look();
    await scoreFor(RED, match);
    await match.kickOff();
    await match.until(() => match.scores().time > 57, 60);
    await match.playOut(match.reds[0], OUT);
    await match.until(() => match.scores() === null, 5);
    await match.started();
    await match.host.seconds(1);
    expect(look()).toEqual(before);
  });

  test("football gets its stadium and the host's time limit back", async () => {
    const { say, guests, scores, room } = await realSoccerMatch({ timeLimit: 7 });
    await say(guests[0], "!mode football");
    expect([room.fields.loadedName, scores().timeLimit]).toEqual(["Classic", 420]);
    await say(guests[0], "!mode realSoccer");
    expect(room.fields.loadedName).toBe("Real Soccer");
  });
});

test("a ball that is out is no pass and nobody's possession", async () => {
  const match = await realSoccerMatch({ scoreLimit: 1 });
  const { host, reds, blues, put, putBall, ball } = match;
  await match.playOut(reds[0], OUT);
  // Blue lets the throw-in pass to red, whose other player takes it to the goal.
  await match.until(() => match.restarts.length === 2);
  await host.seconds(1);
  await match.kick(reds[1], { x: 300, y: 0 });
  await host.seconds(0.3);
  put(blues[0], { x: ball().x, y: ball().y - 40 });
  await host.seconds(2);
  putBall({ x: -1155, y: 0, xspeed: -3 });
  await match.until(() => match.scores() === null);
  const { lines, redPossession } = await savedMatch(match);
  expect(lines.filter(({ earned }) => earned.passes > 0)).toEqual([]);
  expect(redPossession).toBeLessThan(0.35);
});

describe("an admin's stadium", () => {
  const real = sharedFiles("stadiums", ".hbs").filter(({ name }) => /rs5|real-soccer/.test(name));
  const cases = [
    ["with lines of its own", { stadiums: openPitch() }, 800, 400],
    [
      "with lines that he gives",
      { stadiums: openPitch({ bg: {} }), pitchLines: { width: "800", height: 350 } },
      800,
      350,
    ],
    ...real.map(({ name, text }) => [name, { stadiums: text }, 1150, 600]),
  ];

  test.skipIf(!hasShared)("includes two real files", () => expect(real).toHaveLength(2));

  test.each(cases)("is refereed: %s", async (_, settings, width, height) => {
    const match = await realSoccerMatch(settings);
    const fixtures = () => match.discs().filter(({ invMass, radius }) => invMass === 0 && radius > 0);
    const before = fixtures();
    for (const way of [
      { x: 100, y: height, yspeed: 3 },
      { x: width, y: 250, xspeed: 3 },
      { x: -width, y: -250, xspeed: -3 },
    ]) {
      await match.playOut(match.reds[0], way);
      await match.host.seconds(1);
      await match.kick(match.blues[0], { x: 0, y: 0 });
      await match.host.seconds(0.5);
      expect(Math.hypot(match.ball().xspeed, match.ball().yspeed)).toBeGreaterThan(2);
    }
    expect(match.restarts).toMatchObject(["throwIn", "goalKick", "corner"].map((kind) => ({ kind, team: BLUE })));
    expect(fixtures()).toEqual(before);
  });

  test("is refereed when he loads it in the game's menu", async () => {
    const match = await realSoccerMatch();
    match.guests[0].stopGame();
    await match.host.seconds(1);
    match.host.room.setCustomStadium(openPitch());
    await match.kickOff();
    await match.playOut(match.guests[0], { x: 100, y: 400, yspeed: 3 });
    expect(match.restarts).toMatchObject([{ kind: "throwIn", x: 100, y: 420 }]);
  });

  test.each([
    ["!map big", /not on "Big". Its lines are walls/],
    ["!map park", /not on "Park". Its lines cannot be read from the file: give them in the pitchLines/],
  ])("is replaced by ours after %s, and he is told why", async (line, why) => {
    const { say, guests, room } = await realSoccerMatch({ maps: { Park: openPitch({ bg: {} }) } });
    expect(heard(guests[0])).not.toMatch(/not on "/);
    expect(await say(guests[0], line)).toMatch(why);
    expect(heard(guests[1])).not.toMatch(why);
    expect(room.fields.loadedName).toBe("Real Soccer");
  });
});

describe("the room's bots", () => {
  test.each([
    ["in practice", ["Ann"], { teamSize: 3 }],
    ["for the odd player", ["Ann", "Bob", "Cat"], { teamSize: 3 }],
  ])("keep off the other side's throw-in and then take their own, %s", async (_, names, settings) => {
    const restarts = [];
    const plugins = [{ name: "listener", setup: (room) => room.on("restart", (it) => restarts.push(it)) }];
    const { host, room, joinAll, kickOff, until } = await testRoom({ mode: "realSoccer", plugins, ...settings });
    await joinAll(...names);
    await host.seconds(5);
    await kickOff();
    const [bot] = room.scheduler.game.bots;
    const ball = () => host.room.getDiscProperties(0);
    const x = bot.side === RED ? 100 : -100;
    host.room.setDiscProperties(0, { x, y: 605, yspeed: 3 });
    host.room.setDiscProperties(bot.disc, { x, y: 540 });
    await until(() => restarts.length === 2);
    expect(restarts.map(({ team }) => team === bot.side)).toEqual([false, true]);
    await host.seconds(0.1);
    await until(() => ball().y < 500, 6.9);
    expect(restarts).toHaveLength(2);
  });
});

const arrowFor = (share, less, more) => (Math.abs(share) < 0.3 ? 0 : share < 0 ? less : more);

/** A whole match of guests whose keys are pressed by bots. They cannot aim a kick, so the ball is often out. */
async function botMatch(seed) {
  const random = seededRandom(seed);
  const teamSize = 1 + (seed % 11);
  const settings = { teamSize, maxPlayers: 22, timeLimit: 1, scoreLimit: 3, offside: seed % 2 === 0 };
  let lastTouch = null;
  const host = await hostReportingContacts((id) => {
    lastTouch = host.room.getPlayer(id).team;
  });
  const match = await realSoccerMatch(settings, { host });
  const { room, guests } = match;
  const calls = [];
  await match.touchline.use({
    name: "judge",
    setup(room) {
      room.host.onPlayerBallKick = ({ team }) => {
        lastTouch = team;
      };
      room.on("restart", ({ kind, team }) => {
        const passesOver = restartSide(match.ball()) !== null;
        if (!passesOver) calls.push({ kind, team, lastTouch });
      });
    },
  });
  const { game } = room.scheduler;
  const seats = guests.map((guest) => {
    const side = host.room.getPlayer(guest.id).team;
    return { guest, side, bot: new Bot(game.field.stadium, side, pickFrom(LEVELS, random), random), keys: 0 };
  });
  const updates = [];
  while (!game.isOver && updates.length < 6000) {
    const players = seats.map(({ guest, side }) => ({ id: guest.id, side, disc: match.at(guest) }));
    const ball = match.ball();
    for (const [place, seat] of seats.entries()) {
      const pitch = { self: players[place].disc, ball, players: players.toSpliced(place, 1) };
      const { x, y, kick } = seat.bot.play(pitch, 6, game.phase === "kickOff" ? game.kickingOff : null);
      const kickKey = kick && !(seat.keys & Key.kick) ? Key.kick : 0;
      const keys = arrowFor(x, Key.left, Key.right) | arrowFor(y, Key.up, Key.down) | kickKey;
      if (keys !== seat.keys) seat.guest.press(keys);
      seat.keys = keys;
    }
    await host.seconds(0.1);
    updates.push(guests[0].discUpdates);
  }
  const busiestSecond = Math.max(...updates.slice(10).map((count, place) => count - updates[place]));
  return { ...match, saved: await savedMatch(match), busiestSecond, calls };
}

const STATS = ["goals", "assists", "ownGoals", "shots", "saves", "passes", "interceptions"];
const statsOf = (counts) => STATS.map((stat) => counts[stat] ?? 0);

test.each(Array.from({ length: widened(2) }, (_, seed) => seed + 1))(
  "bot match %i ends by itself, and its replay is judged as the room judged it",
  { timeout: 120_000 },
  async (seed) => {
    const { saved, store, busiestSecond, calls } = await botMatch(seed);
    expect(saved).toMatchObject({ sport: "football", forfeit: false });
    expect(calls.filter(({ kind, team, lastTouch }) => kind !== "freeKick" && team === lastTouch)).toEqual([]);
    expect(busiestSecond).toBeLessThanOrEqual(20);

    const [replayed] = analyseReplay(await store.replay(saved.id)).games;
    const { red, blue } = replayed.possession;
    expect(replayed.score).toEqual(saved.score);
    expect(red / (red + blue)).toBeCloseTo(saved.redPossession, 2);
    expect(Object.fromEntries(replayed.players.map((player) => [player.name, statsOf(player)]))).toEqual(
      Object.fromEntries(saved.lines.map(({ name, earned }) => [name, statsOf(earned)])),
    );
  },
);
