import { pickFrom } from "../../engine/random.ts";
import { choice, definePlugin, optional } from "../../room/plugin.ts";
import { KIT_NAMES, wearKits } from "./kits.ts";
import { messages } from "./messages.ts";

export const kits = definePlugin({
  name: "kits",
  messages,
  setup(room) {
    room.command({
      name: "kit",
      role: "admin",
      args: { name: optional(choice(KIT_NAMES)) },
      help: messages.kitHelp(),
      run({ player }, { name = pickFrom(KIT_NAMES, room.random) }) {
        wearKits(room.host, name);
        room.record(player, "kit", name);
        return messages.worn({ name, names: KIT_NAMES.join(", ") });
      },
    });
  },
});
