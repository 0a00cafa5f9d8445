import { describe, expect, test } from "vitest";
import { analyseReplay } from "../../../src/replay/index.ts";
import { calledMatch, leagueOf, leagueRoom, playersOf } from "../../support/league-room.ts";
import { authOf } from "../../support/official-host/index.ts";
import { BLUE, heard, RED, START_DATE } from "../../support/room.ts";
import { browserPlace } from "../../support/stores.ts";

const LONG = { league: leagueOf(["Lions", "Wolves", "Bears"], { halfMinutes: 7, timeouts: 1 }) };
const lineOf = (match, name) => match.lines.find((line) => line.name === name);

async function playing(settings = LONG) {
  const t = await calledMatch(settings);
  await t.ready("Li1", "Wo1");
  return t;
}

/** The other three stand in their corners, so that `keeper` is nearest his goal. */
function standInGoal({ host, guests }, keeper) {
  const { id, team } = host.room.getPlayer(guests[keeper].id);
  host.room.setPlayerDiscProperties(id, { x: team === RED ? -340 : 340, y: 100 });
}

/** Kicks the ball into the goal that he attacks, from 200 units away and 20 to his right. */
async function shoot(t, name) {
  await t.kickOff();
  const { host, guests, scores } = t;
  const { id, team } = host.room.getPlayer(guests[name].id);
  const [way, goals] = [team === RED ? 1 : -1, () => scores().red + scores().blue];
  const before = goals();
  for (const other of host.room.getPlayerList()) {
    if (other.team && other.id !== id) host.room.setPlayerDiscProperties(other.id, { y: 100 });
  }
  host.room.setDiscProperties(0, { x: 170 * way, y: 20 * way, xspeed: 0, yspeed: 0 });
  host.room.setPlayerDiscProperties(id, { x: 143 * way, y: 20 * way, xspeed: 0, yspeed: 0 });
  guests[name].press(16);
  await t.until(() => goals() > before);
  guests[name].press(0);
}

describe("a match", () => {
  test("has one record, report and score over two halves, with all credit right across the change of ends", async () => {
    const t = await calledMatch({ scoreLimit: 1, timeLimit: 2 });
    expect(t.teams()).toMatchObject({ red: ["Li1", "Li2"], blue: ["Wo1", "Wo2"] });
    await t.type("Li1", "!ready");
    await t.type("Li2", "!ready");
    await t.host.seconds(20);
    expect(t.scores()).toBe(null);

    await t.ready("Wo3");
    await shoot(t, "Li1");
    await t.kickOff();
    for (const keeper of ["Li2", "Wo2"]) standInGoal(t, keeper);
    await t.whistle();
    await t.host.seconds(20);
    expect([t.teams().red, t.teams().blue, t.scores()]).toEqual([["Wo1", "Wo2"], ["Li1", "Li2"], null]);

    await t.ready("Li1", "Wo1");
    await shoot(t, "Li1");
    await t.goal("Wo1", true);
    await t.kickOff();
    for (const keeper of ["Li2", "Wo2"]) standInGoal(t, keeper);
    await t.whistle();
    await t.host.seconds(1);

    const [match, ...others] = await t.store.matches(5);
    expect(others).toEqual([]);
    expect(match).toMatchObject({ score: { red: 3, blue: 0 }, winner: RED, rated: false, seconds: 30 });
    expect(match.periods.map(({ score }) => score)).toEqual([
      { red: 1, blue: 0 },
      { red: 2, blue: 0 },
    ]);
    expect(lineOf(match, "Li1")).toMatchObject({ side: RED, result: "win", earned: { goals: 2, playtime: 30 } });
    expect(lineOf(match, "Wo1")).toMatchObject({ side: BLUE, result: "loss", earned: { ownGoals: 1 } });
    expect(match.lines.flatMap(({ name, earned }) => (earned.cleanSheets ? name : []))).toEqual(["Li2"]);
    expect(match.shots.map(({ name, side, x, y }) => [name, side, Math.round(x / 10), Math.round(y)])).toEqual([
      ["Li1", RED, 17, 20],
      ["Li1", RED, 17, 20],
    ]);
    const said = heard(t.guests.Owner);
    expect(said.match(/🏁.*/g)).toEqual(["🏁 Lions wins: Lions 3–0 Wolves (0:30)"]);
    expect(said).toMatch(/Lions: Li1, Li2 · \w+: Li2\nWolves: Wo1, Wo2 · \w+: Wo2/);
    const halves = await Promise.all([0, 1].map(async (half) => analyseReplay(await t.store.replay(match.id, half))));
    expect(halves.map(({ games }) => games[0].score)).toEqual([
      { red: 1, blue: 0 },
      { red: 0, blue: 2 },
    ]);

    await t.started();
    expect(t.scores()).toMatchObject({ scoreLimit: 1, timeLimit: 120 });
    expect([t.room.scheduler.match.isRated, t.teams().spec.includes("Owner")]).toEqual([true, false]);
  });

  test("may end level, but a knockout goes to a golden goal and stays out of the table", async () => {
    const t = await calledMatch({ teams: "manual" });
    for (const words of ["knockout", null]) {
      for (let half = 0; half < 2; half++) {
        await t.ready("Li1", "Wo1");
        await t.whistle();
      }
      if (words) await t.type("Owner", `!match wolves vs LIONS ${words}`);
    }
    expect(heard(t.guests.Owner)).toContain("Level at full time");
    await t.ready("Li1", "Wo1");
    await t.host.seconds(40);
    await t.goal("Li2");
    await t.whistle();
    expect(await t.type("Li1", "!results")).toContain("Wolves 0–1 Lions · knockout\nLions 0–0 Wolves");
    expect(await t.type("Li1", "!table")).toContain("1. Lions: 1 pts · P1 W0 D1 L0 · 0–0 (+0)\n1. Wolves: 1 pts");
    expect(await t.type("Li1", "!scorers")).toContain("1. Li2 (Lions) 1");
  });

  test("is played as Real Soccer, with added time in each half", async () => {
    const t = await calledMatch({ mode: "realSoccer", league: leagueOf(["Lions", "Wolves"], { halfMinutes: 0.75 }) });
    for (let half = 0; half < 2; half++) {
      await t.ready("Li1", "Wo1");
      for (let throwIn = 0; throwIn < 2 - half; throwIn++) {
        t.host.room.setDiscProperties(0, { x: 0, y: 590, xspeed: 0, yspeed: 3 });
        await t.host.seconds(17);
      }
      await t.whistle(90);
    }
    await t.host.seconds(1);
    const [match] = await t.store.matches(1);
    const added = heard(t.guests.Owner).match(/(?<=dded time.*)\d:\d\d/g);
    expect(match.stadium).toBe("Real Soccer");
    expect(added.length).toBeGreaterThan(0);
    expect(match.seconds).toBe(added.reduce((sum, time) => sum + 60 * time[0] + +time.slice(2), 90));
  });

  test("dresses each club in its kit at both ends", async () => {
    const league = leagueOf(["Lions", "Wolves"]);
    league.clubs.Lions.kit = "/colors red 60 FFFFFF FFCC00";
    const t = await leagueRoom({ league, drawKits: "off" });
    const worn = {};
    t.room.host.setTeamColors = (team, _angle, _text, colors) => Object.assign(worn, { [team]: colors[0] });
    await t.enter("Li1", "Li2", "Wo1", "Wo2");
    await t.type("Owner", "!match Lions Wolves");
    expect([worn[RED] === 0xffcc00, worn[BLUE] === 0xffcc00]).toEqual([true, false]);
    await t.ready("Li1", "Wo1");
    await t.whistle();
    expect([worn[RED] === 0xffcc00, worn[BLUE] === 0xffcc00]).toEqual([false, true]);
    await t.type("Owner", "!abandon");
    expect(Object.values(worn)).not.toContain(0xffcc00);
  });

  test("goes on from where it was after the referee's Stop, and his Start needs no !ready", async () => {
    const t = await playing({});
    await t.goal("Wo1");
    await t.kickOff();
    await t.host.seconds(5);
    t.guests.Owner.stopGame();
    expect(await t.type("Owner", "!rr")).toContain("cannot be started again");
    expect(await t.type("Owner", "!swap")).toContain("cannot be started again");
    expect(t.teams().red).toEqual(["Li1", "Li2"]);
    for (let game = 0; game < 2; game++) {
      t.guests.Owner.startGame();
      await t.kickOff();
      await t.whistle();
    }
    await t.host.seconds(1);
    expect(await t.store.matches(5)).toMatchObject([{ score: { red: 0, blue: 1 }, seconds: 30 }]);
  });

  test("that is abandoned counts for nothing, unless staff of the losing club do it", async () => {
    const t = await playing({ ...LONG, teams: "manual" });
    await t.type("Owner", "!role Li1 moderator");
    await t.goal("Wo1");
    expect(await t.type("Owner", "!abandon")).toContain("counts for nothing");
    expect([await t.store.matches(5), await t.type("Owner", "!resume")]).toEqual([
      [],
      expect.stringContaining("no unfinished"),
    ]);
    await t.type("Owner", "!match Lions Wolves");
    await t.ready("Li1", "Wo1");
    await t.goal("Wo1");
    await t.type("Li1", "!abandon");
    expect(await t.type("Li1", "!results")).toContain("Lions 0–1 Wolves");
  });
});

describe("timeouts", () => {
  test("last a minute, or until both clubs are ready, and a club has only so many", async () => {
    const t = await playing();
    expect(await t.type("Owner", "!timeout")).toContain("for the players of Lions and Wolves");
    await t.type("Li3", "!timeout");
    expect(await t.type("Wo1", "!timeout")).toContain("stopped already");
    await t.host.seconds(50);
    expect(await t.isClockRunning()).toBe(false);
    await t.host.seconds(6);
    expect(await t.isClockRunning()).toBe(true);
    expect(await t.type("Li1", "!timeout")).toContain("no timeouts left");
    await t.type("Wo1", "!timeout");
    await t.type("Wo1", "!ready");
    expect(await t.isClockRunning()).toBe(false);
    await t.type("Li1", "!ready");
    expect(await t.isClockRunning()).toBe(true);
  });

  test("the referee's own pause is never ended for him", async () => {
    const t = await playing();
    t.guests.Owner.pauseGame(true);
    await t.host.seconds(1);
    await t.leave("Li1");
    await t.host.seconds(200);
    expect(await t.isClockRunning()).toBe(false);
  });
});

describe("seats", () => {
  const placeOf = ({ host, guests }, name) => host.room.getPlayer(guests[name].id).position;

  test("a substitute starts where the other went off, by !sub or by dragging", async () => {
    const t = await playing();
    t.host.room.setPlayerDiscProperties(t.guests.Li2.id, { x: 300, y: 100 });
    expect(await t.type("Wo1", "!sub Li2 Li3")).toContain("Li2 is not a player of Wolves");
    expect(await t.type("Li1", "!sub Li3 Li2")).toContain("Li3 is not on the pitch");
    expect(await t.type("Li1", "!sub Li2 Owner")).toContain("Owner is not a player of Lions");
    expect(await t.type("Li1", "!sub Li2 Nobody")).toContain("Nobody");
    expect(await t.type("Li1", "!sub Li3")).toContain("too many");
    await t.type("Li1", "!sub li2 @Li3");
    expect(placeOf(t, "Li3")).toEqual({ x: 300, y: 100 });
    await t.drag("Li3", 0);
    await t.host.seconds(20);
    expect(t.teams().red).toEqual(["Li1"]);
    await t.drag("Li2", RED);
    expect(placeOf(t, "Li2")).toEqual({ x: 300, y: 100 });
    await t.drag("Li2", 0);
    await t.drag("Li2", RED);
    expect(placeOf(t, "Li2")).toEqual({ x: 300, y: 100 });
  });

  test("a stranger, an opponent or one too many is dragged back, with the cause", async () => {
    const t = await playing();
    await t.enter("Be1");
    expect(await t.drag("Li3", RED)).toContain("too many: Lions has 2");
    await t.drag("Li2", 0);
    expect(await t.drag("Be1", RED)).toContain("Be1 is not a player of Lions");
    expect(await t.drag("Wo1", RED)).toContain("Wo1 is not a player of Lions");
    expect(await t.type("Owner", "!move Be1 red")).toContain("not a player of Lions");
    expect([t.teams().red, t.teams().blue]).toEqual([["Li1"], ["Wo1", "Wo2"]]);
  });

  test("a club that is short is not ready, and a player signed meanwhile can come on", async () => {
    const t = await calledMatch();
    await t.type("Li1", "!ready");
    await t.drag("Li2", 0);
    await t.type("Wo1", "!ready");
    expect(await t.type("Li1", "!ready")).toContain("too few players on the pitch: 1 of 2");
    await t.enter("New");
    expect(await t.request("leagueSign", { club: "Lions", auth: authOf("New") })).toBe(null);
    expect(await t.type("Li1", "!sub New")).toContain("New comes on");
    expect(t.scores()).toBe(null);
    await t.ready("Li1");
    expect(t.teams().red).toEqual(["Li1", "New"]);
  });

  test("a disconnection pauses play until he is back, but only once", async () => {
    const t = await playing();
    await t.leave("Li1");
    await t.host.seconds(30);
    expect(await t.isClockRunning()).toBe(false);
    await t.enter("Li1");
    expect([await t.isClockRunning(), t.teams().red]).toEqual([true, ["Li1", "Li2"]]);
    await t.leave("Li1");
    expect([await t.isClockRunning(), t.teams().red]).toEqual([true, ["Li2", "Li3"]]);
  });

  test("the wait ends with a !sub, or after a minute, and a bench player's leaving pauses nothing", async () => {
    const t = await playing();
    await t.leave("Li1");
    await t.type("Li2", "!sub Li1 Li3");
    expect([await t.isClockRunning(), t.teams().red]).toEqual([true, ["Li2", "Li3"]]);
    await t.enter("Li1");
    await t.leave("Li1");
    expect(await t.isClockRunning()).toBe(true);
    await t.leave("Wo1");
    await t.host.seconds(55);
    expect(await t.isClockRunning()).toBe(false);
    await t.host.seconds(3);
    expect([await t.isClockRunning(), t.teams().blue]).toEqual([true, ["Wo2", "Wo3"]]);
  });

  test("with a club gone play stops, and with both gone the match is kept for !resume", async () => {
    const t = await playing();
    await t.goal("Li1");
    for (const name of playersOf("Wolves")) await t.leave(name);
    await t.whistle(65);
    for (const name of playersOf("Lions")) await t.leave(name);
    await t.host.seconds(610);
    expect(t.teams().red).toEqual(["Owner"]);
    expect(await t.type("Owner", "!resume")).toContain("goes on: Lions 1–0 Wolves");
  });
});

describe("a call is refused", () => {
  test.each([
    ["!match Lions Tigers", "no club called Tigers. The clubs are Bears, Lions, Wolves."],
    ["!match Tigers Lions", "no club called Tigers"],
    ["!match Lions lions", "two different clubs"],
    ["!match Lions Wolves tomorrow", "!match <club> <club>"],
    ["!match Lions", "!match <club> <club>"],
    ["!match Lions Wolves", "Wolves has too few players in the room: 1 of 2"],
    ["!match Lions Bears short", "Bears has too few players in the room: 0 of 2"],
    ["!ready", "No league match"],
  ])("%s", async (line, cause) => {
    const t = await leagueRoom({ teams: "manual" });
    await t.enter("Li1", "Li2", "Wo1");
    expect(await t.type("Owner", line)).toContain(cause);
    expect(t.room.scheduler.match).toBe(null);
  });

  test("for too few players, unless it says short", async () => {
    const t = await leagueRoom();
    await t.enter("Li1", "Li2", "Wo1");
    await t.type("Owner", "!match Lions Wolves short");
    await t.ready("Li1", "Wo1");
    expect(t.teams()).toEqual({ red: ["Li1", "Li2"], blue: ["Wo1"], spec: ["Owner"] });
  });

  test("while a league match or a match with something at stake is running, which goes on", async () => {
    const t = await leagueRoom();
    await t.enter("Li1", "Li2", "Wo1", "Wo2");
    await t.goal("Li1");
    expect(await t.type("Owner", "!match Lions Wolves")).toContain("A match is running");
    expect(t.scores().red + t.scores().blue).toBe(1);
    await t.type("Owner", "!rr");
    await t.type("Owner", "!match Lions Wolves");
    await t.ready("Li1", "Wo1");
    await t.goal("Li1");
    for (const line of ["!match Wolves Lions", "!resume", "!walkover Wolves Lions"]) {
      expect(await t.type("Owner", line)).toContain("A league match is running: Lions 1–0 Wolves");
    }
  });
});

describe("after the host's death", () => {
  test("!resume takes the match up at its score, clock, ends, timeouts, size and stadium", async () => {
    const league = leagueOf(["Lions", "Wolves", "Bears"], { halfMinutes: 0.5, timeouts: 1 });
    const page = browserPlace();
    const first = await leagueRoom({ league, teamSize: 3, teams: "manual" }, { store: await page.open() });
    await first.enter(...playersOf("Lions"), ...playersOf("Wolves"));
    for (const line of ["!size 2", "!map Easy", "!match Lions Wolves"]) await first.type("Owner", line);
    await first.ready("Li1", "Wo1");
    await first.goal("Wo2");
    await first.kickOff();
    await first.whistle(40);
    await first.type("Li1", "!sub Li2 Li3");
    await first.ready("Li1", "Wo1");
    await shoot(first, "Li3");
    await first.kickOff();
    await first.until(() => first.scores().time > 12);
    await first.type("Li1", "!timeout");

    const t = await leagueRoom({ league, teamSize: 3 }, { store: await page.open(), startDate: START_DATE + 70_000 });
    await t.type("Owner", "!table");
    expect(heard(t.guests.Owner)).toContain("Lions 1–1 Wolves (0:42) was interrupted");
    await t.enter(...playersOf("Lions"), ...playersOf("Wolves"));
    expect(await t.type("Owner", "!match Lions Wolves")).toContain("was interrupted");
    await t.type("Owner", "!resume");
    await t.ready("Li1", "Wo1");
    expect([t.teams().blue, t.room.fields.loadedName]).toEqual([["Li1", "Li3"], "Easy"]);
    expect(await t.type("Li1", "!timeout")).toContain("no timeouts left");
    const reports = [];
    t.room.events.on("matchReport", (report) => reports.push(report));
    await t.goal("Li3");
    await t.kickOff();
    await t.whistle(19);
    await expect.poll(() => reports, { timeout: 20_000 }).toHaveLength(1);

    const [{ record, replays }] = reports;
    expect(record).toMatchObject({ score: { red: 2, blue: 1 }, seconds: 60 });
    expect(lineOf(record, "Li3").earned).toMatchObject({ goals: 2, playtime: 30 });
    expect(lineOf(record, "Wo2").earned).toMatchObject({ goals: 1, playtime: 60 });
    expect(record.shots[1]).toMatchObject({ name: "Li3", side: RED, scored: true, x: expect.closeTo(170, -1) });
    expect(replays.map(Boolean)).toEqual([true, false, true]);
    expect(await t.store.exportStats()).not.toContain("stageBegan");
    await t.started();
    expect([t.teams().red.length, t.room.fields.loadedName]).toEqual([3, "Classic"]);
  });

  test.each([
    ["before it is announced", 38],
    ["while it is played", 55],
  ])("!resume keeps Real Soccer's added time, %s", async (_, seconds) => {
    const settings = { mode: "realSoccer", league: leagueOf(["Lions", "Wolves"], { halfMinutes: 0.75 }) };
    const first = await calledMatch(settings);
    await first.ready("Li1", "Wo1");
    // Nobody takes either throw-in, which loses 14 s each time.
    for (let throwIn = 0; throwIn < 2; throwIn++) {
      first.host.room.setDiscProperties(0, { x: 0, y: 590, xspeed: 0, yspeed: 3 });
      await first.host.seconds(17);
    }
    await first.until(() => first.scores().time > seconds, 30);

    const t = await leagueRoom(settings, { store: first.store, startDate: START_DATE + 200_000 });
    await t.enter(...playersOf("Lions"), ...playersOf("Wolves"));
    await t.type("Owner", "!resume");
    await t.ready("Li1", "Wo1");
    await t.whistle(60);
    await t.host.seconds(1);
    expect(heard(t.guests.Owner)).toContain("Half-time: Lions 0–0 Wolves (1:15)");
  });

  test("abandoning the match of a club that has left the league leaves the running match alone", async () => {
    const first = await calledMatch();
    const league = leagueOf(["Wolves", "Bears", "Owls"]);
    const t = await leagueRoom({ league }, { store: first.store, startDate: START_DATE + 70_000 });
    await t.enter("Be1", "Be2", "Ow1", "Ow2");
    await t.type("Owner", "!match Bears Owls");
    const [{ club }] = (await t.request("league")).interrupted;
    expect([club, await t.request("leagueAbandon", { club })]).toEqual(["Lions", null]);
    expect((await t.request("league")).interrupted).toEqual([]);
    expect(t.room.view().plugins.league.running.score).toContain("Bears 0–0 Owls");
  });

  test("a match that is alive in another room is left to it", async () => {
    const other = await leagueRoom({ teams: "manual" });
    const first = await calledMatch({}, { store: other.store });
    await other.enter("Li1", "Li2", "Be1", "Be2");
    for (const line of ["!resume", "!abandon", "!match Bears Lions"]) {
      expect(await other.type("Owner", line)).toContain("in another room");
      await first.host.seconds(1);
    }
    await other.host.seconds(20);
    expect(await other.type("Owner", "!abandon")).toContain("abandoned Lions 0–0 Wolves");
  });
});
