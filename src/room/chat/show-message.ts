import type { HostRoom, TextStyle } from "../host-api.ts";
import type { List_of_players, Player } from "../player.ts";
import { splitText } from "./split-text.ts";
import { isText, type Language, type Reader, readerOf, type Text } from "./texts.ts";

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
  chat: [0xffffff, "normal", CHAT_SOUND],
  whisper: [0xe0b8ff, "italic", CHAT_SOUND],
  red: [0xff8f7d, "bold", CHAT_SOUND],
  blue: [0x8ab4ff, "bold", CHAT_SOUND],
} satisfies Record<string, [color: number, style: TextStyle, sound: number]>;

export interface Delivery {
  /** Everyone, if left out. Null is nobody, so that a line for a goal's missing `assist` stays private. */
  to?: Player | readonly Player[] | null;
  tone?: keyof typeof TONES;
}

const isPlayer = (to: Player | undefined): boolean => typeof to?.id === "number";

/** Strict, or `say(text, player)` and `{ to: player.id }` would show a private line to all. */
function isDelivery(delivery: Delivery): boolean {
  if (typeof delivery !== "object" || delivery === null) return false;
  for (const key in delivery) if (key !== "to" && key !== "tone") return false;
  const { to, tone = "plain" } = delivery;
  return Object.hasOwn(TONES, tone) && (to === undefined || to === null || [to].flat().every(isPlayer));
}

export type Say = (text: Text, delivery?: Delivery) => void;

export interface Audience {
  host: Pick<HostRoom, "sendAnnouncement">;
  players: List_of_players;
  settings: { language: Language; texts: Reader["replacements"] };
}

/** With no player, it reads in the room's language. */
export const readerFor = ({ settings }: Pick<Audience, "settings">, player?: Player): Reader =>
  readerOf(player?.language ?? settings.language, settings.texts);

/** Shows text to one player, to some or to all, each in his own language. */
export function showMessage(room: Audience, text: Text, delivery: Delivery = {}): void {
  if (!isText(text) || !isDelivery(delivery)) {
    const tones = Object.keys(TONES).join(", ");
    throw new TypeError(`A message is a text, and then perhaps { to: player, tone }. The tones are ${tones}.`);
  }
  const { to, tone = "plain" } = delivery;
  if (to === null) return;
  const [color, style, sound] = TONES[tone];
  const send = (player?: Player): void => {
    for (const part of splitText(readerFor(room, player)(text), ANNOUNCEMENT_UNITS)) {
      room.host.sendAnnouncement(part, player?.id ?? null, color, style, sound);
    }
  };
  const readers = to ? [to].flat() : room.players.list;
  if (!to && readers.every(({ language }) => (language ?? room.settings.language) === room.settings.language)) send();
  else for (const reader of readers) send(reader);
}
