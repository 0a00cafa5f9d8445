import JSON5 from "json5";
import { CollisionFlags } from "./collision-flags.ts";
import { type Color, TRANSPARENT } from "./stadium.ts";

// The largest stadiums in use have about 100,000 characters, and the format itself nests 4 deep.
const MAX_CHARACTERS = 2_000_000;
const MAX_DEPTH = 64;
/** A trait's lists of flags are read again for every entry that names it. */
const MAX_TRAIT_CHARACTERS = 5000;

const FLAGS = new Map<unknown, number>(Object.entries(CollisionFlags));

export class StadiumError extends Error {
  override name = "StadiumError";
}

/**
 * A value in a stadium file, which knows its place there. It is exactly as lax as the official host:
 * any value has fields, null passes for every type, and what the host never checks is not checked here.
 */
export class HbsValue {
  readonly raw: unknown;
  readonly #place: string;
  readonly #trait: object;

  constructor(raw: unknown, place = "", trait: object = {}) {
    this.raw = raw;
    this.#place = place;
    this.#trait = trait;
  }

  get isMissing(): boolean {
    return this.raw === null || this.raw === undefined;
  }

  refuse(cause: string): never {
    throw new StadiumError(`${this.#place || "The stadium"} ${cause}`);
  }

  field(key: string | number): HbsValue {
    if (this.isMissing) this.refuse("is missing");
    const own = Object(this.raw)[key];
    const isInTrait = Object.prototype.propertyIsEnumerable.call(this.#trait, key);
    const raw = own ?? (isInTrait ? Reflect.get(this.#trait, key) : own);
    if (typeof key === "number") return new HbsValue(raw, `${this.#place}[${key}]`);
    return new HbsValue(raw, this.#place ? `${this.#place}.${key}` : key);
  }

  /** Fills the fields that are missing from the trait that this value names. */
  withTraitFrom(traits: HbsValue): HbsValue {
    const name = this.field("trait");
    if (name.isMissing) return this;
    if (traits.isMissing) name.refuse("is used, but the stadium has no traits");
    return new HbsValue(this.raw, this.#place, Object(traits.field(name.text()).raw));
  }

  items(): HbsValue[] {
    if (this.isMissing) return [];
    return Array.isArray(this.raw) ? this.raw.map((_, index) => this.field(index)) : this.#expected("a list");
  }

  /** A list that must be there. */
  list(): HbsValue {
    return Array.isArray(this.raw) ? this : this.#expected("a list");
  }

  text(): string {
    if (this.isMissing) return "";
    return typeof this.raw === "string" ? this.raw : this.#expected("text");
  }

  /** The host compares loosely, so a word in a list of its own passes too. */
  is(word: string): boolean {
    return asPrimitive(this.raw) === word;
  }

  boolean(fallback: boolean): boolean {
    if (this.isMissing) return fallback;
    return typeof this.raw === "boolean" ? this.raw : this.#expected("true or false");
  }

  /** With no fallback, a missing number is what the host's arithmetic makes of it: NaN, or 0 for null. */
  number(fallback = this.asNumber()): number {
    if (this.isMissing) return fallback;
    return typeof this.raw === "number" ? this.raw : this.#expected("a number");
  }

  /** For the places where the host takes anything at all. */
  asNumber(): number {
    return Number(asPrimitive(this.raw));
  }

  indexInto(list: readonly unknown[], listName: string): number {
    const index = this.raw;
    if (typeof index !== "number" || !Number.isInteger(index)) return this.#expected("a whole number");
    if (index < 0 || index >= list.length)
      this.refuse(`is ${index}, but ${listName} has only ${list.length}, from 0 up`);
    return index;
  }

  flags(fallback: number): number {
    if (this.isMissing) return fallback;
    return (this.list().raw as unknown[]).reduce<number>((flags, name) => flags | (FLAGS.get(name) ?? 0), 0);
  }

  color(fallback: Color): Color {
    if (this.isMissing) return fallback;
    if (this.is("transparent")) return TRANSPARENT;
    if (typeof this.raw === "string") return Number.parseInt(`0x${this.raw}`, 16) || 0;
    if (!Array.isArray(this.raw)) this.#expected('"RRGGBB", [red, green, blue] or "transparent"');
    const [red, green, blue] = [0, 1, 2].map((channel) => this.field(channel).asNumber() | 0);
    return (red << 16) + (green << 8) + blue;
  }

  #expected(kind: string): never {
    return this.refuse(
      this.isMissing ? "is missing" : `must be ${kind}, not ${JSON5.stringify(this.raw).slice(0, 40)}`,
    );
  }
}

export function parseHbs(text: string): HbsValue {
  if (text.length > MAX_CHARACTERS) {
    throw new StadiumError(`The stadium has ${text.length} characters; the limit is ${MAX_CHARACTERS}`);
  }
  const file = new HbsValue(parseJson5(text));
  if (!isNested(file.raw) || Array.isArray(file.raw)) file.refuse("must be an object in { }");
  if (isDeeperThan(MAX_DEPTH, file.raw)) file.refuse(`nests deeper than the limit of ${MAX_DEPTH} levels`);
  const traits = file.field("traits");
  for (const [name, trait] of isNested(traits.raw) ? Object.entries(traits.raw) : []) {
    if (JSON.stringify(trait).length <= MAX_TRAIT_CHARACTERS) continue;
    traits.field(name).refuse(`is longer than the limit of ${MAX_TRAIT_CHARACTERS} characters`);
  }
  return file;
}

function parseJson5(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (cause) {
    throw new StadiumError(`The stadium is not valid ${(cause as SyntaxError).message}`, { cause });
  }
}

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

const isDeeperThan = (depth: number, value: unknown): boolean =>
  isNested(value) && (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

/** JavaScript's own conversion, except that a field called `toString` cannot make it throw. */
function asPrimitive(value: unknown): unknown {
  // Two items already put a comma in the text, which is then no word and no number.
  if (Array.isArray(value)) return value.slice(0, 2).map(asPrimitive).join();
  return isNested(value) ? "{}" : value;
}
