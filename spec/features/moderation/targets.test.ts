import { describe, expect, test } from "vitest";
import { clockOn, openMemoryStore } from "../../../src/index.ts";
import { authOf, officialHost } from "../../support/official-host/index.ts";
import { heard, RED, START_DATE, testRoom } from "../../support/room.ts";
import { HOME, staffedRoom } from "../../support/staffed-room.ts";

const ELSEWHERE = "203.0.113.9";
const banned = async (t) => (await t.store.access()).sanctions.map(({ name }) => name);

describe("someone who has left", () => {
  test.each(["Pest", "@pest", "#5", authOf("Pest")])("is banned as %s, by auth and by address", async (typed) => {
    const t = await staffedRoom();
    t.Pest.leave();
    expect(await t.say(t.Admin, `!ban ${typed} 1d rude`)).toContain("Pest is banned for 1 d");
    const returns = [await t.host.join("Pest", { ip: ELSEWHERE }), await t.host.join("Angel", { ip: HOME })];
    expect(returns.map(({ kicked }) => kicked.reason)).toEqual(Array(2).fill("Banned for 1 d: rude"));
  });

  test("is reached for an hour, under any name that he had and with no auth", async () => {
    const t = await testRoom();
    for (const name of ["Bad Wolf", "Bad Wolf", "Lamb"]) (await t.host.join(name, { auth: null, ip: HOME })).leave();
    await t.host.seconds(3590);
    const [owner] = await t.joinAll("Owner");
    expect(await t.say(owner, "!mute Bad Wolf 5 spam", 20)).toContain("Bad Wolf is muted for 5 min. (spam)");
    expect(await t.say(owner, "!ban Lamb")).toContain("Nobody is called");
    expect(await t.say(await t.host.join("New", { ip: HOME }), "hi")).toContain("You are muted");
  });

  test("under an innocent's name is told from him by id", async () => {
    const t = await staffedRoom();
    (await t.host.join("Pest", { auth: authOf("troll") })).leave();
    expect(await t.say(t.Admin, "!ban Pest")).toContain("#5 Pest, #6 Pest (#6) (not here)");
    await t.say(t.Admin, "!ban #6");
    expect([t.Pest.connected, (await t.store.access()).sanctions[0].auth]).toEqual([true, authOf("troll")]);
  });

  test("keeps his rank", async () => {
    const t = await staffedRoom();
    t.Admin2.leave();
    const later = await t.reload();
    const [admin] = await later.joinAll("Admin");
    const answers = [await t.say(t.Admin, "!ban Admin2"), await later.say(admin, "!ban Admin2")];
    answers.push(await later.say(admin, "!ban Owner"), await later.say(admin, `!mute ${authOf("Owner")}`));
    for (const answer of answers) expect(answer).toContain("equal to yours or higher");
  });

  test("keeps his address in a ban that is made longer the next day", async () => {
    const t = await staffedRoom();
    await t.say(t.Admin, "!ban Pest 2d");
    const later = await t.reload(1440);
    await later.say(await later.host.join("Admin"), "!ban Pest 7d");
    expect((await later.host.join("Angel", { ip: HOME })).kicked.reason).toBe("Banned for 7 d.");
    expect(await banned(later)).toEqual(["Pest"]);
  });
});

describe("someone who played another day", () => {
  async function nextDay() {
    const before = await testRoom({ scoreLimit: 1 });
    await before.joinAll("Bo Bell", "Zoë");
    await before.win(RED);
    const t = await testRoom({}, { store: before.store });
    const [owner, bo] = await t.joinAll("Owner", "Bo");
    return { ...t, owner, bo };
  }

  test("is banned by name, and a stranger by his auth", async () => {
    const { owner, ...t } = await nextDay();
    for (const typed of ["zoe", "@Bo_Bell", authOf("Stranger")]) await t.say(owner, `!ban ${typed} 2h`);
    const returns = await t.joinAll("Zoë", "Bo Bell", "Stranger");
    expect(returns.map(({ connected }) => connected)).toEqual([false, false, false]);
  });

  test("is not taken for a player whose name begins his", async () => {
    const { owner, bo, ...t } = await nextDay();
    expect(await t.say(owner, "!ban Bo Bell")).toContain(`#2 Bo, ${authOf("Bo Bell")} Bo Bell (not here)`);
    expect([bo.connected, await banned(t)]).toEqual([true, []]);
  });

  test("a database that hangs holds up no ban of someone who is here", async () => {
    const { owner, bo, ...t } = await nextDay();
    t.store.findPlayers = () => new Promise(() => {});
    await t.say(owner, "!ban Bo very rude", 2);
    expect(bo.kicked.reason).toBe("Banned for good: very rude");
  });
});

test.each(["!mute Pest 2 hours", "!mute Pest 3 días", "!ban Pest 2 hours", "!ban Pest 1w"])(
  "%s is no time",
  async (line) => {
    const t = await staffedRoom();
    expect(await t.say(t.Admin, line)).toContain("is not a time");
    expect(await banned(t)).toEqual([]);
  },
);

test("a kick is confirmed, and the commands answer in the room's language", async () => {
  const t = await staffedRoom({ language: "es" });
  expect(await t.say(t.Mod, "!silenciar Pest 5 spam")).toContain("Pest queda silenciado por 5 min");
  expect(await t.say(t.Mod, "!echar Pest")).toContain("Pest fue expulsado.");
});

test.each(["!ban", "the button"])("%s removes his other tabs, but not an office that the admin is in", async (how) => {
  const t = await staffedRoom();
  const ban = async (admin, { id }) => {
    if (how === "!ban") admin.say(`!ban #${id}`);
    else admin.kick(id, "", true);
    await t.host.seconds(1);
  };
  const tab = await t.host.join("Tab", { ip: HOME });
  await ban(t.Admin, t.Pest);
  const office = [];
  for (const name of ["Admin", "Rude", "Calm"]) office.push(await t.host.join(name, { ip: ELSEWHERE }));
  await ban(office[0], office[1]);
  expect([tab, ...office].map(({ connected }) => connected)).toEqual([false, true, false, true]);
  expect(heard(t.Owner)).not.toContain("Tab is banned");
});

test("an owner who is losing gains nothing by banning his opponent's other tab", async () => {
  const t = await testRoom({ teamSize: 1 });
  const [owner, rival] = [await t.host.join("Owner"), await t.host.join("Rival", { ip: HOME })];
  await t.host.join("Tab", { ip: HOME });
  await t.until(() => t.room.scheduler.match?.isRated);
  await t.score(t.host.room.getPlayer(rival.id).team);
  await t.say(owner, "!ban Tab");
  expect([rival.connected, (await t.statsOf("Owner")).losses, (await t.statsOf("Rival")).wins]).toEqual([false, 1, 1]);
});

test("a clock that was a year ahead deletes no ban", async () => {
  const host = await officialHost();
  let ahead = 0;
  const clock = clockOn(host.clock.timers, () => START_DATE + ahead + Math.floor(host.clock.now()));
  const store = await openMemoryStore(clock);
  const t = await testRoom({ scoreLimit: 1 }, { host, clock, store });
  const [owner] = await t.joinAll("Owner", "Bo", "Troll");
  await t.say(owner, "!ban Troll 7d");
  ahead = 365 * 86_400_000;
  await t.say(owner, "!mute Bo");
  await t.win(RED);
  // An import makes the room read its bans again.
  await t.touchline.importStats(await (await staffedRoom()).touchline.exportStats(), { access: true });
  await host.seconds(1);
  ahead = 0;
  const troll = await host.join("Troll");
  await host.seconds(1);
  expect([troll.connected, await banned(t)]).toEqual([false, expect.arrayContaining(["Troll"])]);
});
