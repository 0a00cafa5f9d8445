import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { watchedPitch } from "../support/watched-pitch.ts";

const PLACEMENTS = 25;
/** On Classic: the goal line, and the distance between the centres of a player and a ball that touch. */
const [GOAL_X, CONTACT] = [370, 25];

/** A line through the mouth of the right-hand goal, on which things are placed by their distance from the goal line. */
function lineToGoal(between) {
  const [y, angle] = [between(-20, 20), between(-0.35, 0.35)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (back, { speed = 0, aside = 0 } = {}) => [
    GOAL_X - back * cos - aside * sin,
    y - back * sin + aside * cos,
    speed * cos,
    speed * sin,
  ];
}

/** A kicks from just outside contact. */
const shot = (at, back, between) => ({ ball: at(back), A: at(back + CONTACT + between(0.5, 3.5)) });

const eitherWay = (between) => Math.sign(between(-1, 1));

const SITUATIONS = [
  {
    name: "a clean shot",
    place: (at, between) => shot(at, between(10, 200), between),
    kickers: "A",
    credit: "A",
  },
  {
    name: "a shot on target grazes the keeper",
    place: (at, between) => ({
      ...shot(at, between(80, 200), between),
      K: at(between(10, 40), { aside: eitherWay(between) * between(23.5, 24.7) }),
    }),
    kickers: "A",
    credit: "A",
    byTouchesAlone: "own goal by K",
  },
  {
    name: "a shot on target grazes a keeper who holds kick",
    async play(pitch, at, between) {
      const keeper = at(between(2, 6), { aside: eitherWay(between) * between(24, 27) });
      await pitch.start(shot(at, between(150, 200), between), this.kickers);
      await pitch.run(6);
      pitch.place({ ball: at(between(30, 60), { speed: between(8, 10) }), K: keeper });
    },
    kickers: "AK",
    credit: "A",
    byTouchesAlone: "own goal by K",
  },
  {
    name: "a shot on target grazes two defenders",
    place: (at, between) => ({
      ...shot(at, between(110, 150), between),
      D: at(between(55, 70), { aside: between(24, 24.7) }),
      K: at(between(10, 20), { aside: -between(24, 24.7) }),
    }),
    kickers: "A",
    credit: "A",
    byTouchesAlone: "own goal by K",
  },
  {
    name: "a defender kicks, and an attacker walks the ball in with a touch of one tick",
    async play(pitch, at, between) {
      const back = between(0.2, 25);
      await pitch.start({ ball: at(100), D: at(100 - CONTACT - 2) }, this.kickers);
      await pitch.run(6);
      pitch.place({ ball: at(back), A: at(back + CONTACT + between(0.1, 6), { speed: between(1.5, 2.5) }) });
      pitch.place({ D: [0, 190] });
    },
    kickers: "D",
    credit: "A",
  },
  {
    name: "an attacker gets the last touch in the very tick of the goal",
    async play(pitch, at, between) {
      await pitch.start({ ball: at(100), D: at(100 - CONTACT - 2) }, this.kickers);
      await pitch.run(6);
      pitch.place({ ball: at(between(0.05, 0.3)), A: at(CONTACT + between(0.4, 0.8), { speed: 2.5 }), D: [0, 190] });
    },
    kickers: "D",
    credit: "A",
  },
  {
    name: "A kicks, then B kicks from just outside contact",
    async play(pitch, at, between) {
      await pitch.start(shot(at, 300, between), this.kickers);
      await pitch.run(6);
      const back = between(20, 150);
      pitch.place({ ball: at(back), B: at(back + CONTACT + between(0.1, 3.9)) });
    },
    kickers: "AB",
    credit: "B from A",
  },
  {
    name: "a defender kicks a dead ball in",
    async play(pitch, at, between) {
      await pitch.start(shot(at, 300, between), this.kickers);
      await pitch.run(6);
      const back = between(20, 150);
      pitch.place({ ball: at(back), D: at(back + CONTACT + between(0.1, 3.9)) });
    },
    kickers: "AD",
    credit: "own goal by D",
  },
  {
    name: "a defender bumps in a shot that would have stopped short",
    async play(pitch, at, between) {
      await pitch.start(shot(at, 300, between), this.kickers);
      await pitch.run(6);
      const back = between(20, 40);
      pitch.place({ ball: at(back, { speed: 0.1 }), D: at(back + CONTACT + between(0.1, 5), { speed: 2.5 }) });
    },
    kickers: "A",
    credit: "own goal by D",
  },
  ...[
    ["he is taken off", { A: [-200, -190] }],
    ["a script moves the ball", { ball: [GOAL_X - 5, 0, 2] }],
  ].map(([what, moved]) => ({
    name: `a defender kicks, an attacker nudges the ball goalwards, and at once ${what}`,
    async play(pitch, at, between) {
      await pitch.start({ ball: [0, 0], D: [0, CONTACT + 1] }, this.kickers);
      await pitch.run(6);
      const back = between(60, 70);
      pitch.place({ ball: at(back), A: at(back + CONTACT + between(0.1, 9), { speed: 2.5 }) });
      while (pitch.room.getDiscProperties(0).xspeed === 0) await pitch.run(1);
      pitch.place(moved);
    },
    kickers: "D",
    credit: "A",
  })),
  {
    name: "the keeper stops a shot, and at once kicks it in himself",
    async play(pitch, at, between) {
      await pitch.start({ ...shot(at, 80, between), K: at(35) }, "A");
      await pitch.run(6);
      pitch.place({ ball: at(30), K: at(30 + CONTACT + between(0.1, 3.9)) });
      pitch.guests.K.press(16);
    },
    kickers: "AK",
    credit: "own goal by K",
  },
  {
    name: "a defender's kick at his own goal grazes the keeper",
    place(at, between) {
      const { ball, A: D } = shot(at, between(80, 200), between);
      return { ball, D, K: at(between(10, 40), { aside: eitherWay(between) * between(23.5, 24.7) }) };
    },
    kickers: "D",
    credit: "own goal by D",
    byTouchesAlone: "own goal by K",
  },
  {
    name: "a shot just misses the keeper",
    place: (at, between) => ({
      ...shot(at, between(80, 200), between),
      K: at(between(10, 40), { aside: eitherWay(between) * between(25.01, 25.5) }),
    }),
    kickers: "A",
    credit: "A",
  },
];

async function creditsFromManyPlacements(situation, options) {
  const pitch = await watchedPitch(options);
  const random = seededRandom(Object.keys(options).length + situation.name.length);
  const between = (low, high) => low + (high - low) * random();
  const credits = [];
  while (credits.length < PLACEMENTS) {
    const at = lineToGoal(between);
    if (situation.play) await situation.play(pitch, at, between);
    else await pitch.start(situation.place(at, between), situation.kickers);
    await pitch.run(300);
    expect(pitch.kicks()).toBe(situation.kickers);
    credits.push(pitch.credit());
  }
  return credits;
}

describe.each([
  ["red attacks, tick by tick", {}],
  ["blue attacks, in batches of ticks", { mirrored: true, batched: true }],
])("goal credit: %s", (_, options) => {
  it.each(SITUATIONS)("$name: $credit", async (situation) => {
    expect(await creditsFromManyPlacements(situation, options)).toEqual(Array(PLACEMENTS).fill(situation.credit));
  });
});

describe("goal credit on an unknown stadium, by touches alone", () => {
  it.each(SITUATIONS)("$name", async (situation) => {
    const credits = await creditsFromManyPlacements(situation, { known: false, batched: true, mirrored: false });
    expect(credits).toEqual(Array(PLACEMENTS).fill(situation.byTouchesAlone ?? situation.credit));
  });
});
