import * as v from "valibot";
import { defineMessages, definePlugin, latinised, type Setting } from "../../room/plugin.ts";
import { MODERATOR } from "../../storage/access.ts";
import { wordFilter } from "./word-filter.ts";

const MOST_WORDS = 2000;
const MAX_WORD_LENGTH = 50;

const messages = defineMessages("bannedWords", {
  inChat: {
    en: "That line was not shown: it has a word that is not allowed here.",
    es: "Esa línea no se mostró: tiene una palabra que no se permite aquí.",
    pt: "Essa linha não foi mostrada: tem uma palavra que não é permitida aqui.",
    tr: "Bu mesaj gösterilmedi: burada yasak olan bir kelime içeriyor.",
  },
  inName: {
    en: "Your name has a word that is not allowed here. Change it and come back.",
    es: "Tu nombre tiene una palabra que no se permite aquí. Cámbialo y vuelve.",
    pt: "Seu nome tem uma palavra que não é permitida aqui. Mude e volte.",
    tr: "Adında burada yasak olan bir kelime var. Değiştirip yeniden gel.",
  },
});

/** A list, or one text with commas or line ends between its words. */
const wordList: Setting<string[]> = {
  default: [],
  takes: `a list of up to ${MOST_WORDS} words, each of at most ${MAX_WORD_LENGTH} characters`,
  schema: v.pipe(
    v.unknown(),
    v.transform((given) => (typeof given === "string" ? given.split(/[,\r\n]+/, MOST_WORDS + 1) : given)),
    v.array(v.pipe(v.string(), v.trim(), v.maxLength(MAX_WORD_LENGTH))),
    v.maxLength(MOST_WORDS),
    // A blank entry would be found in every line.
    v.filterItems((word) => /[^\s*]/.test(latinised(word))),
  ),
};

/** Words that nobody may say or be called. They stop a line or a join, and never take a player out of a match. */
export const bannedWords = definePlugin({
  name: "bannedWords",
  messages,
  settings: { bannedWords: wordList, allowedWords: wordList },
  setup(room) {
    if (room.settings.bannedWords.length === 0) return;
    const hasBannedWord = wordFilter(room.settings.bannedWords, room.settings.allowedWords);
    room.on("speak", ({ text }) => hasBannedWord(text) && messages.inChat());
    room.on(
      "admit",
      ({ player }) => player.authorization < MODERATOR && hasBannedWord(player.name) && messages.inName(),
    );
  },
});
