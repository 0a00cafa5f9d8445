import { describe, expect, test } from "vitest";
import { authOf } from "../../support/official-host/index.ts";
import { heard, testRoom } from "../../support/room.ts";
import { HOME, staffedRoom } from "../../support/staffed-room.ts";

describe("!claim", () => {
  async function ownerless() {
    const t = await testRoom({ owners: [] });
    const [a, b] = await t.joinAll("A", "B");
    return { ...t, a, b, code: /!claim (\w+)/.exec(t.logged.info.join())[1] };
  }

  test("the console's code of 80 bits makes one owner, once, and is never shown or logged", async () => {
    const { a, b, code, ...t } = await ownerless();
    expect(code).toMatch(/^[\da-f]{20}$/);
    for (const slip of ["claim", "t", "@@B", "!calladmin"]) await t.say(a, `${slip} ${code}`);
    expect(await t.say(a, ` !Claim  ${code.toUpperCase()}`)).toContain("You now own this room");
    expect(await t.say(b, `!claim ${code}`)).toContain("has an owner already");
    expect([a, b].map(({ id }) => t.host.room.getPlayer(id).admin)).toEqual([true, false]);
    expect(heard(b) + JSON.stringify(await t.store.log(9)) + t.logged.info.slice(1)).not.toContain(code);
    expect((await testRoom({ owners: [] }, { store: t.store })).room.view().plugins.moderation.claimCode).toBeNull();
  });

  test("guesses are limited by address, so a new auth gets no more", async () => {
    const { code, ...t } = await ownerless();
    for (let guess = 0; guess < 5; guess++) {
      expect(await t.say(await t.host.join(`G${guess}`, { ip: HOME }), "!claim 0")).toContain("not the code");
    }
    const last = await t.host.join("Last", { ip: HOME });
    expect(await t.say(last, `!claim ${code}`)).toContain("Too many guesses");
    await t.host.seconds(600);
    expect(await t.say(last, `!claim ${code}`)).toContain("You now own");
  });
});

describe("roles", () => {
  test("the admin flag goes to admins and owners, and roles survive a reload", async () => {
    const t = await staffedRoom();
    expect([t.Owner, t.Admin, t.Mod, t.Pest].map(t.hasFlag)).toEqual([true, true, false, false]);
    const later = await t.reload();
    const [owner, mod] = await later.joinAll("Owner", "Mod");
    expect(await later.say(mod, "!mutes")).toBe("The list is empty.");
    await later.say(owner, "!role Admin2 player");
    expect(await later.say(owner, "!admins")).toContain("Owner (owner), Admin (admin), Mod (moderator)");
  });

  test.each([
    ["Mod", "!kick Admin"],
    ["Mod", "!mute Mod"],
    ["Mod", "!move Owner spec"],
    ["Admin", "!ban Admin2"],
    ["Admin", "!mute Owner"],
    ["Owner", "!role Owner player"],
  ])("%s cannot %s", async (name, line) => {
    const t = await staffedRoom();
    const before = t.teams();
    expect(await t.say(t[name], line)).toContain("equal to yours or higher");
    expect([t.teams(), (await t.store.access()).sanctions]).toEqual([before, []]);
  });

  test("a moderator cannot lift the mute that an admin put on him", async () => {
    const t = await staffedRoom();
    await t.say(t.Admin, "!mute Mod");
    await t.say(t.Mod, "!unmute Mod");
    expect(await t.say(t.Mod, "hello")).toContain("You are muted");
  });
});

describe("the game's own buttons", () => {
  test("a ban is recorded, survives a reload, and can be lifted by name", async () => {
    const t = await staffedRoom();
    t.Admin.kick(t.Pest.id, "rude", true);
    await t.host.seconds(1);
    expect(await t.store.log(1)).toMatchObject([{ by: "Admin", action: "ban", target: "Pest", detail: "rude" }]);
    expect((await (await t.reload()).host.join("Pest")).kicked.reason).toBe("Banned for good: rude");
    await t.say(t.Admin, "!unban pest");
    expect((await t.host.join("Pest", { ip: HOME })).connected).toBe(true);
  });

  test.each(["Owner", "Admin2"])("an admin's ban of %s is cleared, and his flag taken", async (name) => {
    const t = await staffedRoom();
    t[name].leave();
    const victim = await t.host.join(name, { ip: "198.51.100.9" });
    t.Admin.kick(victim.id, "coup", true);
    await t.host.seconds(1);
    expect((await t.host.join(name, { ip: "198.51.100.9" })).connected).toBe(true);
    t.Admin.leave();
    expect(t.hasFlag(await t.host.join("Admin"))).toBe(false);
  });

  test("a flag that is handed out is taken back, and one taken from a better is restored", async () => {
    const t = await staffedRoom();
    t.Admin.setAdmin(t.Pest.id, true);
    t.Admin2.setAdmin(t.Owner.id, false);
    await t.host.seconds(1);
    expect([t.Pest, t.Admin, t.Owner, t.Admin2].map(t.hasFlag)).toEqual([false, true, true, false]);
  });

  test("a flag that was taken cannot be handed back by button, and the giver keeps his own", async () => {
    const t = await staffedRoom();
    t.Admin2.setAdmin(t.Owner.id, false);
    await t.host.seconds(1);
    t.Admin.setAdmin(t.Admin2.id, true);
    await t.host.seconds(1);
    expect([t.Admin, t.Admin2].map(t.hasFlag)).toEqual([true, false]);
  });

  test("a drag of a better is undone", async () => {
    const t = await staffedRoom();
    t.Admin.moveToTeam(t.Owner.id, 0);
    await t.host.seconds(1);
    expect(t.teams().red).toContain("Owner");
  });
});

describe("mutes", () => {
  test("hold on every channel, and end on time", async () => {
    const t = await staffedRoom();
    await t.say(t.Mod, "!mute Pest 5");
    for (const line of ["rant", "t rant", "@@Owner rant", "!calladmin rant"]) {
      expect(await t.say(t.Pest, line)).toBe("You are muted for 5 min.");
    }
    expect(heard(t.Owner)).not.toContain("rant");
    await t.host.seconds(300);
    expect(await t.say(t.Pest, "back")).toContain("back");
  });

  test.each([
    ["a new address", { auth: authOf("Pest") }],
    ["a new auth", { ip: HOME }],
    ["no auth", { auth: null, ip: HOME }],
  ])("survive a reload and %s, until lifted", async (_, disguise) => {
    const t = await staffedRoom();
    await t.say(t.Mod, "!mute Pest");
    const later = await t.reload(5);
    const [mod] = await later.joinAll("Mod");
    const pest = await later.host.join("Angel", disguise);
    expect(await later.say(pest, "rant")).toContain("You are muted");
    await later.say(mod, "!unmute Angel");
    expect(await later.say(pest, "thanks")).toContain("thanks");
  });
});

describe("bans", () => {
  test.each([
    ["a new address", { auth: authOf("Pest") }],
    ["a new auth", { ip: HOME }],
  ])("survive a reload and %s, until they run out", async (_, disguise) => {
    const t = await staffedRoom();
    await t.say(t.Admin, "!ban Pest 2h very rude");
    expect(t.Pest.kicked.reason).toBe("Banned for 2 h: very rude");
    expect((await (await t.reload(119)).host.join("Angel", disguise)).connected).toBe(false);
    expect((await (await t.reload(121)).host.join("Angel", disguise)).connected).toBe(true);
  });

  test("of one player without an auth leave the others alone, and never reach an owner on that address", async () => {
    const t = await staffedRoom();
    const ghost = await t.host.join("Ghost", { auth: null, ip: HOME });
    await t.say(t.Admin, "!ban Ghost");
    const others = [await t.host.join("Other", { auth: null }), await t.host.join("Owner", { ip: HOME })];
    expect([ghost, ...others].map(({ connected }) => connected)).toEqual([false, true, true]);
  });

  test("are lifted by the #id that the player had", async () => {
    const t = await staffedRoom();
    for (const line of ["!ban", "!unban"]) await t.say(t.Admin, `${line} #${t.Pest.id}`);
    expect((await t.host.join("Pest", { ip: HOME })).connected).toBe(true);
  });

  test("of namesakes are lifted by the code that !bans shows", async () => {
    const t = await staffedRoom();
    await t.say(t.Admin, "!ban Pest");
    await t.host.join("Pest", { auth: authOf("namesake") });
    await t.say(t.Admin, "!ban Pest 7d");
    expect(await t.say(t.Admin, "!unban Pest")).toContain("Use the code");
    const [, code] = /\[(\w+)\] Pest · 7 d/.exec(await t.say(t.Admin, "!bans"));
    await t.say(t.Admin, `!unban ${code}`);
    expect(await t.say(t.Admin, "!bans")).toMatch(/^\[\w+\] Pest · for good$/);
  });

  test("and roles that are imported take effect on those present", async () => {
    const source = await staffedRoom();
    await source.say(source.Admin, "!ban Pest");
    const t = await testRoom();
    const [admin, pest] = await t.joinAll("Admin", "Pest");
    await t.touchline.importStats(await source.touchline.exportStats(), { access: true });
    await t.host.seconds(1);
    expect([t.host.room.getPlayer(admin.id).admin, pest.connected]).toEqual([true, false]);
  });

  test("that the store cannot take yet hold at once, and are saved and announced when it is back", async () => {
    const t = await staffedRoom();
    const changeAccess = t.store.changeAccess.bind(t.store);
    t.store.changeAccess = (change) =>
      new Promise((done) => t.room.clock.after(5000, () => done(changeAccess(change))));
    await t.say(t.Admin, "!ban Pest");
    expect([(await t.host.join("Pest")).connected, (await t.store.access()).sanctions]).toEqual([false, []]);
    const announcements = () => t.Admin.heard.filter(({ text }) => text.includes("Pest is banned"));
    expect(announcements()).toEqual([]);
    await t.host.seconds(10);
    expect([(await t.store.access()).sanctions.length, announcements().length]).toEqual([1, 1]);
  });
});

describe("!vote", () => {
  test("a majority of addresses kicks, for ten minutes", async () => {
    const t = await testRoom();
    const [target, ...voters] = await t.joinAll("Target", "A", "B", "C", "D", "E", "F");
    for (const voter of voters.slice(0, 4)) {
      expect(target.connected).toBe(true);
      await t.say(voter, "!vote Target");
    }
    expect([target.connected, (await t.host.join("Target")).kicked.reason]).toEqual([
      false,
      "Banned for 10 min: 4 votes",
    ]);
  });

  test("six accounts on one address have one vote, and none against staff", async () => {
    const t = await testRoom();
    const [target] = await t.joinAll("Target", "Owner", "B");
    for (let puppet = 0; puppet < 6; puppet++)
      await t.say(await t.host.join(`P${puppet}`, { ip: HOME }), "!vote Target");
    expect([target.connected, heard(target).match(/Vote to kick.*? of \d/g)]).toEqual([
      true,
      ["Vote to kick Target: 1 of 3"],
    ]);
    expect(await t.say(target, "!vote Owner")).toContain("Staff cannot");
  });
});

describe("the door", () => {
  test("turns away a flood from one address, for a while", async () => {
    const t = await testRoom();
    const admitted = [];
    for (let join = 0; join < 12; join++) admitted.push((await t.host.join(`F${join}`, { ip: HOME })).connected);
    expect(admitted.filter(Boolean)).toHaveLength(8);
    await t.host.seconds(31);
    expect((await t.host.join("Calm", { ip: HOME })).connected).toBe(true);
  });

  test("asks for a captcha during a flood from many addresses", async () => {
    const t = await testRoom();
    const asked = [];
    t.host.room.setRequireRecaptcha = (required) => asked.push(required);
    for (let join = 0; join < 61; join++) (await t.host.join(`F${join}`)).leave();
    await t.host.seconds(301);
    expect(asked).toEqual([true, false]);
  });

  test("in a lockdown admits only staff and those who were here", async () => {
    const t = await staffedRoom();
    t.Mod.leave();
    await t.say(t.Admin, "!lockdown");
    t.Pest.leave();
    expect((await t.joinAll("Stranger", "Mod", "Pest")).map(({ connected }) => connected)).toEqual([false, true, true]);
    await t.say(t.Admin, "!lockdown");
    expect((await t.host.join("Stranger")).connected).toBe(true);
  });
});

test("!calladmin reaches the staff and the log, once in a while", async () => {
  const t = await staffedRoom();
  expect(await t.say(t.Pest, "!calladmin help me")).toBe("The admins have been called.");
  expect(await t.say(t.Pest, "!calladmin again")).toContain("a moment ago");
  expect(heard(t.Mod)).toContain("Pest calls for an admin: help me");
  expect(await t.say(t.Mod, "!log")).toMatch(/Owner: role Mod \(moderator\)\n.* Pest: calladmin \(help me\)$/);
});
