import { describe, expect, it } from "vitest";
import { watchedPitch } from "../support/watched-pitch.ts";

const GOALS = [
  { p0: [-370, -64], p1: [-370, 64], team: "red" },
  { p0: [370, -64], p1: [370, 64], team: "blue" },
];
const stadiumWith = (parts) =>
  JSON.stringify({ name: "Test", width: 420, height: 200, spawnDistance: 170, bg: {}, goals: GOALS, ...parts });
const spare = (...cGroup) => ({ pos: [0, 150], radius: 10, cGroup });

/** A kicks the ball along y = 0, towards blue's goal. */
const kickFrom = (x) => ({ ball: [x, 0], A: [x - 27, 0] });

describe("what a touch earns", () => {
  it.each([
    ["a goal is a shot", kickFrom(200), "A", { A: { shots: 1 } }],
    ["the keeper stops a shot", { ...kickFrom(200), K: [340, 0] }, "A", { A: { shots: 1 }, K: { saves: 1 } }],
    ["the keeper kicks a shot away", { ...kickFrom(200), K: [340, 5] }, "AK", { A: { shots: 1 }, K: { saves: 1 } }],
    ["a graze that goes in is no save", { ...kickFrom(200), K: [340, 24.5] }, "A", { A: { shots: 1 }, K: {} }],
    [
      "one shot, grazed by one and stopped by another",
      { ...kickFrom(200), D: [260, 24.7], K: [340, 0] },
      "A",
      { A: { shots: 1 }, D: {}, K: { saves: 1 } },
    ],
    ["stopping a wide ball", { ball: [200, 120], A: [173, 120], K: [340, 120] }, "A", { K: { interceptions: 1 } }],
    ["stopping a ball that would fall short", { ...kickFrom(-250), D: [150, 0] }, "A", { D: { interceptions: 1 } }],
    ["stopping a slow ball far from goal", { ...kickFrom(-110), D: [110, 0] }, "A", { D: { interceptions: 1 } }],
    ["a pass", { ...kickFrom(-250), B: [-120, 0] }, "A", { A: { passes: 1 } }],
    ["a ball jostled between opponents", { ball: [200, 0], A: [174, 0, 2, 0], D: [226, 0, -2, 0] }, "", {}],
    ["a shot that hits the post", { ball: [200, 64], A: [173, 64] }, "A", {}],
  ])("%s", async (_, discs, kickers, earned) => {
    const pitch = await watchedPitch();
    await pitch.start(discs, kickers);
    await pitch.run(200);
    expect(pitch.earned()).toEqual(earned);
  });

  it("lists each shot where it was struck, also once the game has stopped", async () => {
    const pitch = await watchedPitch();
    await pitch.start({ ...kickFrom(200), K: [340, 0] }, "A");
    await pitch.run(60);
    pitch.guests.B.press(16);
    pitch.place({ ball: [300, 40], B: [273, 40] });
    await pitch.run(60);
    pitch.room.stopGame();
    await pitch.run(3);
    expect(pitch.summary().shots).toEqual([
      { x: 200, y: 0, side: 1, playerId: pitch.guests.A.id, scored: false },
      { x: 300, y: 40, side: 1, playerId: pitch.guests.B.id, scored: true },
    ]);
  });

  it("knows no shots or saves on an unknown stadium, except the goals", async () => {
    const pitch = await watchedPitch({ known: false });
    await pitch.start({ ...kickFrom(200), K: [340, 0] }, "A");
    await pitch.run(100);
    expect(pitch.earned()).toEqual({ K: { interceptions: 1 } });
  });
});

describe("a chain of touches", () => {
  /** Each in turn bumps a dead ball towards blue's goal; only the last is near enough to score. */
  async function bumpedBy(names) {
    const pitch = await watchedPitch();
    await pitch.start({});
    for (const [turn, name] of [...names].entries()) {
      const x = turn === names.length - 1 ? 350 : 150;
      pitch.place({ ball: [x, 0], [name]: [x - 26, 0, 2, 0] });
      await pitch.run(x === 350 ? 100 : 15);
      pitch.place({ [name]: [-300, 40 * "ABKD".indexOf(name)] });
    }
    return pitch.credit();
  }

  it.each([
    ["AB", "B from A"],
    ["AA", "A"],
    ["ABA", "A from B"],
    ["ADB", "B"],
    ["DAB", "B from A"],
    [`A${"B".repeat(50)}`, "B from A"],
    ["ABD", "own goal by D"],
    ["DK", "own goal by K"],
  ])("%s gives %s", async (names, credit) => {
    expect(await bumpedBy(names)).toBe(credit);
  });

  it("makes it an own goal when the keeper stops a shot and then kicks it in", async () => {
    const pitch = await watchedPitch();
    await pitch.start({ ...kickFrom(200), K: [340, 0] }, "A");
    await pitch.run(200);
    pitch.guests.K.press(16);
    pitch.place({ ball: [340, 0], K: [313, 0] });
    await pitch.run(60);
    expect(pitch.credit()).toBe("own goal by K");
  });

  it("sees a touch that turns the ball without displacing it", async () => {
    const pitch = await watchedPitch();
    await pitch.start({ ball: [340, 0], A: [313, 0, 2, 0] });
    await pitch.run(100);
    expect(pitch.credit()).toBe("A");
  });

  it("does not take a script's moving of the ball for a touch", async () => {
    const pitch = await watchedPitch();
    await pitch.start({ ball: [300, 0, 5, 0], D: [275, 0], K: [0, 20] });
    await pitch.run(100);
    expect(pitch.credit()).toBe("nobody");
  });

  it("ends at the kick-off", async () => {
    const pitch = await watchedPitch();
    await pitch.start({ ...kickFrom(200), B: [385, 0] }, "A");
    await pitch.run(100);
    await pitch.run(160);
    pitch.place({ ball: [300, 0, 5, 0] });
    await pitch.run(100);
    expect(pitch.credit()).toBe("nobody");
  });

  it.each([
    ["has left", (pitch) => pitch.guests.A.leave()],
    ["has changed sides", (pitch) => pitch.room.setPlayerTeam(pitch.guests.A.id, 2)],
  ])("credits a shooter who %s since", async (_, change) => {
    const pitch = await watchedPitch();
    await pitch.start(kickFrom(100), "A");
    await pitch.run(10);
    change(pitch);
    await pitch.run(200);
    expect(pitch.credit()).toBe("A");
  });
});

describe.each([true, false])("unusual discs, geometry known: %s", (known) => {
  it.each([
    [
      "a kick of another disc is no touch",
      { discs: [spare("kick")] },
      { ...kickFrom(200), 1: [0, 150], D: [-27, 150] },
      "AD",
      "A",
    ],
    [
      "the ball passes through a player whom it cannot meet",
      { ballPhysics: { cMask: ["red", "wall"] } },
      { ...kickFrom(200), K: [340, 0] },
      "A",
      "A",
    ],
    [
      "the scoring disc is not disc 0",
      { ballPhysics: "disc0", discs: [spare("ball", "kick"), spare("ball", "kick", "score")] },
      { ball: [0, 150], D: [-27, 150], 1: [200, 0], A: [173, 0] },
      "AD",
      "A",
    ],
    [
      "of two balls the second goes in",
      { discs: [spare("ball", "kick", "score")] },
      { ball: [180, 150], A: [153, 150], 1: [200, 0], B: [173, 0] },
      "AB",
      "B",
    ],
    [
      "disc 0 knocks the scoring disc in",
      { ballPhysics: "disc0", discs: [spare("ball", "kick"), spare("ball", "score")] },
      { ...kickFrom(200), 1: [300, 0] },
      "A",
      "A",
    ],
    ["the ball falls", { ballPhysics: { gravity: [0, 0.01] } }, { ...kickFrom(200), K: [340, -26] }, "A", "A"],
  ])("%s", async (_, parts, discs, kickers, credit) => {
    const pitch = await watchedPitch({ hbs: stadiumWith(parts), known });
    await pitch.start(discs, kickers);
    await pitch.run(200);
    expect([pitch.credit(), pitch.kicks()]).toEqual([credit, kickers]);
  });
});

describe("possession", () => {
  it("is nobody's before the first touch", async () => {
    const pitch = await watchedPitch();
    await pitch.start({});
    expect(pitch.summary().redPossession).toBeNull();
  });

  it("is the time since each side's touch", async () => {
    const pitch = await watchedPitch();
    await pitch.start(kickFrom(-300), "AD");
    await pitch.run(90);
    pitch.place({ ball: [200, 100], D: [227, 100] });
    await pitch.run(30);
    expect(pitch.summary().redPossession).toBeCloseTo(90 / 120, 1);
  });
});

describe("the keeper", () => {
  const keepersOf = (pitch) => Object.values(pitch.summary().keepers).map((id) => pitch.room.getPlayer(id)?.name);

  it.each([
    ["was longest nearest the goal", {}, ["A", "K"]],
    ["stands furthest back on an unknown stadium", { known: false }, ["B", "K"]],
    [
      "follows the goals when red defends the right",
      { hbs: stadiumWith({ goals: GOALS.map((goal, end) => ({ ...goal, team: GOALS[1 - end].team })) }) },
      ["A", "D"],
    ],
  ])("%s", async (_, options, keepers) => {
    const pitch = await watchedPitch({ ...options, batched: true });
    await pitch.start({ A: [-330, 0], B: [-360, 170], K: [330, 0], D: [100, 0] });
    await pitch.run(360);
    pitch.place({ A: [-100, 0], K: [100, 100], D: [330, 0] });
    await pitch.run(120);
    expect(keepersOf(pitch)).toEqual(keepers);
  });

  it("is nobody on a side of one", async () => {
    const pitch = await watchedPitch();
    pitch.guests.D.leave();
    await pitch.start({});
    expect(keepersOf(pitch)).toEqual(["A", undefined]);
  });
});

describe("touches", () => {
  it("are told once for each play of the ball, with where and how fast it left", async () => {
    const pitch = await watchedPitch();
    await pitch.start({ ...kickFrom(-250), D: [-120, 0] }, "A");
    await pitch.run(100);
    expect(pitch.watch.touches).toMatchObject([
      { playerId: pitch.guests.A.id, side: 1, isKick: true, x: -250, y: 0, speed: 5 },
      { playerId: pitch.guests.D.id, side: 2, isKick: false },
    ]);
  });

  it("keep a graze of one tick as the last", async () => {
    const pitch = await watchedPitch({ batched: true });
    await pitch.start({ ...kickFrom(-250), D: [-150, 24.9] }, "A");
    await pitch.run(60);
    expect(pitch.watch.watcher.lastTouch).toMatchObject({ playerId: pitch.guests.D.id, isKick: false });
  });

  it("end in a goal with the ball's speed", async () => {
    const pitch = await watchedPitch();
    await pitch.start({ ball: [365, 0, 3, 4] });
    await pitch.run(5);
    expect(pitch.watch.credits[0].speed).toBeCloseTo(5 * 0.99 ** 2);
  });
});

describe("a ball that is out of play", () => {
  const marker = { pos: [370, 100], radius: 0, cGroup: ["c0", "c1", "c2", "c3"], cMask: [] };
  const [LIVE, DEAD] = [193, 129];

  it("is nobody's and earns nothing, until the referee lets it be played again", async () => {
    const pitch = await watchedPitch({ hbs: stadiumWith({ discs: [marker] }), batched: true });
    await pitch.start({ ball: [0, 60], A: [0, 33], D: [0, 160] }, "A");
    await pitch.run(15);
    const { possessionTicks } = pitch.summary();
    await pitch.run(60);
    pitch.room.setDiscProperties(0, { cGroup: DEAD });
    await pitch.run(30);
    expect(pitch.summary().possessionTicks).toEqual(possessionTicks);
    expect(pitch.watch.watcher.lastTouch.playerId).toBe(pitch.guests.A.id);
    pitch.guests.B.press(16);
    pitch.place({ ball: [200, 0], B: [173, 0] });
    pitch.room.setDiscProperties(0, { cGroup: LIVE });
    await pitch.run(100);
    expect([pitch.credit(), pitch.earned()]).toEqual(["B", { B: { shots: 1 } }]);
  });

  it("ends no pass when play was stopped by hand", async () => {
    const pitch = await watchedPitch();
    await pitch.start({ ...kickFrom(-250), B: [-120, 0] }, "A");
    await pitch.run(5);
    pitch.watch.watcher.stopPlay();
    await pitch.run(60);
    expect(pitch.earned()).toEqual({});
  });

  it.each([
    ["gives an assist when play goes on", false, "B from A"],
    ["gives none when play was stopped by hand", true, "B"],
  ])("%s", async (_, isStopped, credit) => {
    const pitch = await watchedPitch();
    await pitch.start(kickFrom(-250), "A");
    await pitch.run(5);
    if (isStopped) pitch.watch.watcher.stopPlay();
    pitch.guests.B.press(16);
    pitch.place({ ball: [200, 0], B: [173, 0] });
    await pitch.run(100);
    expect(pitch.credit()).toBe(credit);
  });
});

describe("what is cheap to repeat", () => {
  const [LEFT, RIGHT, KICK] = [4, 8, 16];

  it.each([
    ["A", "K"],
    ["K", "A"],
  ])("a ball pinned between %s and %s is nobody's", async (left, right) => {
    const pitch = await watchedPitch();
    await pitch.start({ ball: [100, 0], [left]: [74, 0], [right]: [127, 0] });
    pitch.guests[left].press(RIGHT);
    pitch.guests[right].press(LEFT);
    await pitch.run(600);
    const { red, blue } = pitch.summary().possessionTicks;
    expect(red + blue).toBeLessThan(15);
  });

  it("kicking a pinned ball at the keeper again and again makes two saves at most", async () => {
    const pitch = await watchedPitch();
    await pitch.start({});
    for (let kick = 0; kick < 50; kick++) {
      pitch.place({ ball: [300, 0], A: [274, 0], K: [326, 0] });
      for (const keys of [KICK, 0]) {
        pitch.guests.A.press(keys);
        await pitch.run(4);
      }
    }
    expect(pitch.earned()).toMatchObject({ A: { shots: 2 }, K: { saves: 2 } });
  });

  it.each([
    ["B", "passes"],
    ["D", "interceptions"],
  ])("knocking the ball to and fro with %s makes two %s each", async (friend, stat) => {
    const pitch = await watchedPitch();
    await pitch.start({});
    for (let turn = 0; turn < 30; turn++) {
      pitch.place({ ball: [0, 120, turn % 2 ? 3 : -3, 0], A: [-45, 120], [friend]: [45, 120] });
      await pitch.run(15);
    }
    expect(pitch.earned()).toEqual({ A: { [stat]: 2 }, [friend]: { [stat]: 2 } });
  });
});

describe.each([
  ["its group", {}],
  ["its colour, where every player is in both groups", { playerPhysics: { cGroup: ["red", "blue"] } }],
])("a bot on a parked disc, whose side shows in %s", (_, parts) => {
  const parked = { pos: [0, -9000], radius: 15, invMass: 0.5, damping: 0.96, cMask: [], cGroup: [] };

  async function withRedBotAt(x) {
    const pitch = await watchedPitch({ hbs: stadiumWith({ ...parts, discs: [parked] }), batched: true });
    await pitch.start(kickFrom(-300), "A");
    await pitch.run(6);
    pitch.room.setDiscProperties(1, { x, y: 0, cMask: 39, cGroup: parts.playerPhysics ? 6 : 2, color: 0xf2a08f });
    return pitch;
  }

  it("scores by a bump", async () => {
    const pitch = await withRedBotAt(320);
    pitch.place({ ball: [350, 0], 1: [320, 0, 2.5, 0] });
    await pitch.run(100);
    expect(pitch.credit()).toBe("disc 1 from A");
  });

  it("scores by the script's change of the ball's speed", async () => {
    const pitch = await withRedBotAt(273);
    pitch.place({ ball: [300, 0] });
    await pitch.run(6);
    pitch.room.setDiscProperties(0, { xspeed: 4, yspeed: 1 });
    await pitch.run(100);
    expect([pitch.credit(), pitch.watch.watcher.summary().shots.length]).toEqual(["disc 1 from A", 1]);
  });
});
