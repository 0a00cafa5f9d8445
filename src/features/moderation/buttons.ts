// The game's own admin buttons cannot be prevented. The room follows them, and undoes what they do against the roles.
import { showMessage } from "../../chat/show-message.ts";
import { SPECTATORS, type Team } from "../../engine/team.ts";
import type { HostPlayer } from "../../room/host-api.ts";
import { plainText } from "../../room/names.ts";
import type { Player } from "../../room/player.ts";
import type { Room } from "../../room/room.ts";
import { ADMIN, type Role } from "../../storage/access.ts";

/** What the host says as it drops a player for flooding, which is his own doing. */
const FLOOD_REASON = "Bad actor";

/** Whoever can press the buttons acts as an admin at least, even if the flag came from the console. */
const roleAtButtons = ({ authorization }: Player): Role => Math.max(authorization, ADMIN) as Role;

const presser = (room: Room, by: HostPlayer | null): Player | null => by && room.players.getPlayerByID(by.id);

/** A drag that is not followed is undone when the host is next brought in line. */
export function followDrag(room: Room, { id, team }: HostPlayer, by: HostPlayer | null): void {
  const [admin, player] = [presser(room, by), room.players.getPlayerByID(id)];
  if (!admin || !player) return;
  if (admin === player || roleAtButtons(admin) > player.authorization) moveByHand(room, admin, player, team);
  else showMessage(room, (m) => m.moderation.outranked(player.label), { to: admin, tone: "warning" });
}

/** Benching oneself is quitting like any other. */
export function moveByHand(room: Room, by: Player, player: Player, team: Team): void {
  if (by !== player && team === SPECTATORS) room.cycle.match?.excuse(player.id);
  room.seating.place(player, team);
}

export function followKick(
  room: Room,
  kicked: Player,
  { reason, ban, by }: { reason: string; ban: boolean; by: HostPlayer | null },
): void {
  const { moderation } = room;
  const admin = presser(room, by);
  if (ban && by) room.host.clearBan(kicked.id);
  if (admin || (!by && reason !== FLOOD_REASON)) room.cycle.match?.excuse(kicked.id);
  if (!admin) return;
  const byRole = roleAtButtons(admin);
  if (byRole <= kicked.authorization) {
    punish(room, admin, kicked);
    return;
  }
  const sentence = { by: admin.label, byRole, minutes: null, reason: plainText(reason) };
  if (ban) moderation.sanctions.impose(kicked, { ...sentence, kind: "ban" });
  moderation.record(admin.label, ban ? "ban" : "kick", kicked.label, sentence.reason);
}

export function followAdminFlag(room: Room, changed: HostPlayer, by: HostPlayer | null): void {
  const [admin, player] = [presser(room, by), room.players.getPlayerByID(changed.id)];
  if (!admin || !player || changed.admin === room.moderation.roles.deservesFlag(player)) return;
  room.moderation.roles.applyTo(player);
  if (!changed.admin && admin !== player && roleAtButtons(admin) <= player.authorization) punish(room, admin, player);
  else showMessage(room, (m) => m.moderation.flagFollowsRole, { to: admin, tone: "warning" });
}

export function followStop(room: Room, by: HostPlayer): void {
  const admin = presser(room, by);
  if (admin && room.cycle.match) room.moderation.record(admin.label, "stop", "", "the match counts for nothing");
}

function punish(room: Room, admin: Player, victim: Player): void {
  room.moderation.roles.takeFlag(admin);
  room.moderation.record(admin.label, "lost the admin flag", "", `acted against ${victim.label}; undone`);
  showMessage(room, (m) => m.moderation.flagTaken(admin.label, victim.label), { tone: "warning" });
}
