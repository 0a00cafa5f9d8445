import { describe, expect, test } from "vitest";
import { Referee, TUNING } from "../../../src/engine/flag/index.ts";
import { BLUE, RED } from "../../../src/engine/team.ts";

const RUN = 2 * TUNING.walkingSpeed;
const playerOf =
  (side) =>
  (id, x, y, speed = 0) => ({ id, side, position: { x, y }, velocity: { x: speed, y: 0 } });
const [red, blue] = [RED, BLUE].map(playerOf);
const RESERVES = [red(8, 50, 240), blue(9, 450, 240)];

/** Shows the referee each scene in turn, a tick apart, with a reserve a side far away. Gives the last rulings. */
function judge(scenes, referee = new Referee({ red: { x: 125, y: 125 }, blue: { x: 375, y: 125 } })) {
  return scenes.map((scene) => referee.look([...scene, ...RESERVES], 1)).at(-1);
}

const TAG = [red(1, 300, 10), blue(2, 303, 10)];
const TAKE = [red(1, 371, 125)];
const tag = (id, by, x) => ({ kind: "tag", id, by, at: { x, y: 5 } });
const stop = (id, x, y) => ({ kind: "stop", id, at: { x: expect.closeTo(x), y } });

test.each([
  ["a raider is tagged by touch, into the enemy's jail", [TAG], [tag(1, 2, 495)]],
  ["the same for blue", [[red(1, 200, 10), blue(2, 203, 10)]], [tag(2, 1, 5)]],
  ["two raiders get a cell each", [[...TAG, red(3, 306, 10)]], [tag(1, 2, 495), tag(3, 2, 490)]],
  ["nobody is tagged twice", [TAG, TAG], []],
  ["no tag without a touch", [[red(1, 300, 10), blue(2, 305, 10)]], []],
  ["no tag on the centre line", [[red(1, 250, 10), blue(2, 253, 10)]], []],
  ["no tag by a player who is raiding himself", [[red(1, 251, 10), blue(2, 249, 10)]], []],
  ["a walker at full speed tags", [[red(1, 300, 10), blue(2, 303, 10, -TUNING.walkingSpeed)]], [tag(1, 2, 495)]],
  ["a runner does not", [[red(1, 300, 10), blue(2, 303, 10, RUN)]], []],
  ["a free team-mate releases", [TAG, [red(1, 495, 5), red(3, 492, 5)]], [{ kind: "release", id: 1, by: 3 }]],
  [
    "a fellow prisoner does not",
    [
      [...TAG, red(3, 306, 10)],
      [red(1, 495, 5), red(3, 492, 5)],
    ],
    [],
  ],
  ["nor does a rescuer who is tagged", [TAG, [red(1, 495, 5), red(3, 492, 5), blue(2, 489, 5)]], [tag(3, 2, 490)]],
  ["nor anyone before he is in jail", [TAG, [red(1, 300, 10), red(3, 297, 10)]], []],
  ["leaving and coming back is no escape", [TAG, [], [red(1, 371, 125)]], []],
  ["nor is coming back under a new id", [TAG, [], [red(5, 371, 125)]], []],
  ["one substitute fills one cell", [TAG, [red(5, 50, 50), red(6, 371, 125)]], [{ kind: "take", flag: BLUE, by: 6 }]],
  ["a prisoner who is moved across is free", [TAG, [blue(1, 125, 125)]], [{ kind: "take", flag: RED, by: 1 }]],
  ["a raider takes the flag", [TAKE], [{ kind: "take", flag: BLUE, by: 1 }]],
  ["a defender is put off it", [[blue(2, 375, 125)]], [{ kind: "evict", id: 2, at: { x: 375, y: 109.2 } }]],
  ["but may stand there while it is away", [TAKE, [...TAKE, blue(2, 380, 125)]], []],
  ["a flag has one carrier", [TAKE, [...TAKE, red(3, 375, 125)]], []],
  ["a tagged carrier's flag goes home", [TAKE, TAG], [tag(1, 2, 495), { kind: "return", flag: BLUE }]],
  ["so does a vanished carrier's", [TAKE, []], [{ kind: "return", flag: BLUE }]],
  ["the centre line is not yet home", [TAKE, [red(1, 250, 10)]], []],
  ["the carrier scores in his own half", [TAKE, [red(1, 249.9, 10)]], [{ kind: "score", side: RED, by: 1 }]],
  ["a score ends the round", [TAKE, [red(1, 249, 10)], TAG], []],
  [
    "of two carriers, the one further home scores",
    [
      [...TAKE, blue(2, 125, 125)],
      [red(1, 249, 10), blue(2, 252, 90)],
    ],
    [{ kind: "score", side: BLUE, by: 2 }],
  ],
])("%s", (_name, scenes, rulings) => {
  expect(judge(scenes)).toEqual(rulings);
});

test("jailing a whole team scores, but an empty team is not jailed", () => {
  const referee = new Referee({ red: { x: 125, y: 125 }, blue: { x: 375, y: 125 } });
  expect(referee.look([blue(2, 303, 10)], 1)).toEqual([]);
  expect(referee.look(TAG, 1)).toEqual([tag(1, 2, 495), { kind: "score", side: BLUE, by: null }]);
});

describe("a freed player has three seconds' grace", () => {
  test.each([
    ["he is not tagged", [red(1, 400, 10), blue(2, 403, 10)], "tag"],
    ["he takes no flag", TAKE, "take"],
    ["he frees nobody", [red(1, 493, 5), red(3, 490, 5)], "release"],
  ])("%s", (_name, scene, kind) => {
    const referee = new Referee({ red: { x: 125, y: 125 }, blue: { x: 375, y: 125 } });
    const rescue = [red(1, 495, 5), red(3, 492, 5)];
    expect(judge([TAG, rescue, [...rescue, blue(2, 493, 8)]], referee)).toEqual([tag(3, 2, 495)]);
    expect(referee.look([...scene, ...RESERVES], 178)).toEqual([]);
    expect(referee.look([...scene, ...RESERVES], 1)).toMatchObject([{ kind }]);
  });
});

describe("running", () => {
  const run = (x, y, other, speed = RUN) => [red(1, x, y, speed), other];
  test.each([
    ["a run stops 8 m from an enemy", [run(52.1, 60, blue(2, 60, 60))], [stop(1, 52, 60)]],
    [
      "and takes no flag that it never reached",
      [run(370.1, 125, blue(2, 377.9, 125))],
      [stop(1, 369.9, 125), expect.objectContaining({ kind: "evict" })],
    ],
    ["a walk does not", [run(53, 60, blue(2, 60, 60), TUNING.walkingSpeed)], []],
    ["nor a runner who is put down beyond him", [40, 80].map((x) => run(x, 60, blue(2, 60, 60))), []],
    ["nor a run away from him", [run(66, 60, blue(2, 60, 60))], []],
    ["nor a run at a team-mate", [run(53, 60, red(2, 60, 60))], []],
    ["nor a run behind a tree", [run(124, 51.2, blue(2, 125, 58.6))], []],
    ["nor a run at a prisoner", [[red(1, 200, 10), blue(2, 203, 10)], run(12, 10, blue(2, 18, 10))], []],
  ])("%s", (_name, scenes, rulings) => {
    expect(judge(scenes)).toEqual(rulings);
  });

  test("a stopped runner must walk for one second", () => {
    const referee = new Referee({ red: { x: 125, y: 125 }, blue: { x: 375, y: 125 } });
    judge([run(53, 60, blue(2, 60, 60))], referee);
    referee.look([], 59);
    expect(referee.mustWalk(1)).toBe(true);
    referee.look([], 1);
    expect(referee.mustWalk(1)).toBe(false);
  });
});
