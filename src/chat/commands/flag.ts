import type { Vector } from "../../engine/vector.ts";
import { FlagPlay } from "../../features/flag/flag-play.ts";
import { type Argument, decimal, optional } from "../arguments.ts";
import { command } from "../command.ts";

const coordinates: Argument<Vector> = {
  usage: "<x y>",
  read(words, room) {
    const [x, y] = [0, 1].map((place) => decimal("metres").read(words.slice(place), room));
    return x && y && "value" in x && "value" in y ? { value: { x: x.value, y: y.value }, used: 2 } : null;
  },
};

export const FLAG_COMMANDS = [
  command({
    name: "flag",
    args: { place: optional(coordinates) },
    help: (m) => m.flag.help,
    run({ room, player }, { place }) {
      const play = room.cycle.game?.play;
      return play instanceof FlagPlay ? play.placeFlag(player, place) : (m) => m.flag.notNow;
    },
  }),
];
