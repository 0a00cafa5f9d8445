export { plural } from "../storage/notices.ts";

export const dateAndTime = (at: number, language = "en"): string =>
  new Date(at).toLocaleString(language === "en" ? "en-GB" : language, { dateStyle: "medium", timeStyle: "short" });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const LANGUAGE_NAMES = { en: "English", es: "Español", pt: "Português", tr: "Türkçe" };
