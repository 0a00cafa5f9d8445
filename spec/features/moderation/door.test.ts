import { describe, expect, test } from "vitest";
import { authOf } from "../../support/official-host/index.ts";
import { heard, RED, testRoom } from "../../support/room.ts";
import { HOME, staffedRoom } from "../../support/staffed-room.ts";

const BANNED = 4102;
const WRONG_PASSWORD = 4101;

/** Returns how many of them got as far as the room, where everyone sees them come and go. */
async function knock(t, times, everySeconds, name = (count) => `Spam ${count}`) {
  let seen = 0;
  for (let count = 0; count < times; count++) {
    const guest = await t.host.join(name(count), { ip: HOME });
    if (guest.refused === null) seen++;
    guest.leave();
    await t.host.seconds(everySeconds);
  }
  return seen;
}

describe("a banned address", () => {
  test("is told once, and then the host refuses it until the ban ends, with no captcha for others", async () => {
    const t = await staffedRoom();
    const captchas = [];
    t.host.room.setRequireRecaptcha = (required) => captchas.push(required);
    await t.say(t.Admin, "!ban Pest 1m");
    expect([await knock(t, 100, 0.4), captchas]).toEqual([1, []]);
    await t.host.seconds(18);
    expect((await t.host.join("Pest", { ip: HOME })).refused).toBe(BANNED);
    await t.host.seconds(3);
    expect((await t.host.join("Pest", { ip: HOME })).connected).toBe(true);
  });

  test("is let in as soon as the ban is lifted", async () => {
    const t = await staffedRoom();
    await t.say(t.Admin, "!ban Pest");
    await knock(t, 3, 0);
    const { value } = await t.room.request("sanctions");
    await t.room.request("lift", { id: value[0].id });
    expect((await t.host.join("Pest", { ip: HOME })).connected).toBe(true);
  });

  test("is refused by the host though it was an admin's, once he is one no more", async () => {
    const t = await staffedRoom();
    await t.say(t.Owner, "!role Pest admin");
    t.Pest.leave();
    await t.host.seconds(1);
    await t.say(t.Owner, "!role Pest player");
    const { id } = await t.host.join("Pest", { ip: HOME });
    t.host.room.kickPlayer(id, "", false);
    await t.say(t.Admin, "!ban Pest");
    expect(await knock(t, 20, 0)).toBe(1);
  });

  test("is never an owner's: the panel is told that it cannot ban or mute him", async () => {
    const t = await staffedRoom();
    for (const deed of ["ban", "mute"]) {
      expect(await t.room.request(deed, { id: t.Owner.id, minutes: 5 })).toHaveProperty("refusal");
    }
  });

  test("cannot lock out an owner who lives there", async () => {
    const t = await staffedRoom();
    (await t.host.join("Owner", { ip: HOME })).leave();
    await t.say(t.Admin, "!ban Pest");
    await knock(t, 20, 0);
    expect((await t.host.join("Owner", { ip: HOME })).connected).toBe(true);
  });
});

test.each([
  ["as fast as he can", 0.5, {}],
  ["at a steady pace", 4, {}],
  ["with a banned name", 0.5, { bannedWords: ["spam"] }],
])("someone who comes and goes %s is seen about 30 times in ten minutes", async (_, seconds, settings) => {
  const t = await testRoom(settings);
  expect(await knock(t, 600 / seconds, seconds)).toBeLessThan(36);
});

describe("playersPerAddress", () => {
  async function admitted(settings, names = ["A", "B", "C", "D", "E"]) {
    const t = await testRoom(settings);
    const guests = [];
    for (const name of names) guests.push(await t.host.join(name, { ip: HOME }));
    return guests
      .filter(({ connected }) => connected)
      .map(({ name }) => name)
      .join("");
  }

  test.each([
    [{ public: true }, "ABC"],
    [{ public: true, playersPerAddress: 1 }, "A"],
    [{ public: true, playersPerAddress: 0 }, "ABCDE"],
    [{ playersPerAddress: 1 }, "ABCDE"],
  ])("%j admits %s", async (settings, names) => expect(await admitted(settings)).toBe(names));

  test("lets in staff, and a player's own newer connection", async () => {
    expect(await admitted({ public: true }, ["A", "B", "C", "A", "Owner"])).toBe("BCAOwner");
  });
});

describe("a name", () => {
  const labels = (t) => t.room.players.list.map(({ label }) => label);

  test.each([
    "Owner",
    "Оwner",
    "0WNER",
    "×Owner×",
    "ᴏᴡɴᴇʀ",
    "Öwner.",
    "Ow\u200bner",
    "Owner (#2)",
    "AdmIn",
    "Adrnin",
    "(host)",
  ])("%j is not a stranger's to use, though the staff are away", async (name) => {
    const t = await (await staffedRoom()).reload();
    const [bo, stranger] = [await t.host.join("Bo"), await t.host.join(name, { auth: authOf("stranger") })];
    await t.say(stranger, "give me your key");
    expect(bo.heard.at(-1)).toMatchObject({ text: `${name} (#2): give me your key`, by: null });
  });

  test("goes to the owner on his first visit, and stays with a player who comes back", async () => {
    const t = await testRoom();
    await t.host.join("Owner", { auth: authOf("stranger") });
    await t.joinAll("Owner", "Bea", "Веа", "Bea", "Beatriz");
    expect(labels(t)).toEqual(["Owner (#1)", "Owner", "Веа (#4)", "Bea", "Beatriz"]);
  });

  test.each(["stays", "leaves"])("is marked on the boards too, if he %s before the whistle", async (then) => {
    const first = await testRoom();
    await first.host.join("Owner");
    const visit = () => testRoom({ teamSize: 1, scoreLimit: 2 }, { store: first.store });
    const t = await visit();
    const [stranger, bo] = [await t.host.join("Owner", { auth: authOf("stranger") }), await t.host.join("Bo")];
    await t.score(RED, stranger);
    if (then === "leaves") stranger.leave();
    else await t.score(RED, stranger);
    await t.host.seconds(20);
    expect(await t.say(bo, "!top goals")).toContain("1. Owner (#1) ");

    const later = await visit();
    const [cy] = await later.joinAll("Cy");
    await later.host.join("Owner", { auth: authOf("stranger") });
    expect(await later.say(cy, "!top goals")).toContain("1. Owner (#2) ");
    await later.host.join("Dee", { auth: authOf("stranger") });
    expect(await later.say(cy, "!top goals")).toContain("1. Dee ");
  });

  test.each(["plays", "has left the pitch"])("is saved with its mark, if the owner comes while he %s", async (then) => {
    const t = await testRoom({ teamSize: 1, scoreLimit: 2 });
    const [stranger, bo] = [await t.host.join("Owner", { auth: authOf("stranger") }), await t.host.join("Bo")];
    await t.score(RED, stranger);
    if (then !== "plays") await t.say(stranger, "!afk");
    const owner = await t.host.join("Owner");
    await t.score(RED, then === "plays" ? stranger : owner);
    await t.until(() => heard(bo).includes(" wins"));
    const [{ lines }] = await t.store.matches(1);
    expect(lines.find(({ auth }) => auth === authOf("stranger")).name).toBe("Owner (#1)");
    expect(await t.say(bo, "!last")).toContain("Goals: Owner (#1)");
    expect(await t.say(bo, "!top goals")).toContain("1. Owner (#1) ");
  });

  test("that has a lookalike kicks nobody", async () => {
    const t = await testRoom();
    const [owner] = await t.joinAll("Owner", "Bea", "Веа");
    expect(await t.say(owner, "!kick Bea")).toContain("#2 Bea, #3 Веа (#3)");
  });

  test("of absent staff is the one that they last had", async () => {
    const t = await staffedRoom();
    await t.host.join("Moddy", { auth: authOf("Mod") });
    const { staff } = (await t.reload()).room.view().plugins.moderation;
    expect(staff.map(({ name }) => name)).toEqual(["Owner", "Admin", "Admin2", "Moddy"]);
  });
});

test("!password holds after a restart, in that room, until it is removed or the setting changes", async () => {
  const t = await testRoom();
  await t.say(await t.host.join("Owner"), "!password hunter2");
  const restart = (settings) => testRoom(settings, { store: t.store });
  const refusal = async (room) => (await room.host.join("Bo")).refused;
  const later = await restart();
  expect([await refusal(later), await refusal(await restart({ roomName: "Other" }))]).toEqual([WRONG_PASSWORD, null]);
  expect(later.logged.warn.join()).toContain("still has the password");
  expect((await t.touchline.exportStats()) + JSON.stringify([later.logged, later.room.view()])).not.toContain(
    "hunter2",
  );

  await later.say(await later.host.join("Owner", { password: "hunter2" }), "!password off");
  const open = await restart();
  expect(await refusal(open)).toBeNull();
  await open.say(await open.host.join("Owner"), "!password forgotten");
  expect((await (await restart({ password: "new" })).host.join("Bo", { password: "new" })).connected).toBe(true);
});

describe("floods", () => {
  test("three tabs in a public room share one allowance of chat", async () => {
    const t = await testRoom({ public: true });
    const [bo] = await t.joinAll("Bo");
    for (const name of ["T1", "T2", "T3"]) {
      const tab = await t.host.join(name, { ip: HOME });
      for (let line = 0; line < 5; line++) await t.say(tab, "spam", 0.1);
    }
    expect(heard(bo).match(/spam/g)).toHaveLength(5);
  });

  test("no command that a player repeats puts more than two lines before the others, or into the log", async () => {
    const t = await testRoom({ teamSize: 1, timeLimit: 0, scoreLimit: 99, owners: [] });
    const [, , bo, , pest] = await t.joinAll("A", "B", "Bo", "C", "Pest");
    await t.kickOff();
    const names = [...t.room.commands.list.map(({ name }) => name).filter((name) => name !== "bb"), "nonesuch"];
    const counts = async () => [
      bo.heard.length,
      t.logged.info.length + t.logged.warn.length,
      (await t.store.log(99)).length,
    ];
    const loud = [];
    for (const name of names) {
      const before = await counts();
      for (const words of ["", "", "Bo", "C", "huge", "small", "es", "en"]) {
        t.host.room.setDiscProperties(0, { x: 0, y: 0, yspeed: 0.2 });
        await t.say(pest, `!${name} ${words}`);
      }
      if ((await counts()).some((count, place) => count - before[place] > 2)) loud.push(name);
    }
    expect([pest.connected, loud]).toEqual([true, []]);
  });
});
