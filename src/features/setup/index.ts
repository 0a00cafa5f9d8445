import {
  type Argument,
  choice,
  definePlugin,
  MAX_TEAM_SIZE,
  optional,
  type Player,
  type PluginRoom,
  remainder,
  visibleName,
  wholeNumber,
} from "../../room/plugin.ts";
import { addMapVote, mapCalled, mapsOf } from "./maps.ts";
import { messages } from "./messages.ts";

/** What an admin can change about the next game: its stadium, its size and its mode. Players have a vote on the stadium. */
export const setup = definePlugin({
  name: "setup",
  messages,
  setup(room) {
    room.command({
      name: "map",
      aliases: ["stadium"],
      translations: { es: "mapa", pt: "mapa", tr: "saha" },
      role: "admin",
      args: { name: optional(remainder("name|auto")) },
      help: messages.mapHelp(),
      run({ player }, { name = "" }) {
        const map = mapCalled(mapsOf(room), name, "!map");
        if ("refusal" in map) return map.refusal;
        room.fields.choose(room.fields.library.family(map.name) ?? undefined);
        return announce(room, player, "map", visibleName(map.name));
      },
    });
    addMapVote(room);
    room.command({
      name: "size",
      translations: { es: "tamaño", pt: "tamanho", tr: "boyut" },
      role: "admin",
      args: { size: wholeNumber(`1–${MAX_TEAM_SIZE}`, 1, MAX_TEAM_SIZE) },
      help: messages.sizeHelp(),
      run({ player }, { size }) {
        room.choices.teamSize = size;
        announce(room, player, "size", `${size}v${size}`);
      },
    });
    room.command({
      name: "mode",
      translations: { es: "modo", pt: "modo", tr: "mod" },
      role: "admin",
      args: { mode: anyMode(room) },
      help: messages.modeHelp(),
      run({ player }, { mode }) {
        room.choices[room.modeNames.includes(mode) ? "mode" : "teams"] = mode;
        announce(room, player, "mode", mode);
      },
    });
  },
});

/** Plugins may add modes at any time. */
function anyMode(room: PluginRoom): Argument<string> {
  const now = (): Argument<string> => choice([...room.modeNames, ...room.teamModeNames]);
  return {
    get usage() {
      return now().usage;
    },
    read: (words, context) => now().read(words, context),
  };
}

function announce(room: PluginRoom, by: Player, setting: "map" | "size" | "mode", value: string): void {
  room.record(by, setting, value);
  const when = room.restartIfHarmless() ? "now" : "nextMatch";
  room.say(messages[when]({ setting: messages[setting](), value }), { tone: "good" });
}
