import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src/engine/random.ts";
import { DEFAULT_STADIUM_NAMES } from "../../../src/engine/stadium/default-stadiums.ts";
import { parseStadium } from "../../../src/engine/stadium/parse-stadium.ts";
import { withBotDiscs } from "../../../src/features/bots/bot-field.ts";
import { customField, StadiumLibrary } from "../../../src/room/field.ts";
import { discNumbers, playOn } from "../../support/lockstep.ts";
import { officialHost } from "../../support/official-host/index.ts";
import { hasShared } from "../../support/shared.ts";
import { sharedFiles } from "../../support/shared-files.ts";
import { smallPitch } from "../../support/small-pitch.ts";

const builtInField = (name) => new StadiumLibrary().field(name, 1);

/** The ball and two players on the official host, who play and are thrown at the walls. */
async function playedOn(load, { width, height }) {
  const host = await officialHost();
  const room = host.HBInit({ noPlayer: true });
  const guests = [await host.join("Ann"), await host.join("Bob")];
  const random = seededRandom(5);
  const spread = (size) => (2 * random() - 1) * size;
  const thrown = () => ({ x: spread(width), y: spread(height), xspeed: spread(12), yspeed: spread(12) });
  for (const [place, { id }] of guests.entries()) room.setPlayerTeam(id, place + 1);
  load(room);
  room.setScoreLimit(0);
  room.startGame();
  const rows = [];
  for (let turn = 1; turn <= 400; turn++) {
    await host.seconds(0.05);
    playOn({ room, guests, random });
    if (turn % 12 === 0) room.setPlayerDiscProperties(guests[0].id, thrown());
    if (turn % 20 === 0 && turn > 100) room.setDiscProperties(0, thrown());
    const discs = [room.getDiscProperties(0), ...guests.map(({ id }) => room.getPlayerDiscProperties(id))];
    rows.push(
      [...discNumbers(discs.length, (place) => discs[place]), room.getScores().red, room.getScores().blue].join(),
    );
  }
  return rows;
}

/**
 * As JSON, which has no -0, and without the discs after the first so many.
 * A copy with bots may not be stored by the players, whatever its original allowed.
 */
const shapeOf = (stadium, discs) =>
  JSON.stringify({
    ...stadium,
    client: { ...stadium.client, canBeStored: null },
    discs: stadium.discs.slice(0, discs),
  });

test.each(DEFAULT_STADIUM_NAMES)(
  "%s with parked discs plays on the official host as the built-in one does",
  async (name) => {
    const { stadium, hbs } = withBotDiscs(builtInField(name), 5);
    const builtIn = await playedOn((room) => room.setDefaultStadium(name), stadium);
    expect(await playedOn((room) => room.setCustomStadium(hbs), stadium)).toEqual(builtIn);
  },
);

test("a default stadium keeps its looks", () => {
  const field = builtInField("Hockey");
  const stadium = parseStadium(withBotDiscs(field, 1).hbs);
  expect(stadium).toMatchObject({ name: "Hockey", bg: field.stadium.bg });
  expect(stadium.segments.map(({ vis }) => vis)).toEqual(field.stadium.segments.map(({ vis }) => vis));
  expect(stadium.discs.slice(0, -1)).toEqual(field.stadium.discs);
});

test("the discs come after the stadium's own, with its players' bodies, and meet nothing", () => {
  const playerPhysics = { radius: 12, bCoef: 0.1, invMass: 0.3, damping: 0.95 };
  const text = smallPitch({ playerPhysics, ballPhysics: "disc0", discs: [{ radius: 6 }, {}], cameraFollow: "player" });
  const { stadium, botDiscs, hbs } = withBotDiscs(customField(`\ufeff// saved on Windows\r\n${text}\r\n`), 2);
  expect(botDiscs).toEqual([2, 3]);
  expect(stadium).toEqual(parseStadium(hbs));
  expect(stadium.discs[3]).toMatchObject({ radius: 12, bCoeff: 0.1, invMass: 0.3, damping: 0.95, cMask: 0, cGroup: 0 });
  expect(hbs).toContain("cameraFollow:'player'");
});

test("there is room for 255 discs, the ball included", () => {
  const field = customField(smallPitch({ discs: Array(252).fill({}) }));
  expect(withBotDiscs(field, 2).botDiscs).toEqual([253, 254]);
  expect(withBotDiscs(field, 3)).toBeNull();
});

describe.skipIf(!hasShared)("real stadiums", () => {
  test("keep every number", () => {
    for (const { name, text } of sharedFiles("stadiums", ".hbs")) {
      const field = customField(text);
      const own = field.stadium.discs.length;
      const { stadium, hbs } = withBotDiscs(field, 1);
      const onHost = parseStadium(hbs);
      expect(shapeOf(onHost, own), name).toBe(shapeOf(field.stadium, own));
      expect(JSON.parse(JSON.stringify(stadium)), name).toEqual(JSON.parse(JSON.stringify(onHost)));
    }
  });
});
