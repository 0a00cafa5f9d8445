import type { Player } from "../../room/player.ts";
import type { Room } from "../../room/room.ts";
import type { Settings } from "../../room/settings.ts";

export const MOST_BOTS_A_SIDE = 3;

export interface BotChoice {
  level: Settings["bots"];
  /** Players a side, the person included. */
  count: number;
}

/** A choice lasts for its maker's visit, so that one visitor's `!bot off` cannot leave the next with an empty pitch. */
const choices = new WeakMap<Player, BotChoice>();

export function chooseBots(player: Player, choice: BotChoice): void {
  choices.set(player, choice);
}

/** What the lone player wants to practise against. */
export function botChoice(room: Room): BotChoice {
  return choices.get(room.activePlayers()[0]) ?? { level: room.settings.bots, count: 1 };
}
