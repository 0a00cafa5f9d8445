import { pickFrom } from "../../engine/random.ts";
import { DEFAULT_STADIUM_NAMES } from "../../engine/stadium/default-stadiums.ts";
import { builtInField } from "../../room/field.ts";
import { KIT_NAMES, wearKits } from "../../room/kits.ts";
import { folded, visibleName } from "../../room/names.ts";
import { GAME_MODES, MAX_PASSWORD_LENGTH, MAX_TEAM_SIZE, type Settings, TEAM_MODES } from "../../room/settings.ts";
import { ADMIN } from "../../storage/access.ts";
import { choice, optional, remainder, wholeNumber } from "../arguments.ts";
import { type Call, command, type Reply } from "../command.ts";
import { showMessage } from "../show-message.ts";

const isGameMode = (word: string): word is Settings["mode"] => GAME_MODES.some((mode) => mode === word);

export const SETUP_COMMANDS = [
  command({
    name: "map",
    aliases: ["stadium"],
    role: ADMIN,
    args: { name: optional(remainder("name|auto")) },
    help: (m) => m.help.map,
    run(call, { name = "" }) {
      const own = call.room.settings.stadiums.map(({ field }) => field);
      const field = own.find(({ stadium }) => folded(stadium.name) === folded(name)) ?? builtInField(name);
      if (name === "" || (!field && folded(name) !== "auto")) {
        const names = new Set([
          "auto",
          ...own.map(({ stadium }) => visibleName(stadium.name)),
          ...DEFAULT_STADIUM_NAMES,
        ]);
        return (m) => m.setup.maps([...names].join(", "));
      }
      call.room.fields.choose(field ?? "bySize");
      return announce(call, "map", field ? visibleName(field.stadium.name) : "auto");
    },
  }),
  command({
    name: "size",
    role: ADMIN,
    args: { size: wholeNumber(`1–${MAX_TEAM_SIZE}`, 1, MAX_TEAM_SIZE) },
    help: (m) => m.help.size,
    run(call, { size }) {
      call.room.choices.teamSize = size;
      return announce(call, "size", `${size}v${size}`);
    },
  }),
  command({
    name: "mode",
    role: ADMIN,
    args: { mode: choice([...GAME_MODES, ...TEAM_MODES]) },
    help: (m) => m.help.mode,
    run(call, { mode }) {
      if (isGameMode(mode)) call.room.choices.mode = mode;
      else call.room.choices.teams = mode;
      return announce(call, "mode", mode);
    },
  }),
  command({
    name: "kit",
    role: ADMIN,
    args: { name: optional(choice(KIT_NAMES)) },
    help: (m) => m.help.kit,
    run({ room, player }, { name = pickFrom(KIT_NAMES, room.random) }) {
      wearKits(room.host, name);
      room.moderation.record(player.label, "kit", name);
      return (m) => m.setup.kit(name, KIT_NAMES.join(", "));
    },
  }),
  command({
    name: "password",
    role: ADMIN,
    args: { password: optional(remainder("password|off")) },
    help: (m) => m.help.password,
    run({ room, player }, { password = "off" }) {
      if (password.length > MAX_PASSWORD_LENGTH) return (m) => m.setup.passwordTooLong(MAX_PASSWORD_LENGTH);
      const isOff = folded(password) === "off";
      room.host.setPassword(isOff ? null : password);
      room.moderation.record(player.label, "password", "", isOff ? "removed" : "set");
      return (m) => (isOff ? m.setup.passwordOff : m.setup.passwordOn);
    },
  }),
  command({
    name: "lockdown",
    role: ADMIN,
    args: { state: optional(choice(["on", "off"])) },
    help: (m) => m.help.lockdown,
    run({ room: { moderation }, player }, { state = moderation.door.isLockedDown ? "off" : "on" }) {
      moderation.door.setLockdown(state === "on");
      moderation.record(player.label, "lockdown", "", state);
      return null;
    },
  }),
];

function announce({ room, player }: Call, setting: "map" | "size" | "mode", value: string): Reply {
  room.moderation.record(player.label, setting, value);
  const when = room.cycle.restartIfHarmless() ? "now" : "nextMatch";
  showMessage(room, (m) => m.setup[when](m.setup[setting], value), { tone: "good" });
  return null;
}
