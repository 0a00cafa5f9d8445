import { DEFAULT_STADIUM_NAMES, defaultStadium } from "../engine/stadium/default-stadiums.ts";
import { parseStadium } from "../engine/stadium/parse-stadium.ts";
import type { Stadium } from "../engine/stadium/stadium.ts";
import { folded } from "./names.ts";

/** A stadium whose geometry the script knows. */
export interface Field {
  stadium: Stadium;
  /** Null for a stadium that is built into the game. */
  hbs: string | null;
  /** The numbers of spare discs that bots can play on. */
  botDiscs?: readonly number[];
}

export interface FieldBySize {
  /** From this many players a side. */
  from: number;
  field: Field;
}

/** The `.hbs` text of one stadium, made when it is first needed; or a family: other stadiums' names by players a side. */
export type StadiumOffer = (() => string) | Readonly<Record<number, string>>;

/** Throws if the host would refuse the text. */
export const customField = (hbs: string): Field => ({ stadium: parseStadium(hbs), hbs });

/** For what a plugin gives. With anything else in its place, the room could start no game. */
export function checkedField(given: Field | null = null): Field | null {
  if (given === null || given.stadium) return given;
  throw new TypeError('Give a stadium as room.fields.library.field("Big", 1) does.');
}

/** `fields` rise by size. The first also serves head counts below its own. */
export function fieldForSize(fields: readonly FieldBySize[], perSide: number): Field {
  return (fields.findLast(({ from }) => from <= perSide) ?? fields[0]).field;
}

export const isSameField = (a: Field | null, b: Field | null): boolean =>
  a?.hbs === b?.hbs && a?.stadium.name === b?.stadium.name;

interface Entry {
  name: string;
  load(): FieldBySize[];
}

/** Every stadium that can be asked for by name, in any letter case. A later entry hides an earlier namesake. */
export class StadiumLibrary {
  #entries: Entry[] = [];

  constructor() {
    for (const name of DEFAULT_STADIUM_NAMES) {
      this.#add(name, () => [{ from: 1, field: { stadium: defaultStadium(name), hbs: null } }]);
    }
  }

  get names(): string[] {
    return [...new Map(this.#entries.map(({ name }) => [folded(name), name])).values()];
  }

  /** Returns the function that removes it. */
  add(name: string, offer: StadiumOffer | Field): () => void {
    return this.#add(name, () => {
      if (typeof offer === "function") return [{ from: 1, field: customField(offer()) }];
      if ("stadium" in offer) return [{ from: 1, field: offer }];
      return Object.entries(offer).map(([size, member]) => ({ from: +size, field: this.field(member, +size) }));
    });
  }

  has(name: string): boolean {
    return this.#entryCalled(name) !== undefined;
  }

  /** One stadium is a family of one. */
  family(name: string): FieldBySize[] | null {
    return this.#entryCalled(name)?.load() ?? null;
  }

  /** Throws if there is none of that name. */
  field(name: string, perSide: number): Field {
    const family = this.family(name);
    if (family) return fieldForSize(family, perSide);
    throw new Error(`"${name.slice(0, 40)}" is none of ${this.names.join(", ")}.`);
  }

  #entryCalled(name: string): Entry | undefined {
    return this.#entries.findLast((entry) => folded(entry.name) === folded(name));
  }

  #add(name: string, make: () => FieldBySize[]): () => void {
    let family: FieldBySize[] | undefined;
    const entry = { name, load: () => (family ??= make()) };
    this.#entries.push(entry);
    return () => {
      this.#entries = this.#entries.filter((it) => it !== entry);
    };
  }
}
