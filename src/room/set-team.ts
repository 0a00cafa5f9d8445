import type { Team } from "../engine/team.ts";
import type { GameRoom } from "./game-room.ts";
import type { HostRoom } from "./host-api.ts";

/** Moves a player on the host. The move lands in a later microtask. */
export function setTeam(host: Pick<HostRoom, "setPlayerTeam">, id: number, team: Team): void {
  host.setPlayerTeam(id, team);
}

/** Makes the host's teams those of the line-up. */
export function applyLineUp(host: HostRoom, lineUp: GameRoom): void {
  for (const { id, team } of host.getPlayerList()) {
    const wanted = lineUp.teamOf(id);
    if (wanted !== null && wanted !== team) setTeam(host, id, wanted);
  }
}
