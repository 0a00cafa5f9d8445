// What a setting is, and the kinds that the core and the features share.
import * as v from "valibot";
import { LANGUAGES, type Translations } from "./chat/texts.ts";
import { folded } from "./names.ts";

/** Enough for a form to draw the setting's control. */
export type Control =
  | { kind: "whole"; min: number; max: number }
  | { kind: "choice"; words: readonly string[] }
  | { kind: "text"; max: number }
  | { kind: "yesOrNo" };

export interface Setting<Value = unknown> {
  /** As an admin would write it. */
  default: unknown;
  /** Completes "this key takes …". */
  takes: string;
  schema: v.GenericSchema<unknown, Value>;
  control?: Control;
}

export type SettingTable = Readonly<Record<string, Setting>>;

export type ValuesOf<Table> = { [Key in keyof Table]: Table[Key] extends Setting<infer Value> ? Value : never };

/** More than any message needs, and quick to refuse. */
const MAX_TEXT_UNITS = 4000;

/** A number, also in quotes and with a decimal comma. */
export const typedNumber = v.pipe(
  v.unknown(),
  v.transform((given) =>
    typeof given === "string" && /^\s*-?\d+([.,]\d+)?\s*$/.test(given) ? Number(given.replace(",", ".")) : given,
  ),
  v.number(),
);

export const wholeBetween = (min: number, max: number): v.GenericSchema<unknown, number> =>
  v.pipe(typedNumber, v.integer(), v.minValue(min), v.maxValue(max));

/** An object, which valibot would not tell from a list. */
export const notList = v.pipe(
  v.unknown(),
  v.check((given) => !Array.isArray(given)),
);

/** Runs a check that throws. Its message is shown to the admin, so it must hold no secret. */
export const parsedBy = <Given, Value>(parse: (given: Given) => Value): v.RawTransformAction<Given, Value> =>
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return parse(dataset.value);
    } catch (error) {
      addIssue({ message: (error as Error).message });
      return NEVER;
    }
  });

const wording = v.pipe(v.string(), v.maxLength(MAX_TEXT_UNITS));

/** A text for players: one for all, or one for each language. */
export const playerText: v.GenericSchema<unknown, string | Translations> = v.lazy((given) =>
  typeof given === "string"
    ? wording
    : v.pipe(notList, v.record(v.pipe(v.string(), v.toLowerCase(), v.picklist(LANGUAGES)), wording), v.minEntries(1)),
);

export const wholeSetting = (fallback: number, min: number, max: number, note = ""): Setting<number> => ({
  default: fallback,
  takes: `a whole number from ${min} to ${max}${note && ` (${note})`}`,
  schema: wholeBetween(min, max),
  control: { kind: "whole", min, max },
});

export const choiceSetting = <const Word extends string>(
  fallback: NoInfer<Word>,
  words: readonly Word[],
): Setting<Word> => ({
  default: fallback,
  takes: `one of ${words.map((word) => `"${word}"`).join(", ")}`,
  schema: v.pipe(
    v.string(),
    v.transform((given) => words.find((word) => squeezed(word) === squeezed(given))),
    v.picklist(words),
  ),
  control: { kind: "choice", words },
});

export const yesOrNoSetting = (fallback: boolean): Setting<boolean> => ({
  default: fallback,
  takes: "true or false",
  schema: v.pipe(
    v.unknown(),
    v.transform((given) => (typeof given === "string" ? { true: true, false: false }[folded(given)] : given)),
    v.boolean(),
  ),
  control: { kind: "yesOrNo" },
});

/** The game counts UTF-16 units, of which an emoji or a styled letter has two. */
const trimmedText = (max: number): v.GenericSchema<unknown, string> =>
  v.pipe(
    v.string(),
    v.trim(),
    parsedBy((text: string) => {
      if (text.length <= max) return text;
      const why = /[\ud800-\udfff]/.test(text) ? ", since emoji and styled letters count double" : "";
      throw new Error(`It has ${text.length}${why}.`);
    }),
  );

export const textSetting = (fallback: string, max: number): Setting<string> => ({
  default: fallback,
  takes: `text of 1 to ${max} characters`,
  schema: v.pipe(trimmedText(max), v.nonEmpty()),
  control: { kind: "text", max },
});

export const optionalTextSetting = (max: number): Setting<string | null> => ({
  default: null,
  takes: `text of at most ${max} characters, or null`,
  schema: v.pipe(
    v.nullable(trimmedText(max)),
    v.transform((given) => given || null),
  ),
  control: { kind: "text", max },
});

/** "Real Soccer", "real-soccer" and "realSoccer" are one word. */
export const squeezed = (word: string): string => folded(word).replace(/[ -]/g, "");
