import {
  choice,
  definePlugin,
  folded,
  MAX_PASSWORD_LENGTH,
  optional,
  type PluginRoom,
  RateLimiter,
  remainder,
} from "../../room/plugin.ts";
import { MODERATOR } from "../../storage/access.ts";
import { followButtons } from "./buttons.ts";
import { messages, withReason } from "./messages.ts";
import { Moderation } from "./moderation.ts";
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
  settings: { owners: ownersSetting },
  async setup(room) {
    const moderation = new Moderation(room, room.settings.owners);
    const { roles, joinGuard, claim } = moderation;
    room.on("admit", ({ player }) => {
      player.authorization = roles.roleOf(player.auth);
      return joinGuard.check(player);
    });
    room.on("join", ({ player }) => roles.applyTo(player));
    room.on("speak", ({ player, text }) => moderation.whySilenced(player, text));
    followButtons(room, moderation);
    addPlayersCommands(room, moderation);
    addSanctionCommands(room, moderation);
    addDoorCommands(room, moderation);
    addRoleCommands(room, moderation);
    addRequests(room, moderation);

    room.store.onAccessChange(() => moderation.reload().catch((error) => room.log.error(error.message)));
    await moderation.reload();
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
    args: { target: "player" },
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

function addDoorCommands(room: PluginRoom, { joinGuard }: Moderation): void {
  room.command({
    name: "password",
    role: "admin",
    args: { password: optional(remainder("password|off")) },
    help: messages.passwordHelp(),
    run({ player }, { password = "off" }) {
      if (password.length > MAX_PASSWORD_LENGTH) return messages.passwordTooLong({ most: MAX_PASSWORD_LENGTH });
      const isOff = folded(password) === "off";
      room.host.setPassword(isOff ? null : password);
      room.record(player, "password", "", isOff ? "removed" : "set");
      return isOff ? messages.passwordOff() : messages.passwordOn();
    },
  });
  room.command({
    name: "lockdown",
    role: "admin",
    args: { state: optional(choice(["on", "off"])) },
    help: messages.lockdownHelp(),
    run({ player }, { state = joinGuard.isLockedDown ? "off" : "on" }) {
      joinGuard.setLockdown(state === "on");
      room.record(player, "lockdown", "", state);
    },
  });
}
