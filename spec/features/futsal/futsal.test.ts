import { expect, test } from "vitest";
import { testRoom } from "../../support/room.ts";

const stadiumOf = ({ room }) => room.fields.loadedName;

test.each([
  [1, "Futsal 2"],
  [2, "Futsal 2"],
  [3, "Futsal 3"],
  [4, "Futsal 4"],
  [6, "Futsal 5"],
  [7, "Futsal 7"],
])('with stadiums: "Futsal", %i a side play on %s', async (teamSize, name) => {
  const rig = await testRoom({ stadiums: "Futsal", teamSize });
  await rig.joinAll(...Array.from({ length: 2 * teamSize }, (_, n) => `Player ${n}`));
  await rig.host.seconds(5);
  expect(stadiumOf(rig)).toBe(name);
  expect(rig.host.room.getDiscProperties(0).radius).toBe(6.25);
});

test("!map futsal 3 loads that stadium, and a bot scores on it", async () => {
  const rig = await testRoom();
  const [owner] = await rig.joinAll("Owner");
  await rig.say(owner, "!map futsal 3");
  expect(stadiumOf(rig)).toBe("Futsal 3");
  await rig.until(() => rig.scores()?.blue > 0, 60);
});
