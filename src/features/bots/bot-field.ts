import JSON5 from "json5";
import { makeStadium } from "../../engine/stadium/make-stadium.ts";
import type { PlayerPhysics, Point, Stadium } from "../../engine/stadium/stadium.ts";
import { customField, type Field } from "../../room/plugin.ts";

/** The game sends the number of discs in one byte. */
const MAX_DISCS = 255;
/** Far beyond any camera. */
export const PARKING: Point = { x: 0, y: -100_000 };

type HbsObject = Record<string, unknown> & { discs?: unknown[] };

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

function addDiscs({ stadium, hbs }: Field, count: number): Field {
  const botDiscs = Array.from({ length: count }, (_, place) => stadium.discs.length + place);
  const file: HbsObject = JSON5.parse(hbs ?? makeStadium(stadium));
  const discs = [...(file.discs ?? []), ...botDiscs.map(() => parkedDisc(stadium.playerPhysics))];
  return { ...customField(JSON5.stringify({ ...file, discs, canBeStored: false })), botDiscs };
}

/** It has a player's body from the file, since a call would round that to 32 bits. With empty masks it meets nothing. */
const parkedDisc = ({ radius, bCoef, invMass, damping }: PlayerPhysics): object => ({
  pos: [PARKING.x, PARKING.y],
  radius,
  bCoef,
  invMass,
  damping,
  cMask: [],
  cGroup: [],
});
