import { flagStadiumText } from "../../engine/flag/stadium-file.ts";
import type { Vector } from "../../engine/vector.ts";
import {
  type Argument,
  customField,
  decimal,
  definePlugin,
  type Field,
  optional,
  roomMessages,
} from "../../room/plugin.ts";
import { FlagPlay } from "./flag-play.ts";
import { messages } from "./messages.ts";

let field: Field | undefined;

const coordinates: Argument<Vector> = {
  usage: "<x y>",
  read(words, context) {
    const [x, y] = [0, 1].map((place) => decimal("metres").read(words.slice(place), context));
    return x && y && "value" in x && "value" in y ? { value: { x: x.value, y: y.value }, used: 2 } : null;
  },
};

/** Capture the flag, as a mode of the room. */
export const flag = definePlugin({
  name: "flag",
  messages,
  modes: {
    flag: () => ({
      sport: "flag",
      field: () => (field ??= customField(flagStadiumText())),
      kickOffText: (sides) => messages.kickOff({ sides }),
    }),
  },
  setup(room) {
    // These follow from the results of the sport's matches, so they only need their labels.
    for (const id of ["flagGames", "flagWins", "flagDraws", "flagLosses"] as const) room.stat(id, messages[id]());
    const stats = {
      capture: room.stat("captures", messages.captures(), { report: "names" }),
      tag: room.stat("tags", messages.tags(), { report: "names" }),
      release: room.stat("releases", messages.releases(), { report: "names" }),
    };
    room.stat("flagPlaytime", messages.flagPlaytime(), { isTime: true });

    // The host's own whistle would not wait for a capture that it has yet to be shown.
    room.on("plan", ({ plan }) => {
      if (plan.mode.sport === "flag") plan.limits ??= room.hostLimits;
    });
    let play: FlagPlay | undefined;
    room.eachGame((game) => {
      play = game.mode.sport === "flag" ? new FlagPlay(room, game, stats) : undefined;
      return play;
    });
    room.command({
      name: "flag",
      args: { place: optional(coordinates) },
      help: messages.help(),
      group: roomMessages.groupPlay(),
      applies: () => room.choices.mode === "flag",
      run: ({ player }, { place }) => (play && room.game ? play.placeFlag(player, place) : messages.notNow()),
    });
  },
});
