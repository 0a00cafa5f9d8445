// One plugin with a stat and a command, in every place where a room runs and on every kind of store.
import { describe, expect, test } from "vitest";
import { openMemoryStore } from "../../../src/index.ts";
import { CHEERS } from "../../support/cheers.ts";
import { authOf, officialHost } from "../../support/official-host/index.ts";
import { headlessPage } from "../../support/paste.ts";
import { skipPostgres } from "../../support/postgres.ts";
import { controls, heard, testRoom } from "../../support/room.ts";
import { browserPlace, sqlPlace, usePostgres } from "../../support/stores.ts";

const cheers = new Function(`return ${CHEERS}`)();

/** Ana wins with one hard shot, and Bo waves at her. Then each place that should show the stat is asked. */
async function playAndLook(t, touchline) {
  const [ana, bo] = await t.joinAll("Ana", "Bo");
  await t.kickOff();
  t.host.room.setPlayerDiscProperties(ana.id, { x: 174, y: 0, xspeed: 2 });
  t.host.room.setDiscProperties(0, { x: 200, y: 0 });
  await t.host.seconds(0.1);
  t.host.room.setDiscProperties(0, { x: 350, xspeed: 9 });
  await t.until(() => t.scores() === null);

  // A real database answers in its own time.
  const hears = (guest, pattern) =>
    expect.poll(() => t.host.seconds(0.05).then(() => heard(guest)), { timeout: 15_000 }).toMatch(pattern);
  await hears(ana, /Red wins/);
  for (const [guest, line] of [
    [bo, "!wave ana"],
    [ana, "!me"],
    [bo, "!top screamers"],
  ])
    await t.say(guest, line);
  await hears(ana, /Bo 👋.*\nScreamers 1/s);
  await hears(bo, /Screamers: 1\. Ana 1/);
  expect(heard(bo)).not.toContain("👋");

  const room = await touchline.room();
  const { value: board } = await room.request("board", { category: "screamers", period: "all", offset: 0, search: "" });
  expect(room.view().stats).toContainEqual({ id: "screamers", label: "Screamers", isTime: false });
  expect(board.rows).toMatchObject([{ name: "Ana", value: 1 }]);

  const copy = await openMemoryStore(Date);
  await copy.importStats(await touchline.exportStats());
  for (const summary of [await touchline.stats(authOf("Ana")), await copy.player(authOf("Ana"))]) {
    expect(summary).toMatchObject({ wins: 1, screamers: 1 });
  }
}

async function worksOn(place) {
  const t = await testRoom({ plugins: [cheers], scoreLimit: 1 }, { store: await place.open() });
  await playAndLook(t, t.touchline);
  await t.touchline.close();
  const withoutPlugin = await place.open();
  expect(await withoutPlugin.player(authOf("Ana"))).toMatchObject({ screamers: 1 });
}

test("in the pasted script", async () => {
  const host = await officialHost();
  const { page, paste, logged } = headlessPage(host);
  paste(`globalThis.touchlineSettings = { plugins: [${CHEERS}], scoreLimit: 1 };`);
  paste();
  await page.touchline.ready;
  await playAndLook({ host, ...controls(host) }, page.touchline);
  expect(logged.error).toEqual([]);
});

test("on the browser's store", () => worksOn(browserPlace()));

test("on SQLite", () => worksOn(sqlPlace()));

describe.skipIf(skipPostgres)("on PostgreSQL", () => {
  const { place } = usePostgres();
  test("too", async () => worksOn(await place()));
});
