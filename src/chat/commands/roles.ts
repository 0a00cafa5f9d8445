import { folded, visibleName } from "../../room/names.ts";
import { OWNER, ROLE_NAMES, type Role, type RoleGrant } from "../../storage/access.ts";
import { type Argument, choice, presentPlayer, remainder } from "../arguments.ts";
import { command } from "../command.ts";

interface Holder {
  auth: string | null;
  name: string;
}

/** Someone in the room, or else someone absent who has a role, so that a role can be taken from him. */
const holder: Argument<Holder> = {
  usage: "<player>",
  read(words, room) {
    const present = presentPlayer.read(words, room);
    if (!present || "value" in present) return present;
    const name = folded(words.slice(0, -1).join(" ").replace(/^@/, ""));
    const isCalled = ({ auth, name: own }: RoleGrant): boolean => folded(own) === name || auth === words[0];
    const absent = room.moderation.roles.grants().filter(isCalled);
    const isOnlyOne = absent.length === 1 && room.players.list.every((player) => folded(player.name) !== name);
    return isOnlyOne ? { value: absent[0], used: Math.max(1, words.length - 1) } : present;
  },
};

export const ROLE_COMMANDS = [
  command({
    name: "claim",
    args: { code: remainder("code") },
    help: (m) => m.help.claim,
    run({ room: { moderation }, player }, { code }) {
      const result = moderation.claim.attempt(player, code);
      if (result === "claimed") moderation.record(player.label, "claim");
      return (m) => m.claim[result];
    },
  }),
  command({
    name: "role",
    role: OWNER,
    args: { target: holder, roleName: choice(ROLE_NAMES) },
    help: (m) => m.help.role,
    run({ room, player }, { target: { auth, name }, roleName }) {
      const { moderation } = room;
      const label = visibleName(name);
      if (auth === null) return (m) => m.stats.noAuth(label);
      if (moderation.roles.roleOf(auth) >= player.authorization) return (m) => m.moderation.outranked(label);
      moderation.giveRole(player.label, { auth, name, role: ROLE_NAMES.indexOf(roleName) as Role });
      return null;
    },
  }),
  command({
    name: "admins",
    role: OWNER,
    help: (m) => m.help.admins,
    run:
      ({ room }) =>
      (m) =>
        room.moderation.roles
          .grants()
          .map(({ name, role }) => `${visibleName(name)} (${m.roles[ROLE_NAMES[role]]})`)
          .join(", "),
  }),
];
