import type { Game } from "../engine/football/game.ts";
import { CollisionFlags } from "../engine/stadium/collision-flags.ts";
import { SIDES, sideName } from "../engine/team.ts";
import type { PitchSnapshot } from "./disc-body.ts";

/** The pitch as the player in a seat of a game has it before him; nothing if he is not on it. */
export function snapshotOf(game: Game, seat: number): PitchSnapshot | undefined {
  const self = game.players.find((player) => player.seat === seat);
  if (!self) return undefined;
  const others = game.players.filter((player) => player !== self);
  return {
    self: self.disc,
    ball: game.discs[0],
    players: [...others.map(({ seat, side, disc }) => ({ id: seat, side, disc })), ...botDiscsOf(game)],
  };
}

/** A room's practice bots: discs that belong to no group in the stadium's file, and now to a side. */
function botDiscsOf({ stadium, discs }: Game): PitchSnapshot["players"] {
  return stadium.discs.flatMap(({ cGroup }, index) => {
    const side = cGroup === 0 && SIDES.find((each) => discs[index].cGroup & CollisionFlags[sideName(each)]);
    return side ? { id: -index, side, disc: discs[index] } : [];
  });
}
