import { codeOf } from "../../features/moderation/sanctions.ts";
import { folded, visibleName } from "../../room/names.ts";
import type { Player } from "../../room/player.ts";
import type { Room } from "../../room/room.ts";
import { ADMIN, MODERATOR, type Role, type Sanction } from "../../storage/access.ts";
import { duration, optional, playersCalled, presentPlayer, remainder } from "../arguments.ts";
import { type Command, command, outranked, type Reply } from "../command.ts";
import { type Messages, messagesIn } from "../language.ts";
import { showMessage } from "../show-message.ts";

const DEFAULT_MUTE_MINUTES = 10;
/** More would scroll out of the chat. The admin panel has them all. */
const LISTED = 20;

const reason = optional(remainder("reason"));

export const SANCTION_COMMANDS = [
  command({
    name: "kick",
    role: MODERATOR,
    args: { target: presentPlayer, reason },
    help: (m) => m.help.kick,
    run({ room, player }, { target, reason = "" }) {
      const refusal = outranked(player, target);
      if (refusal) return refusal;
      room.moderation.kick(target, (m) => reason || m.moderation.kickedBy(player.label));
      room.moderation.record(player.label, "kick", target.label, reason);
      return null;
    },
  }),
  command({
    name: "mute",
    role: MODERATOR,
    args: { target: presentPlayer, minutes: optional(duration("minutes", "m")) },
    help: (m) => m.help.mute,
    run({ room, player }, { target, minutes = DEFAULT_MUTE_MINUTES }) {
      const refusal = outranked(player, target);
      if (refusal) return refusal;
      const by = { by: player.label, byRole: player.authorization };
      room.moderation.sanctions.impose(target, { ...by, kind: "mute", minutes, reason: "" });
      room.moderation.record(player.label, "mute", target.label, messagesIn("en").span(minutes));
      showMessage(room, (m) => m.moderation.muted(target.label, minutes), { tone: "warning" });
      return null;
    },
  }),
  ...liftAndList("mute", MODERATOR),
  command({
    name: "ban",
    role: ADMIN,
    args: { target: presentPlayer, minutes: optional(duration("30m|2h|7d")), reason },
    help: (m) => m.help.ban,
    run({ room, player }, { target, minutes = null, reason = "" }) {
      const refusal = outranked(player, target);
      if (!refusal) room.moderation.ban(target, { by: player.label, byRole: player.authorization, minutes, reason });
      return refusal;
    },
  }),
  ...liftAndList("ban", ADMIN),
  command({
    name: "log",
    role: MODERATOR,
    help: (m) => m.help.log,
    async run({ room }) {
      const entries = (await room.store.log(10)).reverse();
      const lines = entries.map(({ at, by, action, target, detail }) =>
        [new Date(at).toISOString().slice(5, 16).replace("T", " "), `${by}:`, action, target, detail && `(${detail})`]
          .filter(Boolean)
          .join(" "),
      );
      return (m) => lines.join("\n") || m.moderation.emptyList;
    },
  }),
];

function liftAndList(kind: Sanction["kind"], role: Role): Command[] {
  return [
    command({
      name: `un${kind}`,
      role,
      args: { typed: remainder("player or code") },
      help: (m) => m.help[`un${kind}`],
      run: ({ room, player }, { typed }) => lift(room, player, kind, typed),
    }),
    command({
      name: `${kind}s`,
      role,
      help: (m) => m.help[`${kind}s`],
      run({ room }) {
        const all = room.moderation.sanctions.inForce(kind);
        const more = all.length > LISTED ? `\n+${all.length - LISTED}` : "";
        return (m) => listing(m, room, all.slice(-LISTED)) + more || m.moderation.emptyList;
      },
    }),
  ];
}

function lift(room: Room, player: Player, kind: Sanction["kind"], typed: string): Reply {
  const found = sanctionsCalled(room, kind, typed);
  if (found.length === 0) return (m) => m.moderation.noSuchSanction(typed, `!${kind}s`);
  if (new Set(found.map(({ auth, address }) => auth ?? address)).size > 1) {
    return (m) => `${m.moderation.whichSanction}\n${listing(m, room, found)}`;
  }
  const { roles } = room.moderation;
  const barred = found.find(
    ({ auth, byRole }) => byRole > player.authorization && roles.roleOf(auth) >= player.authorization,
  );
  if (barred) return (m) => m.moderation.outranked(visibleName(barred.name));
  room.moderation.pardon(player.label, found);
  return (m) => m.moderation[`un${kind}`](visibleName(found[0].name));
}

function sanctionsCalled(room: Room, kind: Sanction["kind"], typed: string): Sanction[] {
  const { sanctions } = room.moderation;
  const word = folded(typed.replace(/^@/, ""));
  const byName = sanctions
    .inForce(kind)
    .filter((it) => [codeOf(it), folded(it.name), sanctions.targetIdOf(it)].includes(word) || it.auth === typed);
  const onPresent = playersCalled(room, typed).flatMap((player) => sanctions.against(player, kind));
  return [...new Set([...byName, ...onPresent])];
}

function listing(m: Messages, room: Room, sanctions: readonly Sanction[]): string {
  return sanctions
    .map((sanction) => {
      const left = m.span(room.moderation.sanctions.minutesLeft(sanction));
      return [`[${codeOf(sanction)}] ${visibleName(sanction.name)}`, left, sanction.reason].filter(Boolean).join(" · ");
    })
    .join("\n");
}
