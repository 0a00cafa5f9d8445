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
  await store.importStats(haxbotDump(2000));
  const auths = JSON.parse(await store.exportStats()).players.map(({ auth }) => auth);
  expect(auths).toEqual(Object.keys(JSON.parse(haxbotDump(2000))).sort());
});

it("keeps every match, and a bounded log and set of replays", async () => {
  const store = await openMemoryStore(clock);
  for (let n = 0; n < 700; n++) await store.commitMatch(match(`m${n}`, { endedAt: NOON + n, rated: false }));
  for (let n = 0; n < 2100; n++) await store.appendLog(logEntry(`l${n}`));
  for (let n = 0; n < 120; n++) await store.saveReplay(`m${n}`, new Uint8Array(1));
  const [matches, log, replays] = [
    await store.matches(1e6, authOf("Ann")),
    await store.log(1e6),
    await store.replays(),
  ];
  expect([matches.length, log.length, replays.length]).toEqual([700, 2000, 100]);
  expect([matches[0].id, log[0].id, replays[0].matchId]).toEqual(["m699", "l2099", "m119"]);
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
