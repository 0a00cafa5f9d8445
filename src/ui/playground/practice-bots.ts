import type { Game } from "../../engine/football/game.ts";
import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import type { DiscProperties } from "../../engine/stadium/stadium.ts";
import { SIDES, type Side, sideName } from "../../engine/team.ts";
import { isBotField } from "../../features/bots/bot-field.ts";
import type { Room } from "../../room/room.ts";

export interface PracticeBot {
  /** One that no seat has. */
  id: number;
  side: Side;
  disc: DiscProperties;
}

/** To the host, the room's own bots are discs of the stadium. To a person they are players. */
export function practiceBots({ fields: { loaded } }: Room, game: Game | null): PracticeBot[] {
  if (!game || !loaded || !isBotField(loaded)) return [];
  return loaded.botDiscs.flatMap((index) => {
    const disc = game.discs[index];
    const side = disc && SIDES.find((side) => disc.cGroup & CollisionFlags[sideName(side)]);
    return side ? { id: -index, side, disc } : [];
  });
}
