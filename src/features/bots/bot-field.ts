import JSON5 from "json5";
import { makeStadium } from "../../engine/stadium/make-stadium.ts";
import {
  DEFAULT_DISC,
  type DiscProperties,
  type PlayerPhysics,
  type Point,
  type Stadium,
} from "../../engine/stadium/stadium.ts";
import type { Field } from "../../room/plugin.ts";

/** The game sends the number of discs in one byte. */
const MAX_DISCS = 255;
/** Far beyond any camera. */
export const PARKING: Point = { x: 0, y: -100_000 };

export interface BotField {
  stadium: Stadium;
  /** The numbers of the added discs. */
  botDiscs: readonly number[];
}

/** By the number of discs added. A large stadium takes longer to read than a frame lasts, and every game asks again. */
const copies = new WeakMap<Field, Field[]>();

/** The same stadium with so many parked discs after its own; null if it has no room for them. */
export function withBotDiscs(field: Field, count: number): Field | null {
  if (field.stadium.discs.length + count > MAX_DISCS) return null;
  const made = copies.get(field) ?? [];
  copies.set(field, made);
  made[count] ??= addDiscs(field, count);
  return made[count];
}

/** The copy's text is never read back, which would take longer than all else in starting a game. */
function addDiscs({ stadium: own, hbs }: Field, count: number): Field {
  const botDiscs = Array.from({ length: count }, (_, place) => own.discs.length + place);
  const parked = botDiscs.map(() => parkedDisc(own.playerPhysics));
  const stadium = { ...own, discs: [...own.discs, ...parked], client: { ...own.client, canBeStored: false } };
  return { stadium, hbs: hbs === null ? makeStadium(stadium) : addToFile(hbs, parked), botDiscs };
}

/** It has a player's body from the file, since a call would round that to 32 bits. With empty masks it meets nothing. */
function parkedDisc({ radius, bCoef, invMass, damping }: PlayerPhysics): DiscProperties {
  return { ...DEFAULT_DISC, ...PARKING, radius, bCoeff: bCoef, invMass, damping, cMask: 0, cGroup: 0 };
}

/** A file that was made afresh could differ in the last digit of a plane. */
function addToFile(hbs: string, parked: readonly DiscProperties[]): string {
  const file: { discs?: unknown[] } = JSON5.parse(hbs);
  const added = parked.map(({ x, y, radius, bCoeff, invMass, damping }) => {
    return { pos: [x, y], radius, bCoef: bCoeff, invMass, damping, cMask: [], cGroup: [] };
  });
  return JSON5.stringify({ ...file, discs: [...(file.discs ?? []), ...added], canBeStored: false });
}
