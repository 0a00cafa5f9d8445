/** The text of an admin's own stadium for Real Soccer: 800 × 400 from the centre, with no walls on its lines. */
export const openPitch = (changes = {}) =>
  JSON.stringify({
    name: "Park",
    width: 900,
    height: 480,
    bg: { type: "grass", width: 800, height: 400 },
    goals: [
      { team: "red", p0: [-810, -100], p1: [-810, 100] },
      { team: "blue", p0: [810, -100], p1: [810, 100] },
    ],
    planes: [-1, 1].flatMap((sign) => [
      { normal: [sign, 0], dist: -900, bCoef: 0 },
      { normal: [0, sign], dist: -480, bCoef: 0 },
    ]),
    ...changes,
  });
