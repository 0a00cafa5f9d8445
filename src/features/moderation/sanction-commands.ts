import {
  duration,
  folded,
  joined,
  logLine,
  optional,
  type Player,
  type PluginRoom,
  playersCalled,
  remainder,
  type Text,
  visibleName,
} from "../../room/plugin.ts";
import type { Sanction } from "../../storage/access.ts";
import { messages, termText } from "./messages.ts";
import type { Moderation } from "./moderation.ts";
import { codeOf } from "./sanctions.ts";

const DEFAULT_MUTE_MINUTES = 10;
/** More would scroll out of the chat. The admin panel has them all. */
const LISTED = 20;

export function addSanctionCommands(room: PluginRoom, moderation: Moderation): void {
  const { sanctions } = moderation;

  room.command({
    name: "kick",
    role: "moderator",
    args: { target: "player", reason: "text?" },
    help: messages.kickHelp(),
    run: ({ player }, { target, reason }) => room.kick(target, reason, player),
  });
  room.command({
    name: "mute",
    role: "moderator",
    args: { target: "player", minutes: optional(duration("minutes", "m")) },
    help: messages.muteHelp(),
    run: ({ player }, { target, minutes = DEFAULT_MUTE_MINUTES }) => moderation.mute(player, target, minutes),
  });
  addLiftAndList("mute", "moderator");
  room.command({
    name: "ban",
    role: "admin",
    args: { target: "player", minutes: optional(duration("30m|2h|7d")), reason: "text?" },
    help: messages.banHelp(),
    run: ({ player }, { target, minutes = null, reason = "" }) => moderation.ban(player, target, minutes, reason),
  });
  addLiftAndList("ban", "admin");
  room.command({
    name: "log",
    role: "moderator",
    help: messages.logHelp(),
    async run() {
      const entries = (await room.store.log(10)).reverse();
      const lines = entries.map(
        (entry) => `${new Date(entry.at).toISOString().slice(5, 16).replace("T", " ")} ${logLine(entry)}`,
      );
      return lines.join("\n") || messages.emptyList();
    },
  });

  function addLiftAndList(kind: Sanction["kind"], role: "moderator" | "admin"): void {
    room.command({
      name: `un${kind}`,
      role,
      args: { typed: remainder("player or code") },
      help: messages[`un${kind}Help`](),
      run: ({ player }, { typed }) => lift(player, kind, typed),
    });
    room.command({
      name: `${kind}s`,
      role,
      help: messages[`${kind}sHelp`](),
      run() {
        const all = sanctions.inForce(kind);
        if (all.length === 0) return messages.emptyList();
        return joined([listing(all.slice(-LISTED)), all.length > LISTED && `+${all.length - LISTED}`], "\n");
      },
    });
  }

  function lift(player: Player, kind: Sanction["kind"], typed: string): Text {
    const found = sanctionsCalled(kind, typed);
    if (found.length === 0) return messages.noSuchSanction({ name: typed, list: `!${kind}s` });
    const isOfSeveral = new Set(found.map(({ auth, address }) => auth ?? address)).size > 1;
    if (isOfSeveral) return joined([messages.whichSanction(), listing(found)], "\n");
    return moderation.pardon(player, found) ?? messages[`un${kind}`]({ name: visibleName(found[0].name) });
  }

  function sanctionsCalled(kind: Sanction["kind"], typed: string): Sanction[] {
    const word = folded(typed.replace(/^@/, ""));
    const byName = sanctions
      .inForce(kind)
      .filter((it) => [codeOf(it), folded(it.name), sanctions.targetIdOf(it)].includes(word) || it.auth === typed);
    const onPresent = playersCalled(room.players, typed).flatMap((player) => sanctions.against(player, kind));
    return [...new Set([...byName, ...onPresent])];
  }

  function listing(listed: readonly Sanction[]): Text {
    const lineOf = (it: Sanction): Text =>
      joined([`[${codeOf(it)}] ${visibleName(it.name)}`, termText(sanctions.minutesLeft(it)), it.reason], " · ");
    return joined(listed.map(lineOf), "\n");
  }
}
