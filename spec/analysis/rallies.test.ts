import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { contactsWith, flewFreely } from "../../src/analysis/contact.ts";
import { goalsOf } from "../../src/analysis/goals.ts";
import { Rally } from "../../src/analysis/rally.ts";
import { Tally } from "../../src/analysis/tally.ts";
import { parseStadium } from "../../src/engine/stadium/parse-stadium.ts";
import { playRally } from "../support/official-host/rally.ts";
import { hasShared, sharedPath } from "../support/shared.ts";
import { hostReportingContacts } from "../support/true-touches.ts";
import { watchGames } from "../support/watched-pitch.ts";

/** Plays a rally with the watcher on, and beside it applies the same rules to the collisions that the host really had. */
async function compareWithTruth(hbs, rally, counts) {
  const stadium = parseStadium(hbs);
  const tally = new Tally();
  const truth = new Rally(tally, goalsOf(stadium));
  const now = { tick: 0, ball: null, contacts: [] };
  const touch = (id, kicked) =>
    truth.touch({ playerId: id, side: room.getPlayer(id).team }, now.ball, now.tick, kicked);
  const host = await hostReportingContacts((id) => {
    now.contacts.push(id);
    touch(id, false);
  });
  const room = host.HBInit({ noPlayer: true, maxPlayers: 30 });
  const watch = watchGames(room, stadium);
  const { onGameTick, onPlayerBallKick } = room;
  room.onGameTick = () => {
    onGameTick();
    const ball = room.getDiscProperties(0);
    if (now.ball) countContacts(room, now, ball, counts);
    Object.assign(now, { tick: now.tick + 1, ball, contacts: [] });
  };
  room.onPlayerBallKick = (player) => {
    onPlayerBallKick(player);
    touch(player.id, true);
    now.ball = room.getDiscProperties(0);
  };
  await playRally(host, hbs, rally, () => {});
  return {
    seen: { credit: watch.credits.at(-1), shots: watch.watcher.summary().shots },
    real: { credit: { ...truth.goal(rally.goalFor), speed: expect.any(Number) }, shots: tally.shots },
  };
}

function countContacts(room, { ball: before, contacts }, after, counts) {
  const players = flewFreely(before, after) ? [] : room.getPlayerList();
  const discs = players.map(({ id }) => ({ playerId: id, disc: room.getPlayerDiscProperties(id) }));
  const seen = contactsWith(before, after, discs).map(({ playerId }) => playerId);
  counts.real += contacts.length;
  counts.missed += contacts.filter((id) => !seen.includes(id)).length;
  counts.invented += seen.filter((id) => !contacts.includes(id)).length;
}

describe.skipIf(!hasShared)("rallies played by people", () => {
  it("get the credit and shots of the real collisions, and under 1 tick of contact in 1,000 is misjudged", async () => {
    const counts = { real: 0, missed: 0, invented: 0 };
    for (const file of readdirSync(sharedPath("rallies")).filter((name) => name.endsWith(".json"))) {
      const { stadium, rallies } = JSON.parse(readFileSync(sharedPath(`rallies/${file}`), "utf8"));
      for (const [number, rally] of rallies.entries()) {
        const { seen, real } = await compareWithTruth(stadium, rally, counts);
        expect.soft(seen, `${file}, rally ${number}`).toEqual(real);
      }
    }
    expect((counts.missed + counts.invented) / counts.real).toBeLessThan(0.001);
  });
});
