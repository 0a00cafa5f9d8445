import { BLUE, RED, SPECTATORS } from "../../engine/team.ts";
import { depart } from "../../room/arrivals.ts";
import { folded } from "../../room/names.ts";
import { MODERATOR, ROLE_NAMES } from "../../storage/access.ts";
import { choice, optional, presentPlayer, remainder } from "../arguments.ts";
import { type Call, command, commandNamed, usageOf } from "../command.ts";
import { LANGUAGES, type Messages, messagesFor } from "../language.ts";
import { showMessage } from "../show-message.ts";

export const GENERAL_COMMANDS = [
  command({
    name: "help",
    aliases: ["commands"],
    args: { topic: optional(remainder("command")) },
    help: (m) => m.help.help,
    run(call, { topic }) {
      if (topic === undefined) return (m) => overview(m, call);
      const found = commandNamed(call.commands, folded(topic).replace(/^!/, ""));
      return (m) => (found ? `${usageOf(found)} · ${found.help(m)}` : m.commands.unknown);
    },
  }),
  command({
    name: "list",
    aliases: ["players"],
    help: (m) => m.help.list,
    run:
      ({ room }) =>
      (m) =>
        ([RED, BLUE, SPECTATORS] as const)
          .map((team) => {
            const players = room.playersOn(team).map(({ id, label, afk }) => `#${id} ${label}${afk ? " 💤" : ""}`);
            return `${[m.sides.spec, m.sides.red, m.sides.blue][team]}: ${players.join(", ") || "–"}`;
          })
          .join("\n"),
  }),
  command({
    name: "lang",
    aliases: ["language"],
    args: { language: choice(LANGUAGES) },
    help: (m) => m.help.lang,
    run({ player }, { language }) {
      player.language = language;
      return (m) => m.room.languageSet;
    },
  }),
  command({
    name: "bb",
    aliases: ["bye"],
    help: (m) => m.help.bb,
    run({ room, player }) {
      room.host.kickPlayer(player.id, messagesFor(room, player).room.goodbye, false);
      depart(room, player.id);
      return null;
    },
  }),
  command({
    name: "vote",
    aliases: ["votekick"],
    args: { target: presentPlayer },
    help: (m) => m.help.vote,
    run: ({ room, player }, { target }) => room.moderation.votes.cast(player, target),
  }),
  command({
    name: "calladmin",
    args: { reason: optional(remainder("reason")) },
    help: (m) => m.help.calladmin,
    run({ room, player }, { reason = "" }) {
      const { moderation } = room;
      const gag = moderation.gag(player, reason);
      if (gag) return gag;
      if (!moderation.callsForAdmin.take(...moderation.addresses.keysOf(player)))
        return (m) => m.moderation.calledAlready;
      const staff = moderation.staff(MODERATOR);
      showMessage(room, (m) => m.moderation.callsAdmin(player.label, reason), { to: staff, tone: "alert" });
      moderation.record(player.label, "calladmin", "", reason);
      const isHeard = staff.length > 0 || room.webhooks.moderation !== null;
      return (m) => (isHeard ? m.moderation.adminCalled : m.moderation.noAdminHere);
    },
  }),
];

function overview(m: Messages, { player, commands }: Call): string {
  const lines = ROLE_NAMES.slice(0, player.authorization + 1).map((roleName, role) => {
    const names = commands.filter((it) => it.role === role).map(({ name }) => `!${name}`);
    return `${m.roles[roleName]}: ${names.join(" ")}`;
  });
  return [...lines, m.commands.helpFooter].join("\n");
}
