import {
  type Argument,
  choice,
  folded,
  joined,
  type PluginRoom,
  presentPlayer,
  roleText,
  type Text,
  visibleName,
} from "../../room/plugin.ts";
import { ROLE_NAMES, type Role, type RoleGrant } from "../../storage/access.ts";
import { messages } from "./messages.ts";
import type { Moderation } from "./moderation.ts";
import type { Roles } from "./roles.ts";

export function addRoleCommands(room: PluginRoom, moderation: Moderation): void {
  room.command({
    name: "claim",
    translations: { es: "reclamar", pt: "reivindicar", tr: "sahiplen" },
    args: { code: "text" },
    help: messages.claimHelp(),
    applies: () => moderation.claim.code !== null,
    run({ player }, { code }) {
      const result = moderation.claim.attempt(player, code);
      if (result !== "claimed") return messages[result]();
      room.record(player, "claim");
      return moderation.onceSaved(messages.claimed());
    },
  });
  room.command({
    name: "role",
    translations: { es: "rol", pt: "cargo", tr: "rol" },
    role: "owner",
    args: { target: holder(moderation.roles), roleName: choice(ROLE_NAMES) },
    help: messages.roleHelp(),
    run({ player }, { target: { auth, name }, roleName }) {
      if (auth === null) return messages.noAuth({ name: visibleName(name) });
      return moderation.giveRole(player, { auth, name, role: ROLE_NAMES.indexOf(roleName) as Role });
    },
  });
  room.command({
    name: "admins",
    translations: { es: "staff", pt: "staff", tr: "yetkililer" },
    role: "owner",
    help: messages.adminsHelp(),
    run() {
      const entryOf =
        ({ name, role }: RoleGrant): Text =>
        (read) =>
          `${visibleName(name)} (${read(roleText(role))})`;
      return joined(moderation.roles.grants().map(entryOf), ", ");
    },
  });
}

/** Someone in the room, or else someone absent who has a role, so that a role can be taken from him. */
const holder = (roles: Roles): Argument<{ auth: string | null; name: string }> => ({
  usage: "<player>",
  read(words, context) {
    const present = presentPlayer.read(words, context);
    if (!present || "value" in present) return present;
    const name = folded(words.slice(0, -1).join(" ").replace(/^@/, ""));
    const absent = roles.grants().filter((grant) => folded(grant.name) === name || grant.auth === words[0]);
    const isOnlyOne = absent.length === 1 && context.players.list.every((player) => folded(player.name) !== name);
    return isOnlyOne ? { value: absent[0], used: Math.max(1, words.length - 1) } : present;
  },
});
