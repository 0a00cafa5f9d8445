import JSON5 from "json5";

const wall = (normal, dist) => ({ normal, dist });

/** The text of a walled pitch with two goals and no kick-off barrier. `upright` stands it on its end. */
export function smallPitch(changes = {}, { upright = false } = {}) {
  const at = (along, across) => (upright ? [across, along] : [along, across]);
  return JSON5.stringify({
    name: "Small pitch",
    width: 400,
    height: 400,
    bg: {},
    planes: [wall(at(1, 0), -330), wall(at(-1, 0), -330), wall(at(0, 1), -160), wall(at(0, -1), -160)],
    goals: [
      { p0: at(-300, -70), p1: at(-300, 70), team: "red" },
      { p0: at(300, -70), p1: at(300, 70), team: "blue" },
    ],
    redSpawnPoints: [at(-200, 0)],
    blueSpawnPoints: [at(200, 0)],
    ...changes,
  });
}
