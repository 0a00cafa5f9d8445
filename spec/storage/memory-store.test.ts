import { expect, it } from "vitest";
import { openMemoryStore } from "../../src/storage/memory-store.ts";
import { authOf, haxbotDump, line, logEntry, match, NOON, nthMatch } from "../support/matches.ts";

const clock = { now: () => NOON };

it("settles before any other task runs, and gives the same export every time", async () => {
  async function evening() {
    const store = await openMemoryStore(clock);
    await store.importStats(haxbotDump(500));
    for (let n = 0; n < 10; n++) await store.commitMatch(nthMatch(n));
    return store.exportStats();
  }
  const nextTask = new Promise((resolve) => setImmediate(resolve, "a later task"));
  expect(await Promise.race([nextTask, evening()])).toBe(await evening());
});

it("exports thousands of players in the order of their auths", async () => {
  const store = await openMemoryStore(clock);
  await store.importStats(haxbotDump(9000));
  const auths = JSON.parse(await store.exportStats()).players.map(({ auth }) => auth);
  expect(auths).toEqual(Object.keys(JSON.parse(haxbotDump(9000))).sort());
});

it("keeps a bounded history, log and set of replays, and all the totals", async () => {
  const store = await openMemoryStore(clock);
  for (let n = 0; n < 5600; n++) await store.commitMatch(match(`m${n}`, { endedAt: NOON + n, rated: false }));
  for (let n = 0; n < 2300; n++) await store.appendLog(logEntry(`l${n}`));
  for (let n = 0; n < 120; n++) await store.saveReplay(`m${n}`, new Uint8Array(1));
  const [matches, log, replays] = [await store.matches(1e6), await store.log(1e6), await store.replays()];
  expect([matches.length, log.length, replays.length]).toEqual([5100, 2100, 100]);
  expect([matches[0].id, log[0].id, replays[0].matchId]).toEqual(["m5599", "l2299", "m119"]);
  expect((await store.player(authOf("Ann"))).games).toBe(5600);
});

it("counts no match again, and imports none again, after it has left the history", async () => {
  const [store, other] = [await openMemoryStore(clock), await openMemoryStore(clock, "other")];
  await other.commitMatch(match("first"));
  const { matches, ...rest } = JSON.parse(await other.exportStats());
  const later = Array.from({ length: 5600 }, (_, n) => ({ ...matches[0], id: `m${n}`, endedAt: NOON + 1 + n }));
  const text = JSON.stringify({ ...rest, matches: [...matches, ...later] });
  await store.importStats(text);
  const before = await store.exportStats();
  expect(before).not.toContain('"first"');
  await store.commitMatch(match("first"));
  await store.importStats(text);
  expect((await store.exportStats()) === before).toBe(true);
});

it("finds a player's matches among those of players whose auths begin alike", async () => {
  const store = await openMemoryStore({ now: () => NOON });
  for (let n = 0; n < 60; n++) {
    await store.commitMatch(
      match(`m${n}`, { endedAt: NOON + n, lines: [line(n % 20 ? "Annabel" : "Anna", 1, "win")] }),
    );
  }
  expect((await store.matches(2, authOf("Anna"))).map(({ id }) => id)).toEqual(["m40", "m20"]);
});
