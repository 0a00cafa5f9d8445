import { flagStadiumText } from "../../engine/flag/stadium-file.ts";
import { customField } from "../../room/field.ts";
import type { Mode } from "../../room/match/game.ts";
import { type BotField, withBotDiscs } from "../bots/bot-field.ts";
import { botChoice, MOST_BOTS_A_SIDE } from "../bots/choice.ts";
import { FlagPlay } from "./flag-play.ts";
import { FlagPractice } from "./flag-practice.ts";

let field: BotField | undefined;

/** Built when it is first played. Practice and matches share it, so that the one turns into the other without a reload. */
function flagField(): BotField {
  field ??= withBotDiscs(customField(flagStadiumText()), 2 * MOST_BOTS_A_SIDE - 1) as BotField;
  return field;
}

export const flag: Mode = { sport: "flag", field: flagField, start: (table) => new FlagPlay(table) };

export const flagPractice: Mode = {
  ...flag,
  start(table) {
    const { level, count } = botChoice(table.room);
    return level === "off" ? flag.start(table) : new FlagPractice(table, flagField(), level, count);
  },
};
