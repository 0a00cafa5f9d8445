import { describe, expect, it } from "vitest";
import { BLUE, RED } from "../../src/engine/team.ts";
import { createSimulatedHost } from "../../src/hosts/simulated/index.ts";
import { publicIdOf } from "../../src/stats/amendments.ts";
import { authOf, haxbotRecord, line, logEntry, match, sanction } from "../support/matches.ts";
import { browserPlace, memoryPlace } from "../support/stores.ts";

const [ANN, BOB, NEW] = ["Ann", "Bob", "New"].map(authOf);
const beats = (id, winner, loser) =>
  match(id, { shots: [], lines: [line(winner, RED, "win"), line(loser, BLUE, "loss")] });
const board = async (store, category, period) =>
  (await store.leaderboard({ category, period, limit: 9 })).map(({ name, value }) => `${name} ${value}`);

async function storeWith(...matches) {
  const store = await memoryPlace().open();
  for (const played of matches) await store.commitMatch(typeof played === "string" ? match(played) : played);
  return store;
}

describe("a season", () => {
  it("has boards of its own, keeps the earlier ones, and draws ratings halfway back", async () => {
    const store = await storeWith();
    await store.amend({ season: "One" });
    for (const id of "abcde") await store.commitMatch(match(id));
    const before = await store.player(ANN);
    await store.amend({ season: "Two" });
    const { skill, rating, games } = await store.player(ANN);
    expect([skill.mu, skill.sigma, games]).toEqual([(before.skill.mu + 25) / 2, (before.skill.sigma + 25 / 3) / 2, 5]);
    expect([(await board(store, "rating", "all"))[0], await board(store, "wins", "season")]).toEqual([
      `Ann ${rating}`,
      [],
    ]);
    const [change] = await store.commitMatch(match("f"));
    expect([change.before, await board(store, "wins", "season")]).toEqual([rating, ["Ann 1"]]);
    expect(await board(store, "wins", { season: "One" })).toEqual(["Ann 5"]);
    expect((await board(store, "rating", { season: "One" }))[0]).toBe(`Ann ${before.rating}`);
  });
});

describe("voiding a match", () => {
  it("leaves everybody as if it had not been played, whatever backup comes later", async () => {
    const [store, without] = [await storeWith("a", beats("b", "Bob", "Ann")), await storeWith("a")];
    const backup = await store.exportStats();
    await store.amend({ void: "b" });
    await store.importStats(backup);
    for (const auth of [ANN, BOB]) expect(await store.player(auth)).toEqual(await without.player(auth));
    expect([(await store.matches(9)).length, (await store.match("b")).isVoid]).toEqual([1, true]);
    expect(await board(store, "wins", "week")).toEqual(["Ann 1"]);
  });
});

describe("merging two auths", () => {
  it("gives the new one the career that he would have had under one", async () => {
    const store = await storeWith("a", "b", beats("c", "New", "Cyd"));
    await store.importStats(JSON.stringify({ [ANN]: haxbotRecord("Ann", 10) }));
    const one = await (await storeWith("a", "b", beats("c", "Ann", "Cyd"))).player(ANN);
    await store.amend({ merge: ANN, into: NEW });
    expect(await store.player(NEW)).toMatchObject({ name: "New", games: 13, goals: 2, streak: 3, skill: one.skill });
    expect([await store.player(ANN), await store.findPlayers("Ann", 9), await store.playerCount()]).toEqual([
      null,
      [],
      3,
    ]);
    expect([(await store.matches(9, NEW)).length, await board(store, "wins", "week")]).toEqual([3, ["New 3"]]);
  });

  it("works for a new auth that has not played yet", async () => {
    const store = await storeWith("a");
    await store.amend({ merge: ANN, into: NEW });
    expect(await store.player(NEW)).toMatchObject({ name: "Ann", games: 1 });
    expect(await store.playerByPublicId(publicIdOf(ANN))).toEqual(await store.player(NEW));
  });
});

describe("erasing a player", () => {
  it("leaves nothing of him, under any auth that he had, and no backup or dump brings him back", async () => {
    const { open, localStorage } = browserPlace();
    const store = await open();
    const dump = JSON.stringify({ [ANN]: haxbotRecord("Ann", 10) });
    await store.importStats(dump);
    await store.commitMatch(match("a", { notes: { captain: "Ann", roster: [ANN] } }));
    await store.commitMatch(beats("b", "New", "Bob"));
    await store.changeAccess({ grant: { auth: ANN, name: "Ann", role: 1 } });
    await store.changeAccess({ impose: sanction("by her") });
    await store.changeAccess({ impose: sanction("of her", { auth: NEW, name: "New", by: "Bob" }) });
    await store.appendLog(logEntry("kick", { detail: "asked for by New" }));
    await store.setData("language", `of:${ANN}`, "es");
    await store.setData("league", "roster", [NEW, BOB]);
    await store.amend({ merge: ANN, into: NEW });
    const [bob, backup] = [await store.player(BOB), await store.exportStats()];
    await store.amend({ erase: NEW });
    for (const text of [backup, dump]) await store.importStats(text, { access: true });
    const all = JSON.stringify([
      await store.exportStats(),
      await store.log(9),
      await store.access(),
      localStorage.dump(),
    ]);
    expect([/Ann|New/.exec(all), await store.playerCount(), await store.player(BOB)]).toEqual([null, 1, bob]);
    expect((await store.match("a")).lines[0]).toMatchObject({ auth: null, name: "?", earned: { goals: 1 } });
    await store.commitMatch(match("c"));
    expect((await store.player(ANN)).games).toBe(1);
  });

  it("reaches what another copy has since merged into somebody else", async () => {
    const [here, there] = [await storeWith("a"), await storeWith("a", "b", "c")];
    await here.amend({ erase: ANN });
    await there.amend({ merge: ANN, into: NEW });
    await there.importStats(await here.exportStats());
    // The clock stands still, so the erasure is dated just after the first match, as the second is.
    expect((await there.player(NEW)).games).toBe(1);
  });

  it.each([
    ["his own name", "Ann", "Ann"],
    ["a borrowed name, and leaves those of its owner", "Dee", "Dee (#2)"],
  ])("deletes the replays that he played in or watched under %s", async (_, name, savedName) => {
    const lines = [line(savedName, RED, "win", { auth: ANN }), line("Bob", BLUE, "loss")];
    const store = await storeWith(match("a", { lines }), beats("b", "Cyd", "Bob"), beats("c", "Cyd", "Bob"));
    const host = createSimulatedHost();
    const room = host.HBInit({ noPlayer: true });
    async function recording(name) {
      room.startRecording();
      await host.join(name);
      await host.clock.advance(100);
      return room.stopRecording();
    }
    await store.saveReplay("a", new Uint8Array([1]));
    await store.saveReplay("b", await recording("Dee"));
    await store.saveReplay("c", await recording(name), 1);
    await store.amend({ erase: ANN });
    expect((await store.replays()).map(({ matchId }) => matchId)).toEqual(["b"]);
  });
});

it.each([
  [{ season: "ONE" }, 'a season called "ONE" already'],
  [{ season: "x".repeat(41) }, "1 to 40 characters"],
  [{ void: "z" }, "no match z"],
  [{ merge: NEW, into: ANN }, "no stats for"],
  [{ merge: ANN, into: ANN }, "are the same"],
  [{ removeDump: "z" }, 'no dump called "z"'],
])("refuses %j with the cause, and changes nothing", async (request, cause) => {
  const store = await storeWith("a");
  await store.amend({ season: "One" });
  const before = await store.exportStats();
  await expect(store.amend(request)).rejects.toThrow(cause);
  expect(await store.exportStats()).toBe(before);
});
