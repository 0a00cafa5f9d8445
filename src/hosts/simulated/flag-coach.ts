import { FlagBot } from "../../agents/bots/flag-bot.ts";
import { defaultFlagOf } from "../../engine/flag/field.ts";
import { FLAG_STADIUM_NAME } from "../../engine/flag/stadium.ts";
import type { Coach } from "./seated-bots.ts";

/** Metres from the default spot, each way: any place this near it is allowed. */
const SPREAD = 45;

export const flagCoach: Coach = ({ game, guest, player, level, random }) => {
  if (game.stadium.name !== FLAG_STADIUM_NAME) return null;
  // Each bot offers a place, privately, and the room takes the captain's.
  const { x, y } = defaultFlagOf(player.side);
  guest.say(`!flag ${[x, y].map((middle) => Math.round(middle + SPREAD * (2 * random() - 1))).join(" ")}`);
  const bot = new FlagBot(game.stadium, { id: player.seat, side: player.side }, level, random);
  return (ticks) => {
    const players = game.players.map(({ seat, side, disc }) => ({ id: seat, side, disc }));
    return bot.play({ players, disc: (index) => game.discs[index] }, ticks);
  };
};
