import * as v from "valibot";

export const LANGUAGES = ["en", "es", "pt", "tr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One wording for each language. A reader whose language is missing gets English, or else the first. */
export type Translations = { readonly [Key in Language]?: string };

/** Something to say, in whichever language its reader has. */
export type Text = string | Translations | ((read: Reader) => string);

export interface Reader {
  (text: Text): string;
  readonly language: Language;
  /** The admin's own wordings, by message key. */
  readonly replacements: Readonly<Record<string, string | Translations>>;
}

type Placeholders<Wording> = Wording extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

type Values<Names extends string> = [Names] extends [never] ? [] : [Record<Names, Text | number>];

/** What the `texts` setting and the manual know of a message. */
export interface MessageInfo {
  readonly key: string;
  readonly wording: Translations & { readonly en: string };
}

export type Message<Names extends string = never> = MessageInfo & ((...values: Values<Names>) => Text);

const PLACEHOLDER = /\{(\w+)\}/g;

export function readerOf(language: Language, replacements: Reader["replacements"] = {}): Reader {
  const read = (text: Text): string => {
    if (typeof text === "function") return text(read);
    return typeof text === "string" ? text : (text[language] ?? text.en ?? Object.values(text)[0] ?? "");
  };
  read.language = language;
  read.replacements = replacements;
  return read;
}

/** For the console and the log. */
export const inEnglish: Reader = readerOf("en");

export const isText = (value: unknown): value is Text =>
  typeof value === "string" ||
  typeof value === "function" ||
  LANGUAGES.some((language) => typeof (value as Translations | null | undefined)?.[language] === "string");

export const TextSchema = v.custom<Text>(isText);

/** Fills in `{placeholders}` in one pass, so that braces in a player's name stay as they are. */
export const filledIn =
  (wording: Text, values: Readonly<Record<string, Text | number>>): Text =>
  (read) =>
    read(wording).replace(PLACEHOLDER, (whole, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : whole;
      return typeof value === "number" ? String(value) : read(value);
    });

export const placeholdersIn = (wording: string): string[] => [
  ...new Set([...wording.matchAll(PLACEHOLDER)].map(([, name]) => name)),
];

/** Leaves out the parts that are missing or empty. */
export const joined =
  (parts: readonly (Text | false | null | undefined)[], separator: string): Text =>
  (read) =>
    parts
      .map((part) => part && read(part))
      .filter(Boolean)
      .join(separator);

/** Turns wordings into functions of their placeholders. An admin can replace each by its key, `group.name`. */
export function defineMessages<const Wordings extends Record<string, MessageInfo["wording"]>>(
  group: string,
  wordings: Wordings,
): { [Name in keyof Wordings]: Message<Placeholders<Wordings[Name]["en"]>> } {
  const messages = Object.entries(wordings).map(([name, wording]) => {
    const key = `${group}.${name}`;
    const chosen: Text = (read) => {
      const own = read.replacements[key];
      return (typeof own === "string" ? own : own?.[read.language]) ?? wording[read.language] ?? wording.en;
    };
    return [name, Object.assign((values = {}) => filledIn(chosen, values), { key, wording })];
  });
  return Object.fromEntries(messages);
}
