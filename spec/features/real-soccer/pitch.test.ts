import { describe, expect, test } from "vitest";
import { defaultStadium, parseStadium } from "../../../src/engine/index.ts";
import { COURTS, fileOf } from "../../../src/features/futsal/stadiums.ts";
import { measure, pitchOf, withRefereeDiscs } from "../../../src/features/real-soccer/pitch.ts";
import { REAL_SOCCER_STADIUM } from "../../../src/features/real-soccer/stadium.ts";
import { openPitch } from "../../support/open-pitch.ts";
import { hasShared } from "../../support/shared.ts";
import { sharedFiles } from "../../support/shared-files.ts";

const measured = (changes, given) => measure(parseStadium(openPitch(changes)), given);
const SIZE = { width: 800, height: 400 };
const goal = (team, x) => ({ team, p0: [x, -100], p1: [x, 100] });
const grass = (width, height) => ({ bg: { type: "grass", width, height } });
/** Each line runs from end to end, through `[x, y]`. */
const drawn = (...lines) => ({
  bg: {},
  vertexes: lines.flatMap(([x, y]) => [-x, x].map((end) => ({ x: end, y, cMask: [] }))),
  segments: lines.map((_, place) => ({ v0: 2 * place, v1: 2 * place + 1, cMask: [] })),
});

test("our own stadium has the community's figures", () => {
  const plain = parseStadium(REAL_SOCCER_STADIUM);
  const stadium = parseStadium(withRefereeDiscs(plain, measure(plain)));
  expect(pitchOf(plain)).toBeNull();
  expect(pitchOf(stadium)).toMatchObject({
    width: 1150,
    height: 600,
    goalWidth: 124,
    scoringLine: 1159,
    box: { x: 840, y: 320 },
    ball: { radius: 9, invMass: 1.05 },
  });
  expect(stadium.playerPhysics).toMatchObject({ acceleration: 0.12, invMass: 0.3, kickStrength: 5.65 });
});

describe("an admin's stadium", () => {
  test.each([
    ["its background", {}, undefined],
    ["lines that it draws", drawn([800, -400], [800, 400]), undefined],
    ["its lines and not the boards round them", drawn([900, 450], [800, 400]), undefined],
    ["its lines, if the background is larger", { ...drawn([800, 400]), ...grass(900, 480) }, undefined],
    ["what he gives, if it draws none", { bg: {} }, SIZE],
    ["what he gives, before what it draws", grass(800, 480), SIZE],
    ["what it draws, if he gave another stadium's", {}, { width: 1150, height: 600 }],
  ])("is measured by %s", (_, changes, given) => {
    expect(measured(changes, given)).toEqual(SIZE);
  });

  test.each([
    ["noGoals", "one goal", { goals: [goal("red", -810)] }],
    ["noGoals", "red on the right", { goals: [goal("red", 810), goal("blue", -810)] }],
    ["noGoals", "goals at unequal distances", { goals: [goal("red", -810), goal("blue", 700)] }],
    ["noGoals", "a first disc that cannot be kicked", { ballPhysics: "disc0", discs: [{ cGroup: ["ball"] }] }],
    ["noLines", "nothing drawn", { bg: {} }],
    ["wrongLines", "given lines that miss its goals", { bg: {} }, { width: 500, height: 400 }],
    ["walled", "a wall on one touchline", { planes: [{ normal: [0, 1], dist: -400, cMask: ["ball"] }] }],
    ["walled", "a wall on one goal line", { planes: [{ normal: [-1, 0], dist: -812, cMask: ["ball"] }] }],
    ["noRoom", "no room for a thrower", { planes: [{ normal: [0, 1], dist: -430 }] }],
    ["tooManyDiscs", "253 discs", { discs: Array(252).fill({ cMask: [] }) }],
  ])("is refused as %s with %s", (refusal, _, changes, given = undefined) => {
    expect(measured(changes, given)).toBe(refusal);
  });

  test("keeps its camera, and cannot be saved with the referee's discs in it", () => {
    const stadium = parseStadium(openPitch({ cameraFollow: "player", maxViewWidth: 900 }));
    const { client } = parseStadium(withRefereeDiscs(stadium, SIZE));
    expect(client).toEqual({ cameraFollow: "player", maxViewWidth: 900, canBeStored: false });
  });

  test("is refused if it is walled like Classic or futsal", () => {
    expect(measure(defaultStadium("Classic"))).toBe("walled");
    expect(measure(parseStadium(fileOf(COURTS[1])))).toBe("walled");
  });

  test.skipIf(!hasShared)("of the real files, the two for Real Soccer are taken and no other", () => {
    const taken = sharedFiles("stadiums", ".hbs").flatMap(({ name, text }) => {
      const size = measure(parseStadium(text));
      return typeof size === "string"
        ? []
        : [[name, pitchOf(parseStadium(withRefereeDiscs(parseStadium(text), size)))]];
    });
    const pitch = { width: 1150, height: 600, goalWidth: 124, box: { x: 840, y: 320 } };
    expect(taken).toMatchObject([
      ["jakjus__rs5.hbs", pitch],
      ["nlightvn__real-soccer.hbs", pitch],
    ]);
  });
});
