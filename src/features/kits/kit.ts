// What a kit is, how one is written, and whether two can be told apart.
import * as v from "valibot";
import { RED, type Side } from "../../engine/team.ts";
import { parsedBy, typedNumber } from "../../room/plugin.ts";

export interface Kit {
  /** Of the stripes, in degrees; 0 is upright. */
  angle: number;
  /** The colour of the number. */
  text: number;
  /** One to three stripes. */
  colors: number[];
}

/** The game's own two colours are 126 apart by `distance`, and a red and an orange 65. */
const LEAST_DISTANCE = 100;
/** By how much blue may outweigh red in what the red team wears, and the other way round. */
const MOST_WRONG_TINT = 20;

function parseColor(given: string): number {
  const digits = given
    .trim()
    .replace(/^#(\w)(\w)(\w)$/, "$1$1$2$2$3$3")
    .replace(/^(#|0x)/i, "");
  if (/^[\da-f]{1,6}$/i.test(digits)) return parseInt(digits, 16);
  throw new Error(`"${given.slice(0, 20)}" is not a colour. Write it like FF8800.`);
}

const color = v.lazy((given) =>
  typeof given === "string"
    ? v.pipe(v.string(), parsedBy(parseColor))
    : v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffffff)),
);

/** The team in a `/colors` line is left out: any team can wear the kit. */
function partsOfLine(line: string): unknown {
  const [angle, text, ...colors] = line
    .replace(/^\s*(\/?colors\s+)?((red|blue|t[12])\s+)?/i, "")
    .trim()
    .split(/[\s,]+/, 6);
  return { angle, text, colors };
}

export const kitSchema: v.GenericSchema<unknown, Kit> = v.pipe(
  v.unknown(),
  v.transform((given) => (typeof given === "string" ? partsOfLine(given) : given)),
  v.strictObject({
    angle: v.optional(
      v.pipe(
        typedNumber,
        v.finite(),
        v.transform((angle) => ((Math.trunc(angle) % 360) + 360) % 360),
      ),
      0,
    ),
    text: v.optional(color, 0xffffff),
    colors: v.pipe(v.array(color), v.minLength(1), v.maxLength(3)),
  }),
);

/** What a small, moving disc looks like: its stripes run together. */
const blendOf = ({ colors }: Kit): number[] =>
  [16, 8, 0].map((shift) => colors.reduce((sum, color) => sum + ((color >> shift) & 255), 0) / colors.length);

/** Red against green counts for little, since many players cannot see it. */
function distance(a: Kit, b: Kit): number {
  const [red, green, blue] = blendOf(a).map((part, index) => part - blendOf(b)[index]);
  return Math.hypot(0.3 * red + 0.6 * green + 0.1 * blue, 0.6 * (blue - (red + green) / 2), 0.2 * (red - green));
}

export const canBeToldApart = (a: Kit, b: Kit): boolean => distance(a, b) >= LEAST_DISTANCE;

/** Red never wears a bluish kit, nor blue a reddish one: the goals, the bots and the chat keep the plain colours. */
export function suits(kit: Kit, team: Side): boolean {
  const [red, , blue] = blendOf(kit);
  return (team === RED ? blue - red : red - blue) <= MOST_WRONG_TINT;
}
