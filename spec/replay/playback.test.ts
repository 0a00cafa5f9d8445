import { describe, expect, it } from "vitest";
import { defaultStadium, parseStadium } from "../../src/engine/index.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { makeStadium } from "../../src/engine/stadium/make-stadium.ts";
import { createSimulatedHost } from "../../src/hosts/simulated/index.ts";
import { Recorder, readReplay } from "../../src/replay/recording.ts";
import { ReplayPlayer } from "../../src/replay/replay-player.ts";
import { newRoom } from "../../src/replay/snapshot.ts";
import { playInNodeHaxball } from "../support/node-haxball.ts";
import { officialHost } from "../support/official-host/index.ts";
import { momentIn, momentsOf, recordEvening } from "../support/recorded-evening.ts";
import { widened } from "../support/runs.ts";

describe.each([
  ["official", officialHost],
  ["simulated", createSimulatedHost],
])("random evenings recorded on the %s host", (_, createHost) => {
  it("play back equal on every tick", { timeout: widened(60_000) }, async () => {
    const seen = { ticks: 0, goals: 0, begunMidGame: 0 };
    for (let seed = 0; seed < widened(8); seed++) {
      const { bytes, moments, goals } = await recordEvening(await createHost(), seed);
      const replay = readReplay(bytes);
      const played = momentsOf(replay);
      const firstWrong = moments.findIndex((moment, tick) => moment !== played[tick]);
      expect(played[firstWrong], `seed ${seed}, tick ${firstWrong}`).toBe(moments[firstWrong]);
      expect(played).toHaveLength(moments.length);
      expect(replay.markers.map(({ team }) => team)).toEqual(goals);
      seen.ticks += moments.length;
      seen.goals += goals.length;
      seen.begunMidGame += Number(replay.room.game?.time > 0);
    }
    expect(seen.ticks).toBeGreaterThan(8000);
    expect(Math.min(seen.goals, seen.begunMidGame)).toBeGreaterThan(2);
  });
});

describe("a player of replays", async () => {
  const replay = readReplay((await recordEvening(await officialHost(), 3, { turns: 600 })).bytes);

  it("finds by seeking, back or forth, what it finds by stepping", () => {
    const player = new ReplayPlayer(replay);
    const moments = [momentIn(player)];
    while (player.step()) moments.push(momentIn(player));
    expect(moments).toHaveLength(replay.frames + 1);
    const [random, lazy] = [seededRandom(1), new ReplayPlayer(replay, { isLazy: true })];
    for (let count = 0; count < 200; count++) {
      const frame = Math.floor(random() * moments.length);
      const seeker = count % 2 === 0 ? player : lazy;
      seeker.seek(frame);
      expect([seeker.frame, momentIn(seeker)]).toEqual([frame, moments[frame]]);
    }
  });

  it.each([
    [-5, 0],
    [10.7, 10],
    [Infinity, replay.frames],
  ])("takes a seek to %d as one to %d", (wanted, frame) => {
    const player = new ReplayPlayer(replay);
    player.seek(wanted);
    expect(player.frame).toBe(frame);
  });

  it("lists the chat with its speakers, and the announcements with none", () => {
    const lines = new ReplayPlayer(replay).chat.map(({ name, text }) => `${name?.replace(/.+ \d+/, "X")}: ${text}`);
    expect(new Set(lines)).toEqual(new Set(["X: olé", "undefined: Hear 📣"]));
  });
});

it("follows a joint to a player's disc, which no stadium file can hold, as node-haxball does", () => {
  const rope = { d0: 0, d1: 5, minLength: 0, maxLength: 280, strength: "rigid", color: 0 };
  const recorder = new Recorder({
    ...newRoom(""),
    stadium: { ...parseStadium(makeStadium(defaultStadium("Classic"))), joints: [rope] },
  });
  recorder.add(0, { type: "start", by: 0 });
  recorder.add(9, { type: "join", by: 0, id: 1, name: "Ana", country: null, avatar: null });
  recorder.add(9, { type: "team", by: 0, id: 1, team: 1 });
  const bytes = recorder.finish(60, []);
  const player = new ReplayPlayer(readReplay(bytes));
  player.seek(60);
  expect(player.game.disc(0).x).toBeLessThan(-50);
  expect(player.game.disc(0).x).toBe(playInNodeHaxball(bytes).gameState.physicsState.discs[0].pos.x);
});
