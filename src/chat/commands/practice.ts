import { chooseBots, MOST_BOTS_A_SIDE } from "../../features/bots/choice.ts";
import { BOT_LEVELS } from "../../room/settings.ts";
import { choice, optional, wholeNumber } from "../arguments.ts";
import { command } from "../command.ts";

export const PRACTICE_COMMANDS = [
  command({
    name: "bot",
    aliases: ["bots"],
    args: { level: choice(BOT_LEVELS), count: optional(wholeNumber(`1–${MOST_BOTS_A_SIDE}`, 1, MOST_BOTS_A_SIDE)) },
    help: (m) => m.practice.help,
    run({ room, player }, { level, count = 1 }) {
      // The last one left in a match is alone too, but a restart would wipe out its result.
      if (player.afk || room.activePlayers().length > 1 || room.cycle.match) return (m) => m.practice.notAlone;
      chooseBots(player, { level, count });
      room.cycle.restart();
      return level === "off" ? (m) => m.practice.off : null;
    },
  }),
];
