import JSON5 from "json5";
import { CollisionFlags, type Masks } from "../../engine/stadium/collision-flags.ts";
import type { Color, PlayerPhysics, Point, Stadium } from "../../engine/stadium/stadium.ts";
import { sideName } from "../../engine/team.ts";
import { customField, type Field } from "../../room/field.ts";

/** The game sends the number of discs in one byte. */
const MAX_DISCS = 255;
/** Far beyond any camera. */
const PARKING = [0, -100_000];

type HbsObject = Record<string, unknown> & { discs?: unknown[] };

export interface BotField extends Field {
  /** The numbers of the added discs. */
  botDiscs: number[];
}

export const isBotField = (field: Field): field is BotField => "botDiscs" in field;

/** The same stadium with so many parked discs after its own; null if it has no room for them. */
export function withBotDiscs({ stadium, hbs }: Field, count: number): BotField | null {
  if (stadium.discs.length + count > MAX_DISCS) return null;
  const botDiscs = Array.from({ length: count }, (_, place) => stadium.discs.length + place);
  const file: HbsObject = hbs === null ? fileOfDefault(stadium) : JSON5.parse(hbs);
  const discs = [...(file.discs ?? []), ...botDiscs.map(() => parkedDisc(stadium.playerPhysics))];
  return { ...customField(JSON5.stringify({ ...file, discs, canBeStored: false })), botDiscs };
}

/** It has a player's body from the file, since a call would round that to 32 bits. With empty masks it meets nothing. */
const parkedDisc = ({ radius, bCoef, invMass, damping }: PlayerPhysics): object => ({
  pos: PARKING,
  radius,
  bCoef,
  invMass,
  damping,
  cMask: [],
  cGroup: [],
});

/** The host has no text for its default stadiums. They use the default ball and players, and have no joints. */
function fileOfDefault({ name, width, height, spawnDistance, bg, ...stadium }: Stadium): HbsObject {
  const { vertexes, segments, planes, goals, discs } = stadium;
  // A segment's ends need not be corners that anything meets.
  const ends = segments.flatMap(({ from, to }) => [from, to]).map(({ x, y }) => ({ x, y, cMask: [] }));
  return {
    name,
    width,
    height,
    spawnDistance,
    bg: { ...bg, color: hex(bg.color) },
    vertexes: [...ends, ...vertexes.map(withFlagNames)],
    segments: segments.map((segment, place) => ({
      ...withFlagNames(segment),
      v0: 2 * place,
      v1: 2 * place + 1,
      curveF: segment.arc?.curveF,
      color: hex(segment.color),
    })),
    planes: planes.map((plane) => ({ ...withFlagNames(plane), normal: pair(plane.normal) })),
    goals: goals.map(({ p0, p1, team }) => ({ p0: pair(p0), p1: pair(p1), team: sideName(team) })),
    discs: discs
      .slice(1)
      .map((post) => ({ ...withFlagNames(post), pos: pair(post), bCoef: post.bCoeff, color: hex(post.color) })),
  };
}

const pair = ({ x, y }: Point): number[] => [x, y];
const hex = (color: Color): string => color.toString(16).padStart(6, "0");

const flagNames = (mask: number): string[] =>
  Object.entries(CollisionFlags).flatMap(([name, flag]) => ((mask & flag) === flag ? name : []));

const withFlagNames = (part: Masks): object => ({
  ...part,
  cMask: flagNames(part.cMask),
  cGroup: flagNames(part.cGroup),
});
