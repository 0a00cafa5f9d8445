import type { PlayerDisc } from "../engine/flag/stadium.ts";
import type { Game } from "../engine/football/game.ts";
import { botDiscsOf, sideOfBot } from "./bots/bot-discs.ts";
import type { PitchSnapshot } from "./disc-body.ts";

/** The pitch as the player in a seat of a game has it before him; nothing if he is not on it. */
export function snapshotOf(game: Game, seat: number): PitchSnapshot | undefined {
  const self = game.player(seat);
  if (!self) return undefined;
  return { self: self.disc, ball: game.discs[0], players: everyoneIn(game).filter(({ id }) => id !== seat) };
}

/** A player's id is his seat, and a bot's is minus its disc's number. */
export const everyoneIn = (game: Game): PlayerDisc[] => [
  ...game.players.map(({ seat, side, disc }) => ({ id: seat, side, disc })),
  ...discBotsIn(game),
];

function discBotsIn({ stadium, discs }: Game): PlayerDisc[] {
  return botDiscsOf(stadium).flatMap((index) => {
    const side = sideOfBot(discs[index], stadium);
    return side ? { id: -index, side, disc: discs[index] } : [];
  });
}
