import { expect, test } from "vitest";
import { FEATURES } from "../../src/features/index.ts";
import { defaultsOf, settingsOf } from "../../src/room/settings.ts";
import { authOf, officialHost } from "../support/official-host/index.ts";
import { headlessPage, newProfile, roomScript } from "../support/paste.ts";
import { controls, RED } from "../support/room.ts";

async function pasted(touchlineSettings, more = {}) {
  const host = await officialHost();
  const tab = headlessPage(host, { touchlineSettings, ...more });
  tab.paste();
  return { host, ...tab, ...controls(host) };
}

test("the block on top shows the defaults, and editing it takes effect unless touchlineSettings overrides it", async () => {
  const [, block] = /const settingsBlock = (\{[\s\S]*?\n\});/.exec(roomScript());
  expect(defaultsOf(settingsOf(FEATURES))).toMatchObject(new Function(`return ${block}`)());

  const host = await officialHost();
  const { page, paste } = headlessPage(host, { touchlineSettings: { maxPlayers: 8 } });
  paste(roomScript().replace('"Touchline",', '"Mine",').replace("maxPlayers: 16", "maxPlayers: 20"));
  await page.touchline.ready;
  expect(host.config).toMatchObject({ roomName: "Mine", maxPlayers: 8, noPlayer: true });
});

test("wrong settings stop the start and are named; a corrected paste then works", async () => {
  const t = await pasted({ teamSize: 0, langauge: "es" });
  await expect(t.page.touchline.ready).rejects.toThrow(/langauge is not a setting[\s\S]*teamSize takes/);
  expect([t.host.room, t.logged.error]).toEqual([null, [expect.stringContaining("teamSize takes")]]);
  t.page.touchlineSettings = {};
  t.paste();
  await t.page.touchline.ready;
  expect(t.host.room).not.toBeNull();
});

test("a mistake is blamed on the place where it stands", async () => {
  const host = await officialHost();
  const { page, paste, logged } = headlessPage(host);
  paste(roomScript().replace("token: null", "token: thr1.AAA.bbb"));
  for (const [script, overrides] of [
    [roomScript().replace("teamSize: 3", "teamSize: 0")],
    [roomScript(), { teamSize: 0 }],
  ]) {
    page.touchlineSettings = overrides;
    paste(script);
    await page.touchline.ready.catch(() => {});
  }
  expect(logged.error).toEqual([
    expect.stringMatching(/thr1 is not defined.*Text needs quotes/),
    expect.stringContaining("these settings at the top of the script:"),
    expect.stringContaining("these settings in touchlineSettings:"),
  ]);
});

test.each([
  ["ReferenceError", "delete globalThis.crypto", /crypto is not defined/],
  ["TypeError", "Object.defineProperty(globalThis, 'touchline', { value: null })", /read only property/],
])("a %s in the room's own code is not blamed on the settings", async (_name, harm, cause) => {
  const { paste, logged } = headlessPage(await officialHost());
  paste(harm);
  expect(() => paste()).toThrow(cause);
  expect(logged.error).toEqual([]);
});

test("stats, bans and mutes survive a reload of the page", async () => {
  const [settings, profile] = [{ scoreLimit: 1, owners: [authOf("Owner")] }, newProfile()];
  const before = await pasted(settings, { profile });
  await before.page.touchline.ready;
  const [owner] = await before.joinAll("Owner", "B", "C");
  await before.win(RED, owner);
  for (const line of ["!ban B", "!mute C"]) await before.say(owner, line, 2);

  const after = await pasted(settings, { profile });
  expect(await after.page.touchline.stats(authOf("Owner"))).toMatchObject({ name: "Owner", wins: 1, goals: 1 });
  const [, b, c] = await after.joinAll("Owner", "B", "C");
  expect([b.connected, await after.say(c, "hello")]).toEqual([false, expect.stringContaining("You are muted")]);
  await expect(after.page.touchline.importStats("not stats")).rejects.toThrow();
  expect([...before.logged.error, ...after.logged.error]).toEqual([]);
});
