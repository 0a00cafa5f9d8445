import type { Game } from "../engine/football/game.ts";
import type { PitchSnapshot } from "./disc-body.ts";

/** The pitch as the player in a seat of a game has it before him; nothing if he is not on it. */
export function snapshotOf(game: Game, seat: number): PitchSnapshot | undefined {
  const self = game.players.find((player) => player.seat === seat);
  if (!self) return undefined;
  const others = game.players.filter((player) => player !== self);
  return {
    self: self.disc,
    ball: game.discs[0],
    players: others.map(({ seat, side, disc }) => ({ id: seat, side, disc })),
  };
}
