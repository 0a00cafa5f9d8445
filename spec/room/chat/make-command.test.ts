import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { folded, isCommand, makeCommand } from "../../../src/index.ts";
import { LANGUAGES } from "../../../src/room/chat/texts.ts";
import { authOf } from "../../support/official-host/index.ts";
import { heard, RED, testRoom } from "../../support/room.ts";

test.each([
  ["!help", true],
  ["  !HeLp  me", true],
  ["! claim 123", true],
  ["!!claim 123", true],
  ["\u200b!claim 123", true],
  ["!!!", false],
  ["!", false],
  ["nice!help", false],
])("isCommand(%j) is %s", (line, expected) => expect(isCommand(line)).toBe(expected));

test.each(LANGUAGES)("no two commands share a name in %s", async (language) => {
  const { room } = await testRoom();
  const names = room.commands.list.flatMap(({ name, aliases, translations }) => [
    ...new Set([name, ...aliases, translations[language] ?? name].map(folded)),
  ]);
  expect(names).toEqual([...new Set(names)]);
});

test.each([
  ["!nonsense", "There is no such command"],
  ["!move", "Usage: !move <player> red|blue|spec"],
  ["!move B green", "Usage: !move <player> red|blue|spec"],
  ["!move Nobody red", 'Nobody is called "Nobody"'],
  ["!size 12", "Usage: !size <1–11>"],
  ["!afk now", "Usage: !afk"],
  ["!ban B 2weeks", '"2weeks" is not a time'],
  ["!ban B 2 hours", '"2" is not a time'],
  ["!help", "!me !stats"],
  ["!top week", "Rating this week: nobody yet."],
  ["!mute B 0", '"0" is not a time'],
  ["!top __proto__", "The categories are rating"],
  ["!map Clasic", "auto, Classic, Big"],
  ["  !HELP   !Ban ", "!ban <player> [30m|2h|7d] [reason] · Bans a player"],
  ["!LİST", "#1 Owner"],
])("%j is answered privately, and changes nothing", async (line, answer) => {
  const t = await testRoom();
  const [owner, b] = await t.joinAll("Owner", "B");
  await t.started();
  const before = [b.heard.length, t.teams()];
  expect(await t.say(owner, line)).toContain(answer);
  expect([b.heard.length, t.teams()]).toEqual(before);
});

test("!help lists what the caller may use, and the rest is refused", async () => {
  const t = await testRoom();
  const [owner, b] = await t.joinAll("Owner", "B");
  const COMMANDS = t.room.commands.list.filter((command) => command.applies());
  const listed = async (guest) => (await t.say(guest, "!help")).match(/![a-z]+/g);
  expect(await listed(owner)).toEqual(expect.arrayContaining(COMMANDS.map(({ name }) => `!${name}`)));
  const allowed = await listed(b);
  for (const { name, role } of COMMANDS) {
    expect(allowed.includes(`!${name}`)).toBe(role === 0);
    if (role > 0) expect(await t.say(b, `!${name} Owner`)).toMatch(/needs the \w+ role/);
  }
});

describe("naming a player", () => {
  test.each(["@I_am_Andrew 5", "i am andrew 5", "#2 5", "I_AM_ANDREW 5m"])("!mute %s", async (words) => {
    const t = await testRoom();
    const [owner] = await t.joinAll("Owner", "I am Andrew");
    expect(await t.say(owner, `!mute ${words}`)).toContain("I am Andrew is muted for 5 min.");
  });

  test.each([
    ["the same name", "Ana", "Ana"],
    ["a name with an unseen character", "A\u200bna", "Ana"],
    ["a name that the reason could continue", "Ana Lee", "Ana Lee"],
  ])("%s is ambiguous: nobody is kicked, and the ids are listed", async (_, twin, typed) => {
    const t = await testRoom();
    const [owner, ana] = await t.joinAll("Owner", "Ana");
    const other = await t.host.join(twin, { auth: authOf("someone else") });
    expect(await t.say(owner, `!kick ${typed}`)).toMatch(/#2 Ana, #3 /);
    expect([ana.connected, other.connected]).toEqual([true, true]);
  });

  test("a stranger under the owner's name has none of his rights", async () => {
    const t = await testRoom();
    const stranger = await t.host.join("Owner", { auth: authOf("stranger") });
    expect(await t.say(stranger, "!rr")).toContain("needs the moderator role");
    expect(t.host.room.getPlayer(stranger.id).admin).toBe(false);
  });

  test.each([
    ["", "(no name) (#2)"],
    ["\u3164\u2800", "(no name) (#2)"],
    ["\u202eevil", "evil"],
    ["שלום", "\u2068שלום\u2069"],
    ["#1", "#1 (#2)"],
    ["a\nb", "a b"],
    ...["__proto__", "@everyone", "=1+1", "<b>"].map((name) => [name, name]),
  ])("the name %j is shown as %j, has stats, and is reached by its id", async (name, label) => {
    const t = await testRoom({ scoreLimit: 1 });
    const [odd] = await t.joinAll("Owner", name).then((guests) => guests.reverse());
    await t.win(2, odd);
    expect(heard(odd)).toContain(`Goal by ${label}!`);
    expect(await t.statsOf(name)).toMatchObject({ name: label.endsWith("(#2)") ? label : name, goals: 1 });
    await makeCommand(t.room, t.room.players.getPlayerByID(1), "!kick #2");
    await t.host.seconds(0.1);
    expect(odd.connected).toBe(false);
  });
});

describe("stats in chat", () => {
  test.each([
    ["!me", /A b · Rating 1\d{3} \(placement matches left: 4\)\nGames 1 · Wins 1 .* Goals 2/],
    ["!stats @gone_guy", /Gone guy · Rating \d{3} .*\n.*Losses 1/],
    ["!stats Nobody", /Nobody is called/],
    ["!goals", /^Goals: 1\. A b 2$/],
    ["!TOP losses week", /^Losses this week: 1\. Gone guy 1$/],
    ["!top", /nobody has finished the placement matches/],
    ["!rank goals", /you are #1 of 1, with 2/],
    ["!rank assists week", /not on this board/],
    ["!rank", /placement matches left: 4/],
    ["!last", /Red wins: 2–0[\s\S]*Goals: A b ×2/],
  ])("%s", async (line, answer) => {
    const t = await testRoom({ teamSize: 1, scoreLimit: 2, bots: "off" });
    const [a, gone] = await t.joinAll("A b", "Gone guy");
    await t.win(RED, a);
    gone.leave();
    await t.host.seconds(1);
    expect(await t.say(a, line)).toMatch(answer);
  });

  test("a store that cannot answer gets an apology", async () => {
    const t = await testRoom();
    const [a] = await t.joinAll("A");
    t.store.leaderboard = () => Promise.reject(new Error("unreachable"));
    expect(await t.say(a, "!wins")).toContain("That command failed");
    expect(t.logged.error.splice(0)).toHaveLength(1);
  });
});

describe("setting up the room", () => {
  test("a change applies at once while nothing is at stake", async () => {
    const t = await testRoom();
    const [owner] = await t.joinAll("Owner", "B", "C", "D");
    await t.started();
    for (const line of ["!map big easy", "!size 1", "!mode picks"]) await t.say(owner, line);
    expect([t.room.fields.loadedName, t.room.choices.teams, t.scores().time]).toEqual(["Big Easy", "picks", 0]);
    expect(t.teams()).toEqual({ red: ["Owner"], blue: ["B"], spec: ["C", "D"] });
  });

  test("and otherwise from the next match, so that no result is lost", async () => {
    const t = await testRoom({ scoreLimit: 2 });
    const [owner] = await t.joinAll("Owner", "B", "C", "D");
    await t.score(RED);
    expect(await t.say(owner, "!size 1")).toContain("from the next match");
    await t.say(owner, "!map Huge");
    await t.win(RED);
    await t.started();
    expect([t.room.fields.loadedName, t.teams().red, (await t.statsOf("C")).wins]).toEqual(["Huge", ["Owner"], 1]);
  });

  test("!password locks the room, and unlocks it", async () => {
    const t = await testRoom();
    const [owner] = await t.joinAll("Owner");
    await t.say(owner, "!password Open Sesame");
    expect((await t.host.join("B")).refused).toBe(4101);
    expect((await t.host.join("C", { password: "Open Sesame" })).connected).toBe(true);
    await t.say(owner, "!password");
    expect((await t.host.join("D")).connected).toBe(true);
  });

  test("!kit dresses both sides", async () => {
    const t = await testRoom();
    const [owner] = await t.joinAll("Owner");
    const dressed = [];
    t.host.room.setTeamColors = (side, angle) => dressed.push([side, angle]);
    await t.say(owner, "!kit Sash");
    expect(dressed.flat()).toEqual([1, 45, 2, 135]);
  });
});

test.each(LANGUAGES)(
  "in %s, any command with any words works or is refused, and says no nonsense",
  async (language) => {
    const t = await testRoom({ language, scoreLimit: 1, teamSize: 1 });
    const [owner] = await t.joinAll("Owner", "B", "C", "D");
    await t.win(RED, owner);
    const known = [
      "B",
      "#3",
      "@D",
      "#9",
      "red",
      "week",
      "goals",
      "5",
      "2h",
      "off",
      "admin",
      "flag",
      "hard",
      "constructor",
    ];
    const word = fc.oneof({ arbitrary: fc.constantFrom(...known), weight: 4 }, fc.string({ unit: "binary" }));
    const name = fc.constantFrom(
      ...t.room.commands.list.map((it) => it.name).filter((it) => it !== "bb" && it !== "lang"),
    );
    for (const words of fc.sample(fc.tuple(name, fc.array(word, { maxLength: 2 })), { numRuns: 1000, seed: 1 })) {
      await makeCommand(t.room, t.room.players.getPlayerByID(owner.id), `!${words.flat().join(" ")}`);
      await t.host.seconds(0.05);
    }
    expect(heard(owner)).not.toMatch(/undefined|NaN|\[object|=>/);
  },
);
