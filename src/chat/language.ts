import type { Player } from "../room/player.ts";
import type { Room } from "../room/room.ts";
import { en } from "./languages/en.ts";
import { es } from "./languages/es.ts";
import { pt } from "./languages/pt.ts";
import { tr } from "./languages/tr.ts";

export const LANGUAGES = ["en", "es", "pt", "tr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** English sets the shape, so a message that another language lacks is a type error. */
export type Messages = typeof en;

/** Something to say, in whichever language its reader has. */
export type Text = (messages: Messages) => string;

const CATALOGUES: Record<Language, Messages> = { en, es, pt, tr };

export const messagesIn = (language: Language): Messages => CATALOGUES[language];

export const messagesFor = ({ settings }: Pick<Room, "settings">, { language }: Player): Messages =>
  messagesIn(language ?? settings.language);
