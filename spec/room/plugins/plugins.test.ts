import { describe, expect, test } from "vitest";
import { FEATURES, startRoom, wholeSetting } from "../../../src/index.ts";
import { Key } from "../../support/official-host/index.ts";
import { BLUE, heard, RED, testRoom } from "../../support/room.ts";

const plugin = (setup, name = "mine") => ({ name, setup });
const fail = () => {
  throw new Error("broken");
};

test("events tell what happened, in order", async () => {
  const seen = [];
  const note = (room) => {
    room.on("join", ({ player, cause }) => seen.push(`join ${player.name} ${cause}`));
    room.on("leave", ({ player, cause }) => seen.push(`leave ${player.name} ${cause}`));
    room.on("matchStart", () => seen.push("matchStart"));
    room.on("kick", ({ player }) => seen.push(`kick ${player.name}`));
    room.on("touch", ({ player }) => seen.at(-1) !== `touch ${player.name}` && seen.push(`touch ${player.name}`));
    room.on("goal", ({ team, scorer, assist, isOwnGoal }) =>
      seen.push(`goal ${team} ${scorer.name} ${assist} ${isOwnGoal}`),
    );
    room.on("matchEnd", ({ winner, score }) => seen.push(`matchEnd ${winner} ${score.red}–${score.blue}`));
  };
  const t = await testRoom({ plugins: [plugin(note)], scoreLimit: 1, bots: "off" });
  const [owner, b] = await t.joinAll("Owner", "B");
  await t.host.seconds(4);
  owner.press(Key.right | Key.kick);
  await t.until(() => t.scores().time > 0);
  owner.press(0);
  await t.win(RED, owner);
  await t.joinAll("Owner");
  t.host.room.kickPlayer(b.id, "", true);
  const [c] = await t.joinAll("C");
  c.leave();
  await t.host.seconds(0.1);
  expect(seen).toEqual([
    ...["join Owner joined", "join B joined", "matchStart", "touch Owner", "kick Owner"],
    ...["goal 1 Owner null false", "matchEnd 1 1–0", "leave Owner replaced", "join Owner replaced"],
    ...["leave B banned", "join C joined", "leave C left"],
  ]);
});

test("a chat listener hides a line by returning false, and never sees what the room hid", async () => {
  const seen = [];
  const censor = (room) => room.on("chat", ({ text }) => seen.push(text) > 0 && text !== "boo");
  const t = await testRoom({ plugins: [plugin(censor)] });
  const [owner, b] = await t.joinAll("Owner", "B");
  for (const line of ["hi", "boo", "t psst", "@@B psst", "!password x", "!pasword x", "!mute B"])
    await t.say(owner, line);
  await t.say(b, "muted");
  expect([seen, b.heard.filter(({ by }) => by !== null).map(({ text }) => text)]).toEqual([["hi", "boo"], ["hi"]]);
});

test("a command's arguments are read by kind, and its role is checked", async () => {
  const args = { target: "player", times: "number", how: ["softly", "loudly"], rest: "text?" };
  const run = ({ reply }, { target, times, how, rest }) => reply(`${target.name} ${times * 2} ${how} ${rest}`);
  const t = await testRoom({ plugins: [plugin((room) => room.command({ name: "poke", role: "admin", args, run }))] });
  const [owner, b] = await t.joinAll("Owner", "B");
  await t.started();
  expect(await t.say(owner, "!poke b 1,5 LOUDLY and so on")).toBe("B 3 loudly and so on");
  expect(await t.say(owner, "!poke b")).toBe("Usage: !poke <player> <times> softly|loudly [rest]");
  expect(await t.say(b, "!poke b 1 softly")).toContain("needs the admin role");
});

test("a stat can still be added at matchEnd, and is refused for whoever has no part", async () => {
  const added = [];
  const cheer = (room) => {
    const cheers = room.stat("cheers", "Cheers");
    room.on("matchEnd", () => added.push(...room.players.list.map((player) => cheers.add(player, 2))));
  };
  const t = await testRoom({ plugins: [plugin(cheer)], teamSize: 1, scoreLimit: 1 });
  await t.joinAll("A", "B", "C");
  await t.win(RED);
  expect([added, (await t.statsOf("A")).cheers]).toEqual([[true, true, false], 2]);
});

test("a request needs no schema, and then gets nothing of what was sent", async () => {
  const ring = (room) => room.request({ name: "ring", run: (input) => `rang with ${input}` });
  const t = await testRoom({ plugins: [plugin(ring)] });
  expect(await t.room.request("ring", "unchecked")).toEqual({ value: "rang with undefined" });
});

test("a plugin can bring a setting, a stadium and a mode", async () => {
  const tiny = {
    name: "tiny",
    settings: { tinyGoals: wholeSetting(1, 1, 9) },
    stadiums: { Tiny: () => "{ name: 'Tiny', bg: {} }" },
    modes: {
      sudden: (room) => ({
        sport: "sudden",
        field: () => room.fields.library.field("Tiny", 1),
        start: (game) => ({ afterTicks: () => game.scores.time > room.settings.tinyGoals && game.finish() }),
      }),
    },
  };
  await expect(testRoom({ plugins: [tiny], tinyGoals: 10 })).rejects.toThrow(
    "tinyGoals takes a whole number from 1 to 9",
  );
  const t = await testRoom({ plugins: [tiny], mode: "sudden", tinyGoals: 5 });
  await t.joinAll("A", "B");
  await t.kickOff();
  await t.host.seconds(6);
  expect(await t.store.matches(9)).toMatchObject([{ sport: "sudden", stadium: "Tiny", seconds: 5 }]);
  expect(await t.statsOf("A")).toMatchObject({ games: 0, suddenDraws: 1 });
});

describe("a bad plugin is named, and the room plays on", () => {
  const cases = [
    [null, /A plugin has no name/],
    ["./cheers.js", /"\.\/cheers\.js" is no plugin/],
    [{ name: "mine" }, /"mine" needs a setup\(room\) function/],
    [{ name: "mine", setup() {}, modes: { mine: 1 } }, /"mine" has a malformed modes\.mine/],
    [plugin(fail), /"mine" was left out: broken/],
    [plugin(async () => fail()), /"mine" was left out: broken/],
    [plugin(() => {}, "moderation"), /a plugin "moderation" already/],
    [plugin((room) => room.command({ name: "Q", run() {} })), /"mine" was left out: !Q is a command already/],
    [plugin((room) => room.command({ name: "two words", run() {} })), /"mine".*one word/],
    [plugin((room) => room.command({ name: "x", role: "vip", run() {} })), /"mine".*role of !x must be one of/],
    [plugin((room) => room.command({ name: "x", args: { a: "banana" }, run() {} })), /"mine".*argument "a"/],
    [plugin((room) => room.stat("goals", "Goals")), /"mine".*"goals" is a stat already/],
    [plugin((room) => room.stat("__proto__", "Oops")), /"mine".*cannot be a stat's id/],
    [plugin((room) => room.on("goal")), /"mine".*listener must be a function/],
    [{ name: "mine", modes: { football: () => ({ sport: "x" }) } }, /"mine".*"football" is a mode already/],
    [{ name: "mine", modes: { ice: () => ({}) } }, /"mine".*"ice" needs a sport/],
    [{ ...plugin(() => {}), settings: { welcome: wholeSetting(1, 1, 9) } }, /"mine".*"welcome" is a setting already/],
    [plugin((room) => room.command({ name: "x", aliases: "yz", run() {} })), /"mine".*!x has a malformed aliases/],
    [plugin((room) => room.command({ name: "x", translations: null, run() {} })), /"mine".*malformed translations/],
    [plugin((room) => room.stat("x", "X", { aliases: 1 })), /"mine".*aliases of the stat "x"/],
    [plugin((room) => room.say("psst", { to: 1 })), /"mine".*\{ to: player, tone \}/],
    [plugin((room) => room.say("psst", { id: 1, name: "A" })), /"mine".*\{ to: player, tone \}/],
    [plugin((room) => room.request({ name: "x" })), /"mine".*request "x" needs a run function/],
    [plugin((room) => room.request({ name: "x", input: "number", run() {} })), /"mine".*must be a valibot schema/],
    [plugin((room) => room.kick(1)), /"mine".*1 is no player/],
  ];

  test("by touchline.use", async () => {
    const t = await testRoom();
    for (const [bad, message] of cases) await expect(t.touchline.use(bad)).rejects.toThrow(message);
  });

  test.each(cases)("in the settings: %j", async (bad, message) => {
    const t = await testRoom({ plugins: [bad] });
    await t.joinAll("A", "B");
    await t.started();
    expect(t.logged.error.splice(0)).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ["a chat listener", (room) => room.on("chat", fail)],
    ["a tick listener", (room) => room.on("tick", fail)],
    ["an async listener", (room) => room.on("goal", async () => fail())],
    ["a host handler", (room) => Object.assign(room.host, { onPlayerChat: fail })],
    ["a play", (room) => room.eachGame(() => ({ tick: fail }))],
    ["a timer", (room) => room.clock.after(1000, fail)],
    ["a command", (room) => room.command({ name: "boom", run: fail })],
  ])("%s that throws is logged once", async (part, setup) => {
    const t = await testRoom({ plugins: [plugin(setup)], scoreLimit: 1 });
    const [a, b] = await t.joinAll("A", "B");
    await t.started();
    for (const line of ["hello", "!boom"]) await t.say(a, line);
    await t.win(BLUE);
    expect([heard(b), (await t.statsOf("B")).wins]).toEqual([expect.stringContaining("hello"), 1]);
    expect(heard(a).includes("That command failed")).toBe(part === "a command");
    expect([...new Set(t.logged.error.splice(0).map((line) => line.split("\n")[0]))]).toEqual([
      expect.stringMatching(/^The plugin "mine" failed in its .*broken/),
    ]);
  });

  test("a mode that gives no stadium and no kick-off text is played on the usual one", async () => {
    const ice = { name: "mine", modes: { ice: () => ({ sport: "football", field: () => "Big", kickOffText: fail }) } };
    const t = await testRoom({ plugins: [ice], mode: "ice", scoreLimit: 1 });
    await t.joinAll("A", "B");
    await t.win(RED);
    expect(await t.store.matches(9)).toMatchObject([{ stadium: "Classic" }]);
    expect(t.logged.error.splice(0).filter((line) => !line.startsWith('The plugin "mine"'))).toEqual([]);
  });

  test("a plan that it gives no stadium is played on the usual one", async () => {
    const careless = (room) => room.on("plan", ({ plan }) => Object.assign(plan, { field: "Big" }));
    const t = await testRoom({ plugins: [plugin(careless)], scoreLimit: 1 });
    await t.joinAll("A", "B");
    await t.win(RED);
    expect(await t.store.matches(9)).toMatchObject([{ stadium: "Classic" }]);
    expect(t.logged.error.splice(0)).toEqual([expect.stringMatching(/^The plugin "mine".*Give a stadium/)]);
  });

  test("what it gives to !help, the panel and the match breaks none of them", async () => {
    const careless = (room) => {
      const loop = { room: null };
      room.view(() => Object.assign(loop, { room: loop }));
      room.command({ name: "x", help: undefined, applies: fail, run() {} });
      const huge = room.stat("huge", "Huge");
      room.on("matchEnd", () => huge.add(room.players.list[0], 1e300));
      room.on("goal", () => room.match.tally.add(room.players.list[0].id, "two words"));
    };
    const t = await testRoom({ plugins: [plugin(careless)], scoreLimit: 1 });
    const [a] = await t.joinAll("A", "B");
    await t.win(RED);
    expect(await t.say(a, "!help")).toContain("!afk");
    expect(JSON.parse(JSON.stringify(t.room.view())).plugins).not.toHaveProperty("mine");
    expect(await t.statsOf("A")).toMatchObject({ wins: 1, huge: 1e12 });
    expect(t.logged.error.splice(0)).toEqual(Array(3).fill(expect.stringMatching(/^The plugin "mine"/)));
  });

  test("a slow listener is named once", async () => {
    let now = 0;
    const slow = (room) =>
      room.on("chat", () => {
        now += 50;
      });
    const t = await testRoom({ plugins: [plugin(slow)] }, { stopwatch: () => now });
    const [a] = await t.joinAll("A");
    for (const line of ["one", "two"]) await t.say(a, line);
    expect(t.logged.warn).toEqual(['The plugin "mine" is slow: its "chat" listener held up the game for 50 ms.']);
  });
});

test("removing a plugin takes away all that it added, except its data", async () => {
  let [calls, data] = [0, null];
  const count = () => void calls++;
  const busy = plugin(async (room) => {
    data = await room.data.get("kept");
    await room.data.set("kept", { a: [1] });
    room.command({ name: "busy", run: count });
    room.stat("busyness", "Busyness");
    room.on("tick", count);
    room.eachGame(() => ({ tick: count }));
    room.host.onGameTick = count;
    room.clock.after(60_000, count);
    room.view(() => 1);
  });
  const t = await testRoom();
  const before = t.room.view().plugins;
  const remove = await t.touchline.use(busy);
  const [a] = await t.joinAll("A", "B");
  await t.kickOff();
  expect(calls).toBeGreaterThan(0);
  await remove();
  calls = 0;
  expect([await t.say(a, "!busy"), await t.say(a, "!top busyness", 70)]).toEqual([
    expect.stringContaining("no such command"),
    expect.stringContaining("The categories are"),
  ]);
  expect([calls, Object.keys(t.room.view().plugins)]).toEqual([0, Object.keys(before)]);
  await t.touchline.use(busy);
  expect(data).toEqual({ a: [1] });
});

test("a match that a plugin has opened ends when the plugin is removed, and the room plays on", async () => {
  const t = await testRoom();
  const remove = await t.touchline.use(plugin((room) => room.openMatch()));
  await t.joinAll("A", "B");
  await remove();
  await t.started();
  expect(t.teams()).toEqual({ red: ["A"], blue: ["B"], spec: [] });
});

test("a match that a plugin stops as its game starts is never said to have started", async () => {
  const seen = [];
  const veto = (room) => {
    room.on("gameStart", ({ game }) => game.match && room.stop());
    for (const event of ["matchStart", "matchEnd"]) room.on(event, () => seen.push(event));
  };
  const t = await testRoom({ plugins: [plugin(veto)] });
  const [a] = await t.joinAll("A", "B");
  await t.until(() => seen.length > 0);
  expect([seen, heard(a).includes("Kick-off")]).toEqual([["matchEnd"], false]);
});

test("a line for nobody reaches nobody, and someone who has left is not put back in the queue", async () => {
  const late = (room) =>
    room.on("leave", ({ player }) => {
      room.say("psst", { to: null });
      room.setAway(player, true);
      room.askForSide(player, RED);
    });
  const t = await testRoom({ plugins: [plugin(late)] });
  const [a, b] = await t.joinAll("A", "B");
  b.leave();
  await t.host.seconds(0.1);
  expect([t.room.lineUp.teamOf(b.id), heard(a).includes("psst")]).toEqual([null, false]);
});

test.each(FEATURES.map(({ name }) => name))(
  "without the feature %s, the rest plays and saves a match",
  async (name) => {
    const features = FEATURES.filter((feature) => feature.name !== name);
    const settings = { scoreLimit: 1, ...(name === "football" && { mode: "realSoccer" }) };
    const t = await testRoom({}, { start: (parts) => startRoom({ ...parts, features, settings }) });
    await t.joinAll("A", "B");
    await t.win(RED);
    expect(await t.statsOf("A")).toMatchObject({ wins: 1 });
  },
);
