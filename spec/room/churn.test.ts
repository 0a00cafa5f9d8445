import { expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { Crowd } from "../support/churn.ts";
import { testRoom } from "../support/room.ts";
import { Scorebook } from "../support/scorebook.ts";

const SEED = Number(process.env.CHURN_SEED ?? 0);
const STEPS = Number(process.env.CHURN_STEPS ?? 250);
const TEAMS = ["rotation", "picks", "balanced"];

const cases = [1, 2, 3, 4, 5].flatMap((teamSize) => [
  ...TEAMS.map((teams) => ({ teamSize, teams, mode: "football" })),
  { teamSize, teams: TEAMS[teamSize % 3], mode: "flag" },
]);

test.for(cases)(
  "under churn the room never stalls and saves every match: $mode, $teams, $teamSize a side",
  async (settings) => {
    const seed = SEED + cases.indexOf(settings);
    const scorebook = new Scorebook();
    const limits = { scoreLimit: 2, timeLimit: 1, idleSeconds: seed % 2 ? 0 : 40 };
    const t = await testRoom({ ...settings, ...limits }, { seed, host: await scorebook.newHost() });
    scorebook.watch(t.host, t.store);
    const names = Array.from({ length: 3 * settings.teamSize + 3 }, (_, place) => `P${place}`);
    const crowd = new Crowd(t.host, t.room, seededRandom(seed), names);
    for (let step = 0; step < STEPS || scorebook.saved === 0; step++) await crowd.step(6);
    await scorebook.audit(t.store);
    expect(crowd.stalledSeconds).toBe(0);
  },
);
