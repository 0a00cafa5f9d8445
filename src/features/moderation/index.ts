import { choice, definePlugin, optional, type PluginRoom, RateLimiter, wholeSetting } from "../../room/plugin.ts";
import { MODERATOR } from "../../storage/access.ts";
import { followButtons } from "./buttons.ts";
import { messages, withReason } from "./messages.ts";
import { Moderation } from "./moderation.ts";
import { guardNames } from "./names.ts";
import { keepPassword } from "./password.ts";
import { addRequests } from "./requests.ts";
import { addRoleCommands } from "./role-commands.ts";
import { ownersSetting } from "./roles.ts";
import { addSanctionCommands } from "./sanction-commands.ts";
import { Votes } from "./votes.ts";

const CALLS_FOR_ADMIN = { count: 1, seconds: 300 };

/** Roles, bans, mutes, votes, and who may come in. */
export const moderation = definePlugin({
  name: "moderation",
  messages,
  settings: { owners: ownersSetting, playersPerAddress: wholeSetting(3, 0, 30, "in a public room; 0 is no limit") },
  async setup(room) {
    const moderation = new Moderation(room, room.settings);
    const { roles, joinGuard, claim } = moderation;
    const reload = (): Promise<void> => moderation.reload().catch((error) => room.log.error(error.message));
    room.on("admit", (admission) => {
      if (moderation.needsReload) reload();
      admission.player.authorization = roles.roleOf(admission.player.auth);
      return joinGuard.check(admission);
    });
    room.on("join", ({ player }) => roles.applyTo(player));
    room.on("speak", ({ player, text }) => moderation.whySilenced(player, text));
    guardNames(room, roles);
    followButtons(room, moderation);
    addPlayersCommands(room, moderation);
    addSanctionCommands(room, moderation);
    addLockdown(room, moderation);
    addRoleCommands(room, moderation);
    addRequests(room, moderation);

    room.store.onAccessChange(reload);
    await Promise.all([keepPassword(room), moderation.reload()]);
    if (claim.code) room.log.info(`This room has no owner yet. Join it and type: !claim ${claim.code}`);
  },
});

function addPlayersCommands(room: PluginRoom, moderation: Moderation): void {
  const votes = new Votes(room, moderation);
  const calls = new RateLimiter(room.clock, CALLS_FOR_ADMIN);
  room.command({
    name: "vote",
    aliases: ["votekick"],
    translations: { es: "votar", pt: "votar", tr: "oyla" },
    args: { target: votes.candidate },
    help: messages.voteHelp(),
    run: ({ player }, { target }) => votes.cast(player, target),
  });
  room.command({
    name: "calladmin",
    translations: { es: "llamaradmin", pt: "chamaradmin", tr: "adminçağır" },
    args: { reason: "text?" },
    help: messages.calladminHelp(),
    run({ player }, { reason = "" }) {
      const silenced = room.whySilenced(player, reason);
      if (silenced) return silenced;
      if (!calls.take(room.addressOf(player), player.identity)) return messages.calledAlready();
      const staff = room.players.list.filter(({ authorization }) => authorization >= MODERATOR);
      room.say(withReason(messages.callsAdmin({ name: player.label }), reason), { to: staff, tone: "alert" });
      room.record(player, "calladmin", "", reason);
      const call = { isPassedOn: staff.length > 0 };
      room.emit("staffCall", call);
      return call.isPassedOn ? messages.adminCalled() : messages.noAdminHere();
    },
  });
}

function addLockdown(room: PluginRoom, { joinGuard }: Moderation): void {
  room.command({
    name: "lockdown",
    translations: { es: "cerrar", pt: "fechar", tr: "kilitle" },
    role: "admin",
    args: { state: optional(choice(["on", "off"])) },
    help: messages.lockdownHelp(),
    run({ player }, { state = joinGuard.isLockedDown ? "off" : "on" }) {
      joinGuard.setLockdown(state === "on");
      room.record(player, "lockdown", "", state);
    },
  });
}
