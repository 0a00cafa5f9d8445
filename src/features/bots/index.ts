import { isFootball } from "../../agents/bots/bot.ts";
import { showMessage } from "../../room/chat/show-message.ts";
import type { Text } from "../../room/chat/texts.ts";
import type { Field } from "../../room/field.ts";
import type { Mode } from "../../room/match/game.ts";
import { football } from "../football/index.ts";
import { isBotField, withBotDiscs } from "./bot-field.ts";
import { botChoice } from "./choice.ts";
import { Practice } from "./practice.ts";

/** Football for a player who is alone: against bots, wherever they can play. */
export const practice: Mode = {
  sport: "football",

  field(due, room) {
    const { level, count } = botChoice(room);
    if (level === "off") return due;
    const field = room.fields.due(count);
    return (field && isFootball(field.stadium) && withBotDiscs(field, 2 * count - 1)) || field;
  },

  start(table) {
    const { room, field } = table;
    const { level, count } = botChoice(room);
    if (level === "off") return football.start(table);
    if (field && isBotField(field)) return new Practice(room, field, level, count);
    showMessage(room, whyNoBots(field), { tone: "warning" });
    return football.start(table);
  },
};

function whyNoBots(field: Field | null): Text {
  if (!field) return (m) => m.practice.unknownStadium;
  return (m) => (isFootball(field.stadium) ? m.practice.tooManyDiscs : m.practice.notFootball);
}
