import { describe, expect, test } from "vitest";
import { authOf } from "../../support/official-host/index.ts";
import { BLUE, heard, RED, testRoom } from "../../support/room.ts";

/** The owner watches, and has put the named players on red and blue. */
async function refereed(red, blue, settings = {}) {
  const rig = await testRoom({ teams: "manual", stadiums: "Classic", ...settings });
  const [owner, ...guests] = await rig.joinAll("Owner", ...red, ...blue);
  await rig.host.seconds(1);
  for (const guest of guests) owner.moveToTeam(guest.id, red.includes(guest.name) ? RED : BLUE);
  await rig.host.seconds(1);
  return { ...rig, owner, guests };
}

describe("manual teams", () => {
  test("the room seats nobody and starts nothing, however long they wait", async () => {
    const { host, joinAll, teams, scores, say } = await testRoom({ teams: "manual" });
    const [, ada] = await joinAll("Owner", "Ada", "Bo", "Cy");
    await say(ada, "!red");
    await host.seconds(60);
    expect([teams().spec.length, scores()]).toEqual([4, null]);
  });

  test("uneven sides stay, nobody is benched or nudged, and a pause and overtime last", async () => {
    const rig = await refereed(["Ada", "Bo", "Cy", "Di"], ["Ed"], { idleSeconds: 15, timeLimit: 1 });
    const { host, owner, teams, scores, kickOff, joinAll } = rig;
    await joinAll("Flo");
    owner.startGame();
    await host.seconds(45);
    expect(scores().time).toBe(0);
    await kickOff();
    owner.pauseGame(true);
    await host.seconds(200);
    expect(scores().time).toBeLessThan(1);
    owner.pauseGame(false);
    await host.seconds(260);
    expect(scores().time).toBeGreaterThan(250);
    expect(teams()).toEqual({ red: ["Ada", "Bo", "Cy", "Di"], blue: ["Ed"], spec: ["Owner", "Flo"] });
  });

  test("a full match is credited and reported but not rated, and the teams stay after it", async () => {
    const { host, owner, guests, win, teams, scores, store, statsOf } = await refereed(["Ada"], ["Bo"], {
      teamSize: 1,
    });
    owner.startGame();
    await win(RED, guests[0]);
    await host.seconds(20);
    expect(await store.matches(5)).toMatchObject([{ rated: false, winner: RED, ratingChanges: [] }]);
    expect(await statsOf("Ada")).toMatchObject({ goals: 3, wins: 1 });
    expect([teams(), scores()]).toEqual([{ red: ["Ada"], blue: ["Bo"], spec: ["Owner"] }, null]);
  });

  test("the referee's Stop ends a match at its score; !rr drops it and starts again", async () => {
    const { host, owner, guests, score, say, store, scores } = await refereed(["Ada"], ["Bo"]);
    owner.startGame();
    await score(RED, guests[0]);
    await say(owner, "!rr");
    expect(scores()).toMatchObject({ red: 0, blue: 0 });
    await score(BLUE, guests[1]);
    owner.stopGame();
    await host.seconds(1);
    expect(await store.matches(5)).toMatchObject([{ score: { red: 0, blue: 1 }, winner: BLUE }]);
  });

  test("an admin who plays gains no win by Stop, and loses no match by a substitution", async () => {
    const { host, owner, guests, score, store, scores } = await refereed(["Ada"], ["Bo"]);
    owner.moveToTeam(owner.id, RED);
    owner.startGame();
    await score(BLUE, guests[1]);
    owner.moveToTeam(owner.id, 0);
    await host.seconds(1);
    expect(scores()).toMatchObject({ blue: 1 });
    await score(RED, guests[0]);
    await score(RED, guests[0]);
    owner.stopGame();
    await host.seconds(1);
    expect(await store.matches(5)).toEqual([]);
  });

  test("!mode manual stops the room's own games, and !mode rotation waits for the referee's match", async () => {
    const { host, joinAll, say, scores, score, teams } = await testRoom({ stadiums: "Classic" });
    const [owner, ada] = await joinAll("Owner", "Ada");
    await host.seconds(1);
    await say(owner, "!mode manual", 20);
    expect(scores()).toBe(null);
    await joinAll("Bo", "Cy");
    owner.startGame();
    await score(BLUE, ada);
    await say(owner, "!mode rotation", 5);
    expect(teams().spec).toEqual(["Bo", "Cy"]);
    owner.stopGame();
    await host.seconds(10);
    expect([teams().spec, scores().time]).toEqual([[], 0]);
  });

  test("a moderator seats the owner, and a plugin can refuse a drag", async () => {
    const { host, owner, guests, say, teams, touchline } = await refereed(["Ada"], ["Bo"]);
    await say(owner, "!role Ada moderator");
    await say(guests[0], "!move Owner blue");
    await touchline.use({
      name: "fence",
      setup: (room) => room.on("move", ({ team }) => (team === RED ? "Not red." : null)),
    });
    owner.moveToTeam(guests[1].id, RED);
    await host.seconds(1);
    expect([teams().red, teams().blue.sort()]).toEqual([["Ada"], ["Bo", "Owner"]]);
    expect(heard(owner)).toContain("Not red.");
  });
});

describe("limits that the room keeps", () => {
  async function timed(limits, added = 0) {
    const rig = await refereed(["Ada"], ["Bo"], { scoreLimit: 5, timeLimit: 9 });
    const setup = (room) => {
      room.on("plan", ({ plan }) => Object.assign(plan, { limits: { goals: 0, ...limits } }));
      room.eachGame(() => ({ addedTime: () => added }));
    };
    const remove = await rig.touchline.use({ name: "clock", setup });
    rig.owner.startGame();
    await rig.kickOff();
    return { ...rig, remove };
  }

  test("a level game ends after its added time, and the host has its own limits back", async () => {
    const { host, store, owner, remove, scores } = await timed({ seconds: 10, allowsDraw: true }, 4);
    await host.seconds(15);
    expect(await store.matches(5)).toMatchObject([{ seconds: 14, winner: null }]);
    await remove();
    owner.startGame();
    await host.seconds(1);
    expect(scores()).toMatchObject({ scoreLimit: 5, timeLimit: 540 });
  });

  test("where no draw is allowed, the next goal ends it", async () => {
    const { host, store, score, guests } = await timed({ seconds: 10, allowsDraw: false });
    await host.seconds(20);
    await score(BLUE, guests[1]);
    await host.seconds(3);
    expect(await store.matches(5)).toMatchObject([{ seconds: 20, winner: BLUE }]);
    expect((await store.player(authOf("Bo"))).goals).toBe(1);
  });
});
