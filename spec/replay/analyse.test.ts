import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createSimulatedHost } from "../../src/hosts/simulated/index.ts";
import { analyseReplay, readReplay } from "../../src/replay/index.ts";
import { goalsInNodeHaxball } from "../support/node-haxball.ts";
import { officialHost } from "../support/official-host/index.ts";
import { recordEvening } from "../support/recorded-evening.ts";
import { hasShared, sharedPath } from "../support/shared.ts";
import { sharedFiles } from "../support/shared-files.ts";
import { watchedPitch } from "../support/watched-pitch.ts";

const goalsOf = ({ games }) =>
  games.flatMap(({ goals }) => goals.map(({ frame, team, ball }) => ({ frame, team, ball })));

describe.skipIf(!hasShared)("replays that people made", () => {
  it.each(sharedFiles("replays", ".json"))("$name has every game and goal, to the bit", ({ name, text }) => {
    const report = analyseReplay(readFileSync(sharedPath(`replays/${name.replace(".json", ".hbr2")}`)));
    expect(report).toMatchObject({ ...JSON.parse(text), warnings: [] });
  });
});

it("node-haxball finds the same goals in what the simulated host records", async () => {
  let count = 0;
  for (let seed = 0; seed < 6; seed++) {
    // On a few evenings, such as those with a disc at NaN, node-haxball parts from the official host too.
    const { bytes, goals } = await recordEvening(createSimulatedHost(), seed, { withNaN: false });
    const theirs = goalsInNodeHaxball(bytes);
    expect(theirs.map(({ team }) => team)).toEqual(goals);
    expect(goalsOf(analyseReplay(bytes))).toEqual(theirs);
    count += goals.length;
  }
  expect(count).toBeGreaterThan(2);
});

/** Records what `play` does on Classic, where A and B are red and K and D are blue. */
async function reportOf(discs, kickers, play) {
  const pitch = await watchedPitch();
  await pitch.start(discs, kickers);
  pitch.room.startRecording();
  await play(pitch);
  const [game] = analyseReplay(pitch.room.stopRecording()).games;
  return { game, ...Object.fromEntries(game.players.map((player) => [player.name, player])) };
}

describe("the report of a game", () => {
  it("names the scorer and the assist, and who passed to whom", async () => {
    const { game, A, B } = await reportOf({ ball: [0, 0], B: [-27, 0], A: [150, 0] }, "B", async (pitch) => {
      await pitch.run(200);
      pitch.guests.A.press(16);
      pitch.place({ A: [pitch.room.getBallPosition().x - 27, 0] });
      await pitch.run(200);
    });
    const [a, b] = [A, B].map(({ id, name }) => ({ id, name }));
    expect(game).toMatchObject({
      stadium: "Classic",
      score: { red: 1, blue: 0 },
      goals: [{ team: 1, scorer: a, assist: b, isOwnGoal: false }],
      shots: [{ by: a, team: 1, scored: true }],
      passes: [{ from: b, to: a, count: 1 }],
      possession: { blue: 0 },
    });
    expect([A, B]).toMatchObject([
      { goals: 1, assists: 0, shots: 1, kicks: 1, passSuccess: null },
      { goals: 0, assists: 1, passes: 1, kicks: 1, passSuccess: 1 },
    ]);
  });

  it.each([
    ["a save", [200, 340], { A: { shots: 1, failedPasses: 0 }, K: { saves: 1 } }],
    ["a kick that is cut out", [-250, -100], { A: { failedPasses: 1, passSuccess: 0 }, K: { interceptions: 1 } }],
  ])("counts %s", async (_, [ball, K], expected) => {
    const discs = { ball: [ball, 0], A: [ball - 27, 0], K: [K, 0] };
    expect(await reportOf(discs, "A", (pitch) => pitch.run(100))).toMatchObject(expected);
  });

  it("measures where everyone was, and how far they ran", async () => {
    let run;
    const discs = { ball: [200, 100, 0.01, 0], A: [-300, -110], K: [-300, 110], D: [-300, -30] };
    const { game, A, K, D } = await reportOf(discs, "", async (pitch) => {
      pitch.guests.D.press(8);
      await pitch.run(180);
      pitch.guests.D.press(0);
      await pitch.run(421);
      run = pitch.room.getPlayer(pitch.guests.D.id).position.x + 300;
    });
    expect(game).toMatchObject({ seconds: 10, thirds: { red: 0, middle: 0, blue: 10 }, extent: [420, 200] });
    expect(A).toMatchObject({ seconds: 10, distance: 0, thirds: { defence: 10, middle: 0, attack: 0 } });
    expect(K.thirds).toEqual({ defence: 0, middle: 0, attack: 10 });
    expect(D.distance).toBe(Math.round(run));
    // A cell is 840 / 32 wide and 400 / 16 high.
    expect([A.heatMap[3][4], A.heatMap.flat().filter(Boolean).length, game.heatMap[12][23]]).toEqual([10, 1, 10]);
  });
});

it("warns when the play is not what the file's markers say", async () => {
  const replay = readReplay((await recordEvening(await officialHost(), 1)).bytes);
  expect(analyseReplay(replay).warnings).toEqual([]);
  const markers = [{ frame: 120, team: 1 }];
  expect(analyseReplay({ ...replay, markers }).warnings).toEqual([expect.stringContaining("list of goals at 0:02")]);
});
