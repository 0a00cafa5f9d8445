// A script cannot add players to a room, so its bots play on spare discs of the stadium.
import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import type { DiscProperties, Stadium } from "../../engine/stadium/stadium.ts";
import { BLUE, RED, type Side } from "../../engine/team.ts";

/** Null while he is parked. Some stadiums put every player in both sides' groups, and then only his colour tells. */
export function sideOfBot({ cGroup, color }: DiscProperties, { playerPhysics }: Stadium): Side | null {
  if (cGroup === 0) return null;
  const { red, blue } = CollisionFlags;
  const ownGroup = cGroup & ~playerPhysics.cGroup & (red | blue);
  const isRed = ownGroup === 0 ? ((color >> 16) & 0xff) > (color & 0xff) : ownGroup === red;
  return isRed ? RED : BLUE;
}

/** A bot's disc has a player's body, and the stadium parks it with empty masks until a script brings it on. */
export function botDiscsOf({ discs, playerPhysics: body }: Stadium): number[] {
  return discs.flatMap(({ cMask, cGroup, radius, invMass, damping }, index) => {
    const hasBody = radius === body.radius && invMass === body.invMass && damping === body.damping;
    return index > 0 && cMask === 0 && cGroup === 0 && hasBody ? index : [];
  });
}
