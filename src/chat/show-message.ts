import type { TextStyle } from "../room/host-api.ts";
import type { Player } from "../room/player.ts";
import type { Room } from "../room/room.ts";
import { messagesFor, messagesIn, type Text } from "./language.ts";
import { splitText } from "./split-text.ts";

/** The host cuts an announcement here. */
const ANNOUNCEMENT_UNITS = 1000;

const SILENT = 0;
const CHAT_SOUND = 1;
const NOTIFICATION_SOUND = 2;

const TONES = {
  plain: [0xd6e2ee, "normal", SILENT],
  good: [0x9be8a8, "normal", SILENT],
  warning: [0xffd27f, "normal", CHAT_SOUND],
  alert: [0xffd27f, "bold", NOTIFICATION_SOUND],
  whisper: [0xe0b8ff, "italic", CHAT_SOUND],
  red: [0xff8f7d, "bold", CHAT_SOUND],
  blue: [0x8ab4ff, "bold", CHAT_SOUND],
} satisfies Record<string, [color: number, style: TextStyle, sound: number]>;

export interface Delivery {
  /** Everyone, if left out. */
  to?: Player | readonly Player[];
  tone?: keyof typeof TONES;
}

/** Shows text to one player, to some or to all, each in his own language. */
export function showMessage(
  room: Pick<Room, "host" | "players" | "settings">,
  text: Text | string,
  { to, tone = "plain" }: Delivery = {},
): void {
  const say: Text = typeof text === "string" ? () => text : text;
  const [color, style, sound] = TONES[tone];
  const send = (words: string, id: number | null): void => {
    for (const part of splitText(words, ANNOUNCEMENT_UNITS)) room.host.sendAnnouncement(part, id, color, style, sound);
  };
  const readers = to ? [to].flat() : room.players.list;
  const ownLanguage = messagesIn(room.settings.language);
  if (!to && readers.every((reader) => messagesFor(room, reader) === ownLanguage)) send(say(ownLanguage), null);
  else for (const reader of readers) send(say(messagesFor(room, reader)), reader.id);
}
