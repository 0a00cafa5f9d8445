import fc from "fast-check";
import JSON5 from "json5";
import { describe, expect, it } from "vitest";
import { DEFAULT_STADIUM_NAMES, defaultStadium, parseStadium, StadiumError } from "../../../src/engine/index.ts";
import { HbsValue } from "../../../src/engine/stadium/hbs-value.ts";
import { officialHost } from "../../support/official-host/index.ts";
import { widened } from "../../support/runs.ts";
import { hasShared } from "../../support/shared.ts";
import { sharedFiles } from "../../support/shared-files.ts";

/** Uses every key of the format. */
const COMPLETE = {
  name: "Complete",
  width: 300,
  height: 200,
  maxViewWidth: 900,
  cameraFollow: "player",
  spawnDistance: 120,
  canBeStored: false,
  kickOffReset: "full",
  bg: { type: "hockey", width: 280, height: 180, kickOffRadius: 60, cornerRadius: 20, goalLine: 30, color: "112233" },
  traits: { net: { bCoef: 0.1, cMask: ["ball"], vis: false, length: 9, 0: 5 } },
  ballPhysics: { radius: 6, cGroup: ["ball"] },
  playerPhysics: {
    ...{ radius: 12, bCoef: 0, invMass: 1, damping: 0.9, gravity: [0, 0.1], cGroup: ["c0"], acceleration: 0.2 },
    ...{ kickingAcceleration: 0.1, kickingDamping: 0.95, kickStrength: 6, kickback: 1 },
  },
  vertexes: [
    { x: 0, y: -50, trait: "net", bCoef: 2 },
    { x: 0, y: 50, cMask: ["red", "nonsense"], cGroup: ["c3"] },
  ],
  segments: [
    { v0: 0, v1: 1, curve: -90, bias: 4, color: [1, 2, 3], trait: "net" },
    { v0: 0, v1: 1, curveF: 0, curve: 30, vis: true, bCoef: 0, cGroup: [] },
  ],
  planes: [{ normal: [3, 4], dist: -200, bCoef: 1, cMask: ["all"], cGroup: ["wall"] }],
  goals: [{ p0: [280, -50], p1: [280, 50], team: "blue" }],
  discs: [{ pos: [30, 40], speed: [1, 2], gravity: [0, 1], invMass: 0, damping: 1, bCoef: 1, color: "transparent" }],
  joints: [
    { d0: 0, d1: 1, color: "ff0000", strength: "rigid" },
    { d0: 1, d1: 0, length: [10, 20], strength: 0.1 },
  ],
  redSpawnPoints: [[-10, 0]],
  blueSpawnPoints: [[10, 0]],
};

const textWith = (changes) => JSON5.stringify({ ...COMPLETE, ...changes });
const many = (count, entry) => Array(count).fill(entry);

const room = (await officialHost()).HBInit({ noPlayer: true });

function hostAccepts(text) {
  try {
    room.setCustomStadium(text);
    return true;
  } catch {
    return false;
  }
}

function weAccept(text) {
  try {
    return Boolean(parseStadium(text));
  } catch (error) {
    if (error instanceof StadiumError) return false;
    throw error;
  }
}

describe("parseStadium", () => {
  const stadium = parseStadium(textWith({}));

  it("fills gaps from the trait, and ignores unknown flags", () => {
    expect(stadium.vertexes).toEqual([
      { x: 0, y: -50, bCoef: 2, cMask: 1, cGroup: 32 },
      { x: 0, y: 50, bCoef: 1, cMask: 2, cGroup: -(2 ** 31) },
    ]);
  });

  it("keeps what a picture needs", () => {
    expect(stadium.bg).toEqual({ ...COMPLETE.bg, color: 0x112233 });
    expect(stadium.segments[0]).toMatchObject({
      from: { y: 50 },
      to: { y: -50 },
      bias: -4,
      vis: false,
      color: 0x010203,
    });
    expect(stadium.segments[0].arc.center.x).toBeCloseTo(50);
    expect(stadium.segments[1].arc).toEqual({ center: { x: 0, y: 0 }, radius: 50, curveF: 0 });
    expect(stadium.discs.map((disc) => disc.color)).toEqual([0xffffff, -1]);
  });

  it("gives a joint with no length the distance between its discs", () => {
    expect(stadium.joints[0]).toEqual({
      d0: 0,
      d1: 1,
      minLength: 50,
      maxLength: 50,
      strength: "rigid",
      color: 0xff0000,
    });
  });

  it.each([
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["CRLF and blank lines", (text) => `\r\n${text.replaceAll("\n", "\r\n\r\n")}`],
    ["comments", (text) => `// Mine\n${text.replace("{", "{ /* in here too */")}`],
  ])("reads a file with %s as the clean one", (_, save) => {
    const text = save(JSON.stringify(COMPLETE, null, "\t"));
    expect(hostAccepts(text)).toBe(true);
    expect(parseStadium(text)).toEqual(stadium);
  });

  it.each([
    ["{ name: }", "The stadium is not valid JSON5: invalid character '}' at 1:9"],
    ["", "The stadium is not valid JSON5: invalid end of input at 1:1"],
    ["[]", "The stadium must be an object in { }"],
    ["{}", "bg is missing"],
    [textWith({ width: "300" }), "width must be a number, not '300'"],
    [textWith({ bg: { cornerRadius: -1 } }), "bg.cornerRadius must not be negative, but is -1"],
    [textWith({ traits: null }), "vertexes[0].trait is used, but the stadium has no traits"],
    [textWith({ segments: [{ v0: 0, v1: 2 }] }), "segments[0].v1 is 2, but vertexes has only 2, from 0 up"],
    [textWith({ segments: [{ v1: 0 }] }), "segments[0].v0 is missing"],
    [textWith({ goals: [{ ...COMPLETE.goals[0], team: "Red" }] }), 'goals[0].team must be "red" or "blue"'],
    [textWith({ discs: [{ cMask: "ball" }] }), "discs[0].cMask must be a list, not 'ball'"],
    [textWith({ discs: [{ color: 255 }] }), 'discs[0].color must be "RRGGBB", [red, green, blue] or "transparent"'],
    [textWith({ discs: many(255, {}) }), "discs has 255 entries; the limit is 254"],
    [textWith({ vertexes: many(256, {}) }), "vertexes has 256 entries; the limit is 255"],
    [textWith({ ballPhysics: "disc0", discs: [] }), 'ballPhysics is "disc0", but there are no discs'],
  ])("refuses, as the host does, case %#", (text, message) => {
    expect(hostAccepts(text)).toBe(false);
    expect(() => parseStadium(text)).toThrow(message);
  });

  it.each([
    ["size", `${" ".repeat(2_000_000)}{bg:{}}`, "has 2000007 characters; the limit is 2000000"],
    ["nesting", `{bg:${"[".repeat(20_000)}${"]".repeat(20_000)}}`, "nests deeper than the limit of 64 levels"],
    ["joints", textWith({ joints: many(10_001, {}) }), "joints has 10001 entries; the limit is 10000"],
    ["a trait", textWith({ traits: { net: { color: "f".repeat(5000) } } }), "traits.net is longer than the limit"],
  ])("has a limit of its own on %s", (_, text, message) => {
    expect(() => parseStadium(text)).toThrow(message);
  });

  it.each([
    ["keys", (watched) => watched],
    ["items in its colour", (watched) => ({ color: watched })],
  ])("reads no more of a trait for having ten times the %s", (_, traitWith) => {
    function readsOf(size) {
      let reads = 0;
      const get = (list, key) => ++reads && list[key];
      const traits = new HbsValue({ net: traitWith(new Proxy(many(size, 1), { get })) });
      new HbsValue({ trait: "net" }).withTraitFrom(traits).field("color").color(0);
      return reads;
    }
    expect(readsOf(2000)).toBe(readsOf(200));
  });

  it("takes 255 discs when the first is the ball", () => {
    const text = textWith({ ballPhysics: "disc0", discs: many(255, {}) });
    expect([hostAccepts(text), weAccept(text)]).toEqual([true, true]);
  });

  it.skipIf(!hasShared)("takes every community stadium", () => {
    expect(sharedFiles("stadiums", ".hbs").filter(({ text }) => !weAccept(text))).toEqual([]);
  });
});

describe("damaged files are accepted exactly when the host accepts them", () => {
  const pathsIn = (value) =>
    typeof value === "object"
      ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
      : [];
  const ODD_VALUES = [
    ...[undefined, null, true, 0, -1, 1, 2, 0.5, 2 ** 32, NaN, Infinity, "", "7", "net", "constructor"],
    ...["disc0", "rigid", "transparent", "red", [], [null], [1], ["1", "2"], ["disc0"], ["rigid"], [[1, 2]]],
    ...[{}, [{}], { trait: "net" }, { 0: 1, 1: 1 }, { length: 2 }],
  ];

  function damaged(changes) {
    const file = structuredClone(COMPLETE);
    for (const [path, value] of changes) {
      const parent = path.slice(0, -1).reduce((outer, key) => outer?.[key], file);
      const isListLength = Array.isArray(parent) && path.at(-1) === "length";
      if (parent && typeof parent === "object" && !isListLength) parent[path.at(-1)] = structuredClone(value);
    }
    return JSON5.stringify(file);
  }

  it("with any one value replaced", () => {
    const changes = pathsIn(COMPLETE).flatMap((path) => ODD_VALUES.map((value) => [path, value]));
    const verdicts = changes.map((change) => {
      const text = damaged([change]);
      return { change, host: hostAccepts(text), ours: weAccept(text) };
    });
    expect(verdicts.filter(({ host, ours }) => host !== ours)).toEqual([]);
    expect(new Set(verdicts.map(({ host }) => host)).size).toBe(2);
  });

  it("with several replaced at random", () => {
    const value = fc.oneof(fc.constantFrom(...ODD_VALUES), fc.jsonValue({ maxDepth: 2 }));
    const changes = fc.array(fc.tuple(fc.constantFrom(...pathsIn(COMPLETE)), value), { minLength: 2, maxLength: 4 });
    fc.assert(
      fc.property(changes.map(damaged), (text) => weAccept(text) === hostAccepts(text)),
      { seed: 1, numRuns: widened(1000) },
    );
  });
});

describe("defaultStadium", () => {
  it("knows ten, in any letter case", () => {
    expect(DEFAULT_STADIUM_NAMES).toHaveLength(10);
    expect(defaultStadium("big HOCKEY")).toEqual(defaultStadium("Big Hockey"));
  });

  it("lists them when given another name", () => {
    expect(() => defaultStadium("Futsal")).toThrow('No default stadium is called "Futsal"; there are Classic, Easy,');
  });
});
