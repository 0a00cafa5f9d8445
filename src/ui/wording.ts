import { visibleName } from "../room/names.ts";

export const dateAndTime = (at: number, language = "en"): string =>
  new Date(at).toLocaleString(language === "en" ? "en-GB" : language, { dateStyle: "medium", timeStyle: "short" });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** One who has never been seen is known only by his auth. */
export const nameOrAuth = (name: string, auth: string): string => (name ? visibleName(name) : `${auth.slice(0, 8)}…`);

/** For a field with no label beside it. */
export const hinted = (hint: string) => ({ "aria-label": hint, placeholder: hint });

export const LANGUAGE_NAMES = { en: "English", es: "Español", pt: "Português", tr: "Türkçe" };

/** The word as it is really spelled. Letter case counts only where two words differ in nothing else. */
export const wordAmong = (words: readonly string[], typed: string): string | undefined =>
  words.includes(typed) ? typed : words.find((word) => word.toLowerCase() === typed.toLowerCase());
