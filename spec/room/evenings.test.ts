import { expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { officialHost } from "../support/official-host/index.ts";
import { headlessPage } from "../support/paste.ts";
import { testRoom } from "../support/room.ts";
import { RowdyEvening } from "../support/rowdy-evening.ts";
import { widened } from "../support/runs.ts";

const visitors = (count) => Array.from({ length: count }, (_, place) => `P${place}`);

test("results follow the model of the rules, whatever players and staff do", async () => {
  const endings = {};
  for (let seed = Number(process.env.CHURN_SEED ?? 0); seed < widened(9); seed++) {
    const teamSize = 1 + (seed % 3);
    const oddPlayer = ["bot", "waits", "plays"][Math.floor(seed / 3) % 3];
    const t = await testRoom({ teamSize, oddPlayer, timeLimit: 2, stadiums: { 1: "Classic", 3: "Big" } }, { seed });
    const names = ["Owner", "Owner", ...visitors(2 * teamSize + 2)];
    const evening = new RowdyEvening(t.host, t.store, seededRandom(seed), { teamSize, names, staff: "Owner" });
    await evening.play(1800).catch((error) => {
      throw new Error(`Seed ${seed}, ${Math.round(t.host.clock.now() / 1000)} s in: ${error.message}`, {
        cause: error,
      });
    });
    for (const [kind, count] of Object.entries(evening.endings)) endings[kind] = (endings[kind] ?? 0) + count;
  }
  if (process.env.TOUCHLINE_WIDEN) console.log(endings);
  expect(Object.keys(endings).sort()).toEqual(["atScore", "cutShort", "dropped", "forfeit", "rated", "won"]);
}, 3_600_000);

const hours = Array.from({ length: widened(1) }, (_, place) => place + 1);

test.for(hours)(
  "the pasted script keeps the sides even and a place free, for an hour with 1 to 16 people (%i)",
  async (seed) => {
    const host = await officialHost();
    const { page, paste, logged } = headlessPage(host);
    paste("Math").random = seededRandom(seed);
    paste();
    const { store, scheduler } = await page.touchline.room();
    const { red, blue } = host.room.CollisionFlags;
    const seen = { headCounts: new Set(), longestUneven: 0, botSeconds: 0, letInWhenFull: 0 };
    const awaySince = new Map();
    let [unevenSince, lead] = [null, 0];

    /** After the ball and four posts, and before the players, come the discs that bots play on. */
    function sizes() {
      const players = host.room.getPlayerList();
      const spare = host.room.getDiscCount() - players.filter(({ team }) => team).length - 5;
      const bots = Array.from({ length: spare }, (_, place) => host.room.getDiscProperties(5 + place).cGroup);
      if (bots.some(Boolean)) seen.botSeconds += 0.05;
      return [red, blue].map(
        (flag, side) => players.filter(({ team }) => team === side + 1).length + bots.filter((it) => it & flag).length,
      );
    }

    const seats = () =>
      [1, 2].map(
        (it) =>
          [...host.room.getPlayerList(), ...scheduler.game.bots].filter(({ team, side }) => (team ?? side) === it)
            .length,
      );

    // A bot leaves the pitch for a goal's celebration, so while the clock stands it is the room that says whose it is.
    let lastTime = 0;
    function onLook() {
      const [now, time] = [host.clock.now() / 1000, host.room.getScores()?.time];
      const isRunning = time > lastTime;
      lastTime = time ?? 0;
      seen.headCounts.add(host.room.getPlayerList().length);
      if (scheduler.match?.isRated !== false) unevenSince = null;
      else {
        const [reds, blues] = isRunning ? sizes() : seats();
        // If the other side is short now, they were even between two looks.
        if (Math.sign(reds - blues) !== lead) unevenSince = null;
        lead = Math.sign(reds - blues);
        unevenSince = reds === blues ? null : (unevenSince ?? now);
        seen.longestUneven = Math.max(seen.longestUneven, now - (unevenSince ?? now));
      }
    }

    await page.touchline.use({
      name: "watch",
      setup(room) {
        room.on("away", ({ player, isAway }) =>
          isAway ? awaySince.set(player, host.clock.now()) : awaySince.delete(player),
        );
        room.on("leave", ({ player }) => awaySince.delete(player));
      },
    });
    const wanted = (seconds) => 9 - 10 * Math.cos((seconds / 3600) * 2 * Math.PI);
    const options = { teamSize: 3, names: visitors(40), wanted, onLook, checksResults: false };
    const evening = new RowdyEvening(host, store, seededRandom(seed), options);
    for (let turn = 0; host.clock.now() < 3_600_000; turn++) {
      await evening.play(20);
      if (evening.present.length < 15 || ![...awaySince.values()].some((since) => host.clock.now() - since > 60_000))
        continue;
      expect((await evening.join(`Newcomer ${turn}`)).connected).toBe(true);
      seen.letInWhenFull++;
    }
    expect([logged.error, host.log, host.clock.errors]).toEqual([[], [], []]);
    expect(seen.longestUneven).toBeLessThanOrEqual(15);
    expect([seen.headCounts.has(1), seen.headCounts.has(16), seen.botSeconds > 60, seen.letInWhenFull > 0]).toEqual(
      Array(4).fill(true),
    );
  },
);
