import { LEVELS } from "../../agents/bots/levels.ts";
import {
  choice,
  choiceSetting,
  definePlugin,
  type Game,
  type GamePlan,
  optional,
  type Player,
  roomMessages,
  type Text,
  wholeNumber,
} from "../../room/plugin.ts";
import { withBotDiscs } from "./bot-field.ts";
import { BotPlay } from "./bot-play.ts";
import { canPlay, hasBots } from "./drivers.ts";
import { messages } from "./messages.ts";

const MOST_A_SIDE = 3;
const LEVELS_OR_OFF = ["off", ...LEVELS] as const;

interface BotChoice {
  level: (typeof LEVELS_OR_OFF)[number];
  /** Players a side in practice, the person included. */
  count: number;
}

/** Opponents for a player who is alone, and stand-ins for a side that is short. */
export const bots = definePlugin({
  name: "bots",
  messages,
  settings: { bots: choiceSetting("normal", LEVELS_OR_OFF) },
  setup(room) {
    // A choice lasts for its maker's visit, so that one visitor's `!bot off` cannot leave the next with an empty pitch.
    const choices = new WeakMap<Player, BotChoice>();

    function choiceFor({ mode, isPractice, wantsBot }: GamePlan): BotChoice {
      const [player] = room.seated();
      if (room.isManual || !hasBots(mode.sport) || !(isPractice || wantsBot)) return { level: "off", count: 1 };
      return (isPractice && choices.get(player)) || { level: room.settings.bots, count: 1 };
    }

    room.on("plan", ({ plan, fieldFor }) => {
      const { level, count } = choiceFor(plan);
      if (level === "off") return;
      if (count > 1) plan.field = fieldFor(count);
      if (!plan.field || !canPlay(plan.mode.sport, plan.field.stadium)) return;
      // A side can be down to one player until the room has evened the sides.
      const discs = plan.isPractice ? 2 * count - 1 : Math.max(1, room.lineUp.max_players - 1);
      plan.field = withBotDiscs(plan.field, discs) ?? plan.field;
    });

    room.eachGame((game) => {
      const { level, count } = choiceFor(game);
      if (level === "off") return undefined;
      const { stadium, botDiscs } = game.field ?? {};
      // He can start his practice again as often as he likes, so those who are away hear nothing of it.
      const to = room.seated();
      if (!stadium || !botDiscs) {
        if (game.isPractice) room.say(whyNoBots(game), { to, tone: "warning" });
        return undefined;
      }
      if (game.isPractice) room.say(messages.practice({ level: messages[level](), count }), { to });
      return new BotPlay(room, game, { stadium, botDiscs }, level);
    });

    room.command({
      name: "bot",
      aliases: ["bots"],
      args: { level: choice(LEVELS_OR_OFF), count: optional(wholeNumber(`1–${MOST_A_SIDE}`, 1, MOST_A_SIDE)) },
      help: messages.help(),
      group: roomMessages.groupPlay(),
      applies: () => !room.isManual,
      run({ player }, { level, count = 1 }) {
        const [first, ...others] = [...room.seated(), ...room.queue];
        // The last one left in a match is alone too, but a restart would wipe out its result.
        if (first !== player || others.length > 0 || room.match || room.isManual) return messages.notAlone();
        choices.set(player, { level, count });
        room.restartIfHarmless();
        return level === "off" ? messages.off() : null;
      },
    });
  },
});

function whyNoBots({ field, mode }: Game): Text {
  if (!field) return messages.unknownStadium();
  return canPlay(mode.sport, field.stadium) ? messages.tooManyDiscs() : messages.notFootball();
}
