// The game's own admin buttons cannot be prevented. The room follows them, and undoes what they do against the roles.
import { outranked, type Player, type PluginRoom, playerBehind } from "../../room/plugin.ts";
import { ADMIN } from "../../storage/access.ts";
import { messages } from "./messages.ts";
import type { Moderation } from "./moderation.ts";

export function followButtons(room: PluginRoom, moderation: Moderation): void {
  const { roles } = moderation;

  function punish(admin: Player, victim: Player): void {
    roles.takeFlag(admin);
    room.record(admin, "lost the admin flag", "", `acted against ${victim.label}; undone`);
    room.say(messages.flagTaken({ name: admin.label, victim: victim.label }), { tone: "warning" });
  }

  room.on("leave", ({ player, cause, by, reason, isByButton }) => {
    const admin = isByButton && playerBehind(by);
    if (!admin || !by) return;
    if (cause === "banned") room.host.clearBan(player.id);
    if (outranked(by, player)) punish(admin, player);
    else if (cause === "banned") moderation.enforce(by, moderation.impose(by, player, "ban", null, reason), player);
  });

  room.host.onPlayerAdminChange = (changed, by) => {
    const [admin, player] = [by && room.players.getPlayerByID(by.id), room.players.getPlayerByID(changed.id)];
    if (!admin || !player || changed.admin === roles.deservesFlag(player)) return;
    roles.applyTo(player);
    const isAgainstHisEqual = admin !== player && Math.max(admin.authorization, ADMIN) <= player.authorization;
    if (!changed.admin && isAgainstHisEqual) punish(admin, player);
    else room.say(messages.flagFollowsRole(), { to: admin, tone: "warning" });
  };
}
