import {
  type Argument,
  duration,
  folded,
  joined,
  logLine,
  type Player,
  type PluginRoom,
  playersCalled,
  type Refusal,
  remainder,
  roomMessages,
  type Text,
  visibleName,
} from "../../room/plugin.ts";
import type { Sanction } from "../../storage/access.ts";
import { messages, termText } from "./messages.ts";
import type { Moderation } from "./moderation.ts";
import { codeOf } from "./sanctions.ts";
import type { Target } from "./targets.ts";

const DEFAULT_MUTE_MINUTES = 10;
/** More would scroll out of the chat. The admin panel has them all. */
const LISTED = 20;

/** After a bare number: "2 hours" must not become two minutes and a reason. */
const LONGER_UNIT = /^(h|hrs?|hours?|horas?|saat|d|days?|dias?|gun|weeks?|semanas?|hafta)$/;

const TRANSLATIONS = {
  mute: { es: "silenciar", pt: "silenciar", tr: "sustur" },
  unmute: { es: "desilenciar", pt: "dessilenciar", tr: "konuştur" },
  mutes: { es: "silenciados", pt: "silenciados", tr: "susturulanlar" },
  ban: { es: "banear", pt: "banir", tr: "yasakla" },
  unban: { es: "desbanear", pt: "desbanir", tr: "affet" },
  bans: { es: "baneados", pt: "banidos", tr: "yasaklılar" },
};

export function addSanctionCommands(room: PluginRoom, moderation: Moderation): void {
  const { sanctions, roles, targets } = moderation;

  room.command({
    name: "kick",
    translations: { es: "echar", pt: "expulsar", tr: "at" },
    role: "moderator",
    args: { target: "player", reason: "text?" },
    help: messages.kickHelp(),
    run: ({ player }, { target, reason }) =>
      room.kick(target, reason, player) ?? messages.kicked({ name: target.label }),
  });
  addImposing("mute", "moderator", duration("minutes", "m"), (by, target, minutes = DEFAULT_MUTE_MINUTES, reason) =>
    moderation.mute(by, target, minutes, reason),
  );
  addLiftAndList("mute", "moderator");
  addImposing("ban", "admin", duration("30m|2h|7d"), (by, target, minutes, reason) =>
    moderation.ban(by, target, minutes ?? null, reason),
  );
  addLiftAndList("ban", "admin");
  room.command({
    name: "log",
    translations: { es: "registro", pt: "registro", tr: "kayıt" },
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

  /** Only the store can tell where an absent player's name ends, so these two read their own words. */
  function addImposing(
    kind: Sanction["kind"],
    role: "moderator" | "admin",
    term: Argument<number>,
    impose: (by: Player, target: Target, minutes: number | undefined, reason: string) => Refusal,
  ): void {
    const usage = `<player> [${term.usage}] [reason]`;
    const withUsage = (refusal: Text): Text =>
      joined([refusal, roomMessages.usage({ usage: `!${kind} ${usage}` })], "\n");
    room.command({
      name: kind,
      translations: TRANSLATIONS[kind],
      role,
      args: { typed: { ...remainder(""), usage } },
      help: messages[`${kind}Help`](),
      async run({ player }, { typed }) {
        const words = typed.split(" ");
        const sanctioned = [...sanctions.inForce("mute"), ...sanctions.inForce("ban")];
        const listed = [...sanctioned.flatMap(({ auth, name }) => (auth ? { auth, name } : [])), ...roles.grants()];
        const found = await targets.find(words, listed, (leaver) => sanctions.against(leaver, kind).length > 0);
        if ("refusal" in found) return withUsage(found.refusal);
        const rest = words.slice(found.used);
        const time = term.read(rest, { players: room.players, caller: player });
        if (time && "refusal" in time) return withUsage(time.refusal);
        if (/^\d+$/.test(rest[0]) && LONGER_UNIT.test(folded(rest[1] ?? ""))) {
          return withUsage(roomMessages.badDuration({ word: rest.slice(0, 2).join(" ") }));
        }
        return impose(player, found.target, time?.value, rest.slice(time?.used).join(" "));
      },
    });
  }

  function addLiftAndList(kind: Sanction["kind"], role: "moderator" | "admin"): void {
    room.command({
      name: `un${kind}`,
      translations: TRANSLATIONS[`un${kind}`],
      role,
      args: { typed: remainder("player or code") },
      help: messages[`un${kind}Help`](),
      run: ({ player }, { typed }) => lift(player, kind, typed),
    });
    room.command({
      name: `${kind}s`,
      translations: TRANSLATIONS[`${kind}s`],
      role,
      help: messages[`${kind}sHelp`](),
      run() {
        const all = sanctions.inForce(kind);
        if (all.length === 0) return messages.emptyList();
        return joined([listing(all.slice(-LISTED)), all.length > LISTED && `+${all.length - LISTED}`], "\n");
      },
    });
  }

  function lift(player: Player, kind: Sanction["kind"], typed: string): Text | Promise<Text | null> {
    const found = sanctionsCalled(kind, typed);
    if (found.length === 0) return messages.noSuchSanction({ name: typed, list: `!${kind}s` });
    const isOfSeveral = new Set(found.map(({ auth, address }) => auth ?? address)).size > 1;
    if (isOfSeveral) return joined([messages.whichSanction(), listing(found)], "\n");
    const lifted = messages[`un${kind}`]({ name: visibleName(found[0].name) });
    return moderation.pardon(player, found) ?? moderation.onceSaved(lifted);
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
