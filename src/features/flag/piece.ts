import { cellOf, startOf } from "../../engine/flag/field.ts";
import type { Referee } from "../../engine/flag/referee.ts";
import { isLockedUp, type PlayerDisc, PRISONER, restingAt } from "../../engine/flag/stadium.ts";
import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import { opponentOf, SIDES, SPECTATORS } from "../../engine/team.ts";
import type { Vector } from "../../engine/vector.ts";
import type { HostDisc, HostRoom } from "../../room/host-api.ts";

/** A player's disc on the host, or a bot's. */
export interface Piece extends PlayerDisc {
  change(properties: Partial<HostDisc>): void;
}

export function peopleOn(host: HostRoom): Piece[] {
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
