export const dateAndTime = (at: number, language = "en"): string =>
  new Date(at).toLocaleString(language === "en" ? "en-GB" : language, { dateStyle: "medium", timeStyle: "short" });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const LANGUAGE_NAMES = { en: "English", es: "Español", pt: "Português", tr: "Türkçe" };

/** The word as it is really spelled. Letter case counts only where two words differ in nothing else. */
export const wordAmong = (words: readonly string[], typed: string): string | undefined =>
  words.includes(typed) ? typed : words.find((word) => word.toLowerCase() === typed.toLowerCase());
