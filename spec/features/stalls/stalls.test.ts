import { expect, test } from "vitest";
import { Key } from "../../support/official-host/index.ts";
import { heard, testRoom } from "../../support/room.ts";
import { sharedFiles } from "../../support/shared-files.ts";

/** Two who keep busy without going for the ball, and a third in the queue. Returns the seconds until something gives. */
async function secondsStalled(hbs) {
  const t = await testRoom({ teamSize: 1, stadiums: hbs, idleSeconds: 15 });
  const guests = await t.joinAll("A", "B", "C");
  await t.started();
  let seconds = 0;
  while (seconds <= 120 && t.teams().spec[0] === "C" && !(t.scores()?.time > 0)) {
    for (const guest of guests) guest.press(seconds % 2 ? Key.up : Key.down);
    await t.host.seconds(0.05);
    for (const guest of guests) guest.press(0);
    await t.host.seconds(0.95);
    seconds++;
  }
  await t.host.seconds(0.1);
  const isPlayOn = t.scores()?.time > 0;
  if (!isPlayOn) expect(heard(guests[2])).not.toContain("play is on");
  return { seconds, t };
}

test.for(sharedFiles("stadiums", ".hbs"))(
  "on $name the queue moves or the clock runs within two minutes",
  async ({ text }) => {
    expect((await secondsStalled(text)).seconds).toBeLessThanOrEqual(120);
  },
);

test("a ball that cannot move ends the match within a minute, and nothing is saved", async () => {
  const { seconds, t } = await secondsStalled("{ name: 'Glue', bg: {}, ballPhysics: { damping: 0 } }");
  expect([seconds < 60, t.teams().spec.includes("C"), await t.store.matches(1)]).toEqual([true, false, []]);
});

test.each([0, 3])("a ball behind a wall is back within a minute, with timeLimit %i", async (timeLimit) => {
  const walled = `{ name: "Walled", bg: {}, spawnDistance: 100, goals: [],
    planes: [{ normal: [0, 1], dist: -100, cMask: ["red", "blue"] }] }`;
  const t = await testRoom({ timeLimit, stadiums: walled });
  const [a] = await t.joinAll("A", "B");
  await t.kickOff();
  t.host.room.setDiscProperties(0, { x: 50, y: -300 });
  await t.host.seconds(60);
  expect([t.host.room.getBallPosition(), a.heard.at(-1).text]).toEqual([
    { x: 0, y: 0 },
    expect.stringContaining("back on its spot"),
  ]);
});
