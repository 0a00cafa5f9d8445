import { messages } from "../messages.ts";
import { folded, looksLike } from "../names.ts";
import type { List_of_players, Player } from "../player.ts";
import type { Text } from "./texts.ts";

/** Null means that the words are not of this argument's form. */
export type Reading<Value> = { value: Value; used: number } | { refusal: Text } | null;

export interface Argument<Value> {
  /** As `!help` shows it: `<player>`, `[minutes]`, `red|blue`. */
  readonly usage: string;
  /** Reads from the front of the words that are left. */
  read(words: readonly string[], context: { players: Pick<List_of_players, "list">; caller: Player }): Reading<Value>;
}

function oneWord<Value>(usage: string, parse: (word: string) => Value | undefined): Argument<Value> {
  return {
    usage,
    read(words) {
      const value = words.length > 0 ? parse(words[0]) : undefined;
      return value === undefined ? null : { value, used: 1 };
    },
  };
}

export const choice = <const Word extends string>(words: readonly Word[], usage = words.join("|")): Argument<Word> =>
  oneWord(usage, (typed) => words.find((word) => folded(word) === folded(typed)));

export const wholeNumber = (name: string, min: number, max: number): Argument<number> =>
  oneWord(`<${name}>`, (typed) => {
    const word = folded(typed);
    return /^\d+$/.test(word) && +word >= min && +word <= max ? +word : undefined;
  });

/** With a point or a comma. */
export const decimal = (name: string): Argument<number> =>
  oneWord(`<${name}>`, (typed) => {
    const word = folded(typed);
    return /^-?\d{1,9}([.,]\d+)?,?$/.test(word) ? parseFloat(word.replace(",", ".")) : undefined;
  });

const MINUTES_IN: Record<string, number> = { m: 1, h: 60, d: 1440 };

/**
 * In minutes. Whatever starts with a digit must be one, or a mistyped time would become a ban for good.
 * Where free text follows there is no `bareUnit`, or "2 hours" would be two minutes and a reason.
 */
export function duration(usage: string, bareUnit = ""): Argument<number> {
  return {
    usage,
    read([word = ""]) {
      const [, count, unit = bareUnit] = /^(\d{1,5})([mhd])?$/.exec(folded(word)) ?? [];
      const minutes = Number(count) * MINUTES_IN[unit];
      if (minutes > 0) return { value: minutes, used: 1 };
      return /^[-.]?\d/.test(word) ? { refusal: messages.badDuration({ word }) } : null;
    },
  };
}

export const remainder = (name: string): Argument<string> => ({
  usage: `<${name}>`,
  read: (words) => (words.length > 0 ? { value: words.join(" "), used: words.length } : null),
});

export const optional = <Value>({ usage, read }: Argument<Value>): Argument<Value | undefined> => ({
  usage: `[${usage.replace(/^<(.*)>$/, "$1")}]`,
  read: (words, context) => read(words, context) ?? { value: undefined, used: 0 },
});

/** Those whom `#id`, `@Name_with_underscores` or a bare name could mean, and whoever is posing as one of them. */
export function playersCalled<Person extends { id: number; name: string }>(
  { list }: { list: readonly Person[] },
  typed: string,
): Person[] {
  if (/^#\d+$/.test(typed)) return list.filter(({ id }) => id === Number(typed.slice(1)));
  const names = [folded(typed), folded(typed.replace(/^@/, ""))].filter(Boolean);
  const named = list.filter(({ name }) => names.includes(folded(name)));
  return list.filter(({ name }) => named.some((it) => looksLike(it.name, name)));
}

export const whichOf = (players: readonly Pick<Player, "id" | "label">[]): Text =>
  messages.ambiguous({ players: players.map(({ id, label }) => `#${id} ${label}`).join(", ") });

/** The host cuts names at 25 characters. */
const MOST_WORDS_IN_A_NAME = 13;

/** A bare name may run over several words. If the words can be read as two different players, neither is meant. */
export const presentPlayer: Argument<Player> = {
  usage: "<player>",
  read(words, { players }) {
    if (words.length === 0) return null;
    const longest = /^[#@]/.test(words[0]) ? 1 : Math.min(words.length, MOST_WORDS_IN_A_NAME);
    const readings = Array.from({ length: longest }, (_, place) => place + 1).flatMap((used) =>
      playersCalled(players, words.slice(0, used).join(" ")).map((value) => ({ value, used })),
    );
    const meant = [...new Set(readings.map(({ value }) => value))];
    if (meant.length === 1) return readings[0];
    return { refusal: meant.length > 0 ? whichOf(meant) : messages.noSuchPlayer({ name: words[0] }) };
  },
};

const KINDS = {
  player: (): Argument<Player> => presentPlayer,
  number: decimal,
  word: (name: string): Argument<string> => oneWord(`<${name}>`, (word) => word),
  text: remainder,
};

type Kind = keyof typeof KINDS;

/** A kind by name, with `?` if it may be left out; a list of words to choose from; or an argument of one's own. */
export type ArgumentSpec = Kind | `${Kind}?` | readonly string[] | Argument<unknown>;

export type ValueOf<Spec> = Spec extends Kind
  ? ValueOf<ReturnType<(typeof KINDS)[Spec]>>
  : Spec extends `${infer Required}?`
    ? ValueOf<Required> | undefined
    : Spec extends readonly (infer Word)[]
      ? Word
      : Spec extends Argument<infer Value>
        ? Value
        : never;

export function argumentOf(name: string, spec: ArgumentSpec): Argument<unknown> {
  if (Array.isArray(spec)) return choice(spec);
  if (typeof spec === "object" && spec !== null && "read" in spec) return spec;
  const kind = String(spec).replace(/\?$/, "");
  if (!Object.hasOwn(KINDS, kind)) {
    throw new TypeError(`The argument "${name}" must be one of ${Object.keys(KINDS).join(", ")}, or a list of words.`);
  }
  const argument: Argument<unknown> = KINDS[kind as Kind](name);
  return spec === kind ? argument : optional(argument);
}
