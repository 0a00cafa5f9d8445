import { describe, expect, test } from "vitest";
import { BLUE, heard, RED, testRoom } from "../../support/room.ts";

const names = (count) => [..."ABCDEFGHIJ"].slice(0, count);
const sizes = (t) => [t.teams().red.length, t.teams().blue.length].sort();
const split = (t) => [t.teams().red.sort().join(""), t.teams().blue.sort().join("")].sort().join("|");

describe.each([3, 5, 7])("with %i players", (count) => {
  const half = (count - 1) / 2;
  test.each([
    ["bot", {}, [half, half + 1], 1],
    ["plays", {}, [half, half + 1], 0],
    ["waits", {}, [half, half], 0],
    ["bot", { bots: "off" }, [half, half], 0],
    ["bot", { stadiums: "{ name: 'No goals', bg: {} }" }, [half, half], 0],
  ])('oddPlayer "%s" %j seats %j people and %i bot', async (oddPlayer, more, people, bots) => {
    const t = await testRoom({ teamSize: 4, oddPlayer, ...more });
    await t.joinAll(...names(count));
    await t.kickOff();
    expect([sizes(t), t.room.scheduler.game.bots.length]).toEqual([people, bots]);
  });

  test("different people are a man short in turn", async () => {
    const t = await testRoom({ teamSize: 4, scoreLimit: 1, oddPlayer: "plays" });
    await t.joinAll(...names(count));
    const shortSides = [];
    for (let match = 0; match < 4; match++) {
      await t.started();
      const { red, blue } = t.teams();
      shortSides.push((red.length < blue.length ? red : blue).sort().join(""));
      await t.win(RED);
    }
    for (let match = 1; match < 4; match++) expect(shortSides[match]).not.toBe(shortSides[match - 1]);
  });
});

describe('oddPlayer "waits"', () => {
  test("the odd player plays next, and comes on with the next to arrive", async () => {
    const t = await testRoom({ teamSize: 4, scoreLimit: 1, oddPlayer: "waits", stadiums: "Big" });
    await t.joinAll("A", "B", "C");
    await t.win(RED);
    await t.kickOff();
    expect(t.teams()).toEqual({ red: ["A"], blue: ["C"], spec: ["B"] });
    await t.joinAll("D");
    await t.host.seconds(0.1);
    expect(sizes(t)).toEqual([2, 2]);
  });

  test("when one leaves, one of the others sits out within 15 s and keeps his side's result", async () => {
    const t = await testRoom({ scoreLimit: 2, oddPlayer: "waits" });
    const [a] = await t.joinAll("A", "B", "C", "D");
    await t.score(BLUE);
    a.leave();
    await t.host.seconds(15);
    expect(t.teams()).toEqual({ red: ["C"], blue: ["B"], spec: ["D"] });
    await t.win(BLUE);
    expect(await t.statsOf("D")).toMatchObject({ wins: 1 });
  });
});

describe("sides that differ by two", () => {
  test("have two bots until a person is moved across", async () => {
    const t = await testRoom({ scoreLimit: 0 });
    const [, b] = await t.joinAll(...names(5));
    await t.kickOff();
    b.leave();
    const bots = () => t.room.scheduler.game.bots.map(({ side }) => side);
    await t.host.seconds(1);
    expect([sizes(t), bots()]).toEqual([
      [1, 3],
      [BLUE, BLUE],
    ]);
    await t.host.seconds(14);
    expect([sizes(t), bots()]).toEqual([[2, 2], []]);
  });

  test("are evened within 15 s by moving a substitute, who takes no result", async () => {
    const t = await testRoom({ teamSize: 4, stadiums: "Big", oddPlayer: "plays" });
    const [, b] = await t.joinAll("A", "B", "C", "D");
    await t.score(RED);
    await t.joinAll("Sub");
    await t.host.seconds(30);
    b.leave();
    await t.host.seconds(15);
    expect(t.teams()).toEqual({ red: ["A", "C"], blue: ["D", "Sub"], spec: [] });
    await t.win(BLUE);
    expect(await t.statsOf("Sub")).toMatchObject({ games: 0 });
  });

  test.each([1, 6, 16])(
    "a muted player who types !afk every %i s has nobody else moved or told twice",
    async (seconds) => {
      const t = await testRoom({ timeLimit: 0, scoreLimit: 0, teamSize: 4 });
      const [owner, troll] = await t.joinAll("Owner", "Troll", "C", "D", "E");
      await t.say(owner, "!mute Troll");
      await t.kickOff();
      const from = owner.heard.length;
      const moved = [];
      await t.touchline.use({
        name: "watch",
        setup({ host }) {
          host.onPlayerTeamChange = ({ name }) => name !== "Troll" && moved.push(name);
        },
      });
      for (let time = 0; time < 120; time += seconds) await t.say(troll, "!afk", seconds);
      expect(moved.length).toBeLessThanOrEqual(1);
      expect(heard(owner, from).match(/moves across/g)?.length ?? 0).toBe(moved.length);
    },
  );
});

describe("a stadium holds no more than it was chosen for", () => {
  const stadiums = { 1: "Small", 2: "Classic", 3: "Big", 4: "Huge" };

  test("eight who join 4 s apart play 4v4, rated, on its own stadium", async () => {
    const t = await testRoom({ teamSize: 4, stadiums });
    const guests = [];
    for (const name of names(8)) {
      guests.push(await t.host.join(name));
      await t.host.seconds(4);
      if (t.scores()) expect(t.room.fields.loadedName).toBe(stadiums[sizes(t)[1]]);
    }
    expect([sizes(t), t.room.fields.loadedName]).toEqual([[4, 4], "Huge"]);
    expect(guests[0].heard.at(-1).text).toBe("Kick-off, 4v4. This match is rated.");
  });

  test("a match with a goal in it says so, and ends at its score within a minute", async () => {
    const t = await testRoom({ stadiums });
    const [a] = await t.joinAll("A", "B");
    await t.score(RED);
    await t.joinAll("C", "D");
    await t.host.seconds(1);
    expect([t.teams().spec, a.heard.at(-1).text]).toEqual([["C", "D"], expect.stringContaining("ends at its score")]);
    await t.host.seconds(59);
    expect([sizes(t), t.room.fields.loadedName, (await t.statsOf("A")).wins]).toEqual([[2, 2], "Classic", 1]);
  });

  test("but plays on if the newcomer has gone again", async () => {
    const t = await testRoom({ stadiums });
    await t.joinAll("A", "B");
    await t.score(RED);
    const [visitor] = await t.joinAll("Visitor");
    await t.host.seconds(5);
    visitor.leave();
    await t.host.seconds(90);
    expect([t.scores().red, await t.store.matches(1)]).toEqual([1, []]);
  });
});

test.each(["rotation", "picks", "balanced"])(
  "%s: with nobody waiting the sides are never the same twice running",
  async (teams) => {
    const t = await testRoom({ scoreLimit: 1, teams });
    await t.joinAll(...names(6));
    let before = "";
    for (let match = 0; match < 8; match++) {
      await t.started();
      expect(split(t)).not.toBe(before);
      before = split(t);
      await t.win(RED);
    }
  },
);
