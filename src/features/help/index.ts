import { BLUE, RED, SPECTATORS, type Team } from "../../engine/team.ts";
import {
  type Command,
  choice,
  definePlugin,
  joined,
  LANGUAGES,
  type Language,
  optional,
  type Player,
  type PluginRoom,
  remainder,
  roleText,
  roomMessages,
  sideText,
  type Text,
} from "../../room/plugin.ts";
import { PLAYER } from "../../storage/access.ts";
import { messages } from "./messages.ts";

const CHOICES_AT_HAND = 1000;

/** Finding one's way in the room: the commands, who is here, one's own language, and the way out. */
export const help = definePlugin({
  name: "help",
  messages,
  setup(room) {
    room.command({
      name: "help",
      aliases: ["commands"],
      translations: { es: "ayuda", pt: "ajuda", tr: "yardım" },
      args: { topic: optional(remainder("command")) },
      help: messages.helpHelp(),
      run: ({ player }, { topic }) => (topic === undefined ? overview(room, player) : explanation(room, player, topic)),
    });
    room.command({
      name: "list",
      aliases: ["players"],
      translations: { es: "lista", pt: "lista", tr: "liste" },
      help: messages.listHelp(),
      run: () => joined([listOf(room, RED), listOf(room, BLUE), listOf(room, SPECTATORS)], "\n"),
    });
    addLanguages(room);
    room.command({
      name: "bb",
      aliases: ["bye"],
      translations: { es: "salir", pt: "sair", tr: "çık" },
      help: messages.bbHelp(),
      run: ({ player }) => room.remove(player, messages.goodbye(), { cause: "left" }),
    });
  },
});

function addLanguages(room: PluginRoom): void {
  // The store answers too late for the welcome, so the latest choices are also kept at hand.
  const latest = new Map<string, Language>();
  room.command({
    name: "lang",
    aliases: ["language"],
    translations: { es: "idioma", pt: "idioma", tr: "dil" },
    args: { language: choice(LANGUAGES) },
    help: messages.langHelp(),
    run({ player }, { language }) {
      if (player.auth !== null && player.language !== language) {
        if (latest.size >= CHOICES_AT_HAND) latest.clear();
        latest.set(player.auth, language);
        room.data.set(`language ${player.auth}`, language);
      }
      player.language = language;
      return messages.languageSet();
    },
  });
  room.on("join", async ({ player }) => {
    if (player.auth === null) return;
    player.language = latest.get(player.auth) ?? null;
    // The room goes on without its database, and so does he, in the room's language.
    const kept = await room.data.get<Language>(`language ${player.auth}`).catch(() => null);
    if (kept && LANGUAGES.includes(kept)) player.language ??= kept;
  });
}

/** One line for each group of the players' commands, then one for each role that he has. */
function overview({ commands }: PluginRoom, player: Player): Text {
  const usable = commands.list.filter((command) => command.role <= player.authorization && command.applies());
  const headingOf = ({ role, group }: Command): Text => (role === PLAYER ? group : roleText(role));
  return (read) => {
    const groups = new Map<string, string[]>();
    for (const command of usable.sort((a, b) => a.role - b.role)) {
      const heading = read(headingOf(command));
      groups.set(heading, [...(groups.get(heading) ?? []), read(commands.title(command))]);
    }
    const lines = [...groups].map(([heading, titles]) => `${heading}: ${titles.join(" ")}`);
    return [...lines, read(messages.footer())].join("\n");
  };
}

function explanation(room: PluginRoom, player: Player, topic: string): Text {
  const found = room.commands.find(topic.replace(/^!/, ""), room.readerFor(player).language, room.settings.language);
  return found ? joined([room.commands.usage(found), found.help], " · ") : roomMessages.unknownCommand();
}

function listOf(room: PluginRoom, team: Team): Text {
  const players = room.playersOn(team).map(({ id, label, afk }) => `#${id} ${label}${afk ? " 💤" : ""}`);
  return joined([sideText(team), players.join(", ") || "–"], ": ");
}
