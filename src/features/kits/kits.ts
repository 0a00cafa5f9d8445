import type { BySide } from "../../engine/team.ts";
import type { Kit } from "./kit.ts";

const kit = (angle: number, text: number, ...colors: number[]): Kit => ({ angle, text, colors });

/** Twelve warm ones, for red, and twelve cool ones, for blue. */
export const KITS = {
  brick: kit(0, 0xffffff, 0xe56e56),
  cherry: kit(0, 0xffffff, 0xd7263d, 0x8f1424, 0xd7263d),
  lava: kit(90, 0x2b1200, 0xe8451e, 0xffc233, 0xe8451e),
  ember: kit(45, 0xffffff, 0x9c1c1c, 0xf07f13, 0x9c1c1c),
  mango: kit(0, 0xffffff, 0xe3342f, 0xf6993f),
  sunset: kit(90, 0xffffff, 0xffa630, 0xf25c2a, 0xb81d2b),
  candy: kit(0, 0x3a0008, 0xe01e37, 0xffffff, 0xe01e37),
  tiger: kit(60, 0xffffff, 0xf57c00, 0x1c1c1c, 0xf57c00),
  canary: kit(0, 0x1c1c1c, 0xffd500),
  flamingo: kit(90, 0x4a0020, 0xff6f91, 0xffb3a7),
  wine: kit(0, 0xffd98a, 0x7a0c24),
  viper: kit(135, 0xffffff, 0xd61f1f, 0x141414, 0xd61f1f),

  denim: kit(0, 0xffffff, 0x5689e5),
  cobalt: kit(0, 0xffffff, 0x1f6fe0, 0x123f94, 0x1f6fe0),
  lagoon: kit(90, 0x00213d, 0x1877d2, 0x7fdcff, 0x1877d2),
  comet: kit(135, 0xffffff, 0x16308c, 0x13b5d6, 0x16308c),
  harbour: kit(0, 0xffffff, 0x2b46c9, 0x38b2e0),
  twilight: kit(90, 0xffffff, 0x5cc8ff, 0x2f7de1, 0x1d2f9e),
  cloud: kit(0, 0x0b2545, 0x6cb8f0, 0xffffff, 0x6cb8f0),
  midnight: kit(0, 0xffffff, 0x0d1b5e),
  glacier: kit(60, 0x06324a, 0x9fe8ff, 0x4cc9f0),
  orca: kit(90, 0xffffff, 0x1557e0, 0x101018, 0x1557e0),
  iris: kit(45, 0xffffff, 0x4b2bd6, 0x9d8cff, 0x4b2bd6),
  reef: kit(0, 0xffffff, 0x009fb7, 0x04508c),
} satisfies Record<string, Kit>;

/** The game's own colours. */
export const PLAIN: BySide<Kit> = { red: KITS.brick, blue: KITS.denim };

/** Names that dress both teams at once. */
export const PAIRS: Record<string, BySide<Kit>> = {
  classic: PLAIN,
  stripes: { red: KITS.cherry, blue: KITS.cobalt },
  hoops: { red: KITS.lava, blue: KITS.lagoon },
  sash: { red: KITS.ember, blue: KITS.comet },
  halves: { red: KITS.mango, blue: KITS.harbour },
  dusk: { red: KITS.sunset, blue: KITS.twilight },
};
