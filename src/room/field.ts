import { defaultStadium, defaultStadiumName } from "../engine/stadium/default-stadiums.ts";
import { parseStadium } from "../engine/stadium/parse-stadium.ts";
import type { Stadium } from "../engine/stadium/stadium.ts";

/** A stadium that the script can load, and whose geometry it therefore knows. */
export interface Field {
  stadium: Stadium;
  /** Null for a stadium that is built into the game. */
  hbs: string | null;
}

export interface FieldBySize {
  /** From this many players a side. */
  from: number;
  field: Field;
}

export function builtInField(name: string): Field | null {
  const known = defaultStadiumName(name);
  return known ? { stadium: defaultStadium(known), hbs: null } : null;
}

/** Throws if the host would refuse the text. */
export const customField = (hbs: string): Field => ({ stadium: parseStadium(hbs), hbs });

/** `fields` rise by size. The first also serves head counts below its own. */
export function fieldForSize(fields: readonly FieldBySize[], perSide: number): Field {
  return (fields.findLast(({ from }) => from <= perSide) ?? fields[0]).field;
}

export const isSameField = (a: Field, b: Field): boolean => a.hbs === b.hbs && a.stadium.name === b.stadium.name;
