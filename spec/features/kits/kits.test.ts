import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src/engine/random.ts";
import { FEATURES } from "../../../src/features/index.ts";
import { canBeToldApart } from "../../../src/features/kits/kit.ts";
import { KITS, PAIRS } from "../../../src/features/kits/kits.ts";
import { Wardrobe } from "../../../src/features/kits/wardrobe.ts";
import { parseSettings } from "../../../src/room/settings.ts";
import { BLUE, heard, RED, testRoom } from "../../support/room.ts";

const warmth = (color) => (color >> 16) - (color & 255);
const plain = (...colors) => ({ angle: 0, text: 0, colors });
const parsed = (kit) => parseSettings(FEATURES, { kits: { Mine: kit } }).kits.Mine;

test.each(Object.entries(PAIRS))("%s: every red stripe is clearly warm and every blue one clearly cool", (_, pair) => {
  expect(Math.min(...pair.red.colors.map(warmth))).toBeGreaterThan(100);
  expect(Math.max(...pair.blue.colors.map(warmth))).toBeLessThan(-100);
});

test.each([
  ["white and black", [0xffffff], [0x000000], true],
  ["the game's red and blue", [0xe56e56], [0x5689e5], true],
  ["yellow and navy", [0xffd500], [0x000080], true],
  ["red and green, which many cannot tell apart", [0xd02020], [0x208020], false],
  ["red and orange", [0xe02020], [0xf07010], false],
  ["black and navy", [0x000000], [0x000070], false],
  ["the same stripes in another order", [0xff0000, 0x0000ff], [0x0000ff, 0xff0000], false],
])("telling apart %s", (_, a, b, expected) => expect(canBeToldApart(plain(...a), plain(...b))).toBe(expected));

describe("a draw", () => {
  const draws = (own, from) => {
    const wardrobe = new Wardrobe(own, seededRandom(1));
    return Array.from({ length: 500 }, () => wardrobe.draw(from));
  };

  test("uses all two dozen and the admin's, with red in warm colours and blue in cool ones", () => {
    const pairs = draws({ Snow: plain(0xffffff) }, "all");
    expect([Object.keys(KITS).length, new Set(pairs.flatMap(Object.values)).size]).toEqual([24, 25]);
    expect(Math.min(...pairs.flatMap(({ red }) => red.colors.map(warmth)))).toBeGreaterThan(-10);
    expect(Math.max(...pairs.flatMap(({ blue }) => blue.colors.map(warmth)))).toBeLessThan(10);
  });

  test("of his own keeps to them, unless they clash", () => {
    const [white, black, cream] = [plain(0xffffff), plain(0), plain(0xfffff0)];
    expect(new Set(draws({ white, black }, "own").flatMap(Object.values))).toEqual(new Set([white, black]));
    const ownInEach = draws({ white, cream }, "own").map(
      (pair) => [white, cream].filter((it) => pair.red === it || pair.blue === it).length,
    );
    expect(new Set(ownInEach)).toEqual(new Set([1]));
  });
});

test.each([
  "/colors red 60 FFFFFF 0080FF 004077",
  "  /Colors BLUE  60 ffffff 80ff 4077\r\n",
  "\ufeff-300 #fff #0080FF 0x004077",
  { angle: "60", colors: ["#0080ff", 0x004077] },
])("the kit %j is read", (kit) =>
  expect(parsed(kit)).toEqual({ angle: 60, text: 0xffffff, colors: [0x0080ff, 0x004077] }),
);

test.each([
  ["/colors red clear", "Look at Mine"],
  ["60 FFFFFF 1 2 3 4", "Look at Mine, colors"],
  ["60 FFFFFF GG0000", '"GG0000" is not a colour'],
  [{ colours: ["FF0000"] }, "Look at Mine, colours"],
])("the kit %j is refused", (kit, message) => expect(() => parsed(kit)).toThrow(message));

describe("in a room", () => {
  async function dressingRoom(settings) {
    const t = await testRoom({ scoreLimit: 1, ...settings });
    const worn = [];
    t.host.room.setTeamColors = (team, _angle, _text, colors) => worn.push([team, ...colors]);
    const [owner] = await t.joinAll("Owner", "Bo");
    await t.host.seconds(5);
    return { ...t, owner, worn };
  }

  test("each match has new kits, until an admin chooses and again after auto", async () => {
    const { owner, worn, ...t } = await dressingRoom({ kits: { "Real Snow": "0 0 FFFFFF" } });
    const next = async () => {
      await t.win(RED);
      await t.started();
      return worn.splice(0);
    };
    expect((await next()).map(([team]) => team)).toEqual([RED, BLUE, RED, BLUE]);
    await t.say(owner, "!kit real snow MIDNIGHT");
    expect(await next()).toEqual([
      [RED, 0xffffff],
      [BLUE, 0x0d1b5e],
    ]);
    await t.say(owner, "!kit auto");
    expect(await next()).toHaveLength(4);
  });

  test("an admin's choice is back when a plugin takes its own kit off", async () => {
    const { owner, worn, ...t } = await dressingRoom();
    await t.say(owner, "!kit wine midnight");
    for (const kit of ["0 0 123456", null]) t.room.events.emit("dress", { team: BLUE, kit });
    expect(worn.slice(-2).map(([, color]) => color)).toEqual([0x123456, 0x0d1b5e]);
  });

  test.each(["!kit", "!kit nonsense", "!kit constructor"])("%s lists the kits and changes nothing", async (line) => {
    const { owner, worn, ...t } = await dressingRoom({ drawKits: "off" });
    expect(await t.say(owner, line)).toMatch(/brick, cherry, .* classic, stripes/);
    expect(worn).toEqual([]);
  });

  test("with manual teams nothing is drawn, and a plugin dresses a team", async () => {
    const { owner, worn, ...t } = await dressingRoom({ teams: "manual" });
    await t.say(owner, "!move Owner red");
    await t.say(owner, "!move Bo blue");
    owner.startGame();
    await t.started();
    const setup = (room) => {
      for (const kit of ["Wine", "0 0 123456", null, "whine"]) room.emit("dress", { team: BLUE, kit });
    };
    await t.touchline.use({ name: "clubs", setup });
    await t.host.seconds(1);
    expect(worn.map(([, color]) => color)).toEqual([0x7a0c24, 0x123456, 0x5689e5, 0x5689e5]);
    expect(heard(owner).match(/.* is no kit/g)).toEqual(['"whine" is no kit']);
  });
});
