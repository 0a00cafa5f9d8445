import { cellOf, startOf } from "../../engine/flag/field.ts";
import type { Referee } from "../../engine/flag/referee.ts";
import { isLockedUp, type PlayerDisc, PRISONER, restingAt } from "../../engine/flag/stadium.ts";
import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import { opponentOf, SIDES, SPECTATORS, sideName } from "../../engine/team.ts";
import type { Vector } from "../../engine/vector.ts";
import type { DiscPlayer, HostDisc, HostRoom } from "../../room/plugin.ts";

/** A player's disc on the host, or a bot's. */
export interface Piece extends PlayerDisc {
  change(properties: Partial<HostDisc>): void;
}

export const piecesOn = (host: HostRoom, bots: readonly DiscPlayer[]): Piece[] => [
  ...peopleOn(host),
  ...bots.flatMap((bot) => pieceOf(host, bot) ?? []),
];

/** Null until the host has brought him on. */
function pieceOf(host: HostRoom, { id, side, disc: index }: DiscPlayer): Piece | null {
  const bot = host.getDiscProperties(index);
  if (!bot || (bot.cGroup & CollisionFlags[sideName(side)]) === 0) return null;
  const { x, y, xspeed, yspeed, damping, cGroup } = bot;
  // A bot is pushed after he moves and a player before, so at the same pace a bot's speed reads higher.
  const disc = { x, y, xspeed: xspeed * damping, yspeed: yspeed * damping, cGroup };
  return { id, side, disc, change: (properties) => host.setDiscProperties(index, properties) };
}

function peopleOn(host: HostRoom): Piece[] {
  return host.getPlayerList().flatMap(({ id, team }) => {
    const disc = host.getPlayerDiscProperties(id);
    if (!disc || team === SPECTATORS) return [];
    return { id, side: team, disc, change: (properties) => host.setPlayerDiscProperties(id, properties) };
  });
}

export function put(piece: Piece, place: Vector): void {
  piece.change(restingAt(place));
}

export function lineUp(pieces: readonly Piece[]): void {
  for (const side of SIDES) {
    for (const [seat, piece] of pieces.filter((each) => each.side === side).entries()) put(piece, startOf(side, seat));
  }
}

/** The jail's walls hold one collision group. The host clears it when a player changes teams, so it is checked anew. */
export function lockOrUnlock(piece: Piece, referee: Referee, cell = cellOf(opponentOf(piece.side), 0)): void {
  const isLocked = isLockedUp(piece);
  if (isLocked === referee.isJailed(piece.id)) return;
  piece.change({ cGroup: piece.disc.cGroup ^ CollisionFlags[PRISONER] });
  if (!isLocked) put(piece, cell);
}
