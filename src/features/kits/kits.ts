import { SIDES, sideName } from "../../engine/team.ts";
import type { HostRoom } from "../../room/plugin.ts";

type Kit = [stripeAngle: number, numberColor: number, stripes: number[]];

/** Red always wears warm colours and blue cool ones, so no two clash and nobody mistakes his side. */
export const KITS = {
  classic: { red: [0, 0xffffff, [0xe56e56]], blue: [0, 0xffffff, [0x5689e5]] },
  stripes: { red: [0, 0xffffff, [0xd7263d, 0x8f1424, 0xd7263d]], blue: [0, 0xffffff, [0x1f6fe0, 0x123f94, 0x1f6fe0]] },
  hoops: { red: [90, 0x2b1200, [0xe8451e, 0xffc233, 0xe8451e]], blue: [90, 0x00213d, [0x1877d2, 0x7fdcff, 0x1877d2]] },
  sash: { red: [45, 0xffffff, [0x9c1c1c, 0xf07f13, 0x9c1c1c]], blue: [135, 0xffffff, [0x16308c, 0x13b5d6, 0x16308c]] },
  halves: { red: [0, 0xffffff, [0xe3342f, 0xf6993f]], blue: [0, 0xffffff, [0x2b46c9, 0x38b2e0]] },
  dusk: { red: [90, 0xffffff, [0xffa630, 0xf25c2a, 0xb81d2b]], blue: [90, 0xffffff, [0x5cc8ff, 0x2f7de1, 0x1d2f9e]] },
} satisfies Record<string, { red: Kit; blue: Kit }>;

export const KIT_NAMES = Object.keys(KITS) as (keyof typeof KITS)[];

export function wearKits(host: HostRoom, name: keyof typeof KITS): void {
  for (const side of SIDES) {
    const [stripeAngle, numberColor, stripes] = KITS[name][sideName(side)];
    host.setTeamColors(side, stripeAngle, numberColor, stripes);
  }
}
