import type { Posts } from "../agents/body.ts";
import { clamp, type Vector } from "../engine/vector.ts";
import type { PitchSide } from "./message.ts";

/** In metres. The left team defends negative x; the top touch line is at negative y. */
export const HALF_LENGTH = 52.5;
export const HALF_WIDTH = 34;
const HALF_GOAL = 7.01;
const PENALTY_AREA = { x: 36, y: 20.16 };
/** The outer ring of flags stands this far off the pitch. */
const RING = 5;

const ENDS = Object.entries({ l: -1, r: 1 });
const FLANKS = Object.entries({ t: -1, b: 1 });

/** The server stops a player at the ring of flags. */
export const withinRing = ({ x, y }: Vector): Vector => ({
  x: clamp(x, -HALF_LENGTH - RING, HALF_LENGTH + RING),
  y: clamp(y, -HALF_WIDTH - RING, HALF_WIDTH + RING),
});

export const goalOf = (side: PitchSide): Posts => {
  const x = side === "l" ? -HALF_LENGTH : HALF_LENGTH;
  return [
    { x, y: -HALF_GOAL },
    { x, y: HALF_GOAL },
  ];
};

function* flagsAndGoals(): Generator<[name: string, x: number, y: number]> {
  yield ["f c", 0, 0];
  for (const [flank, y] of FLANKS) {
    yield [`f c ${flank}`, 0, y * HALF_WIDTH];
    yield [`f ${flank} 0`, 0, y * (HALF_WIDTH + RING)];
  }
  for (const [end, x] of ENDS) {
    yield [`g ${end}`, x * HALF_LENGTH, 0];
    yield [`f p ${end} c`, x * PENALTY_AREA.x, 0];
    yield [`f ${end} 0`, x * (HALF_LENGTH + RING), 0];
    for (const [flank, y] of FLANKS) {
      yield [`f ${end} ${flank}`, x * HALF_LENGTH, y * HALF_WIDTH];
      yield [`f g ${end} ${flank}`, x * HALF_LENGTH, y * HALF_GOAL];
      yield [`f p ${end} ${flank}`, x * PENALTY_AREA.x, y * PENALTY_AREA.y];
      for (const along of [10, 20, 30, 40, 50])
        yield [`f ${flank} ${end} ${along}`, x * along, y * (HALF_WIDTH + RING)];
      for (const along of [10, 20, 30]) yield [`f ${end} ${flank} ${along}`, x * (HALF_LENGTH + RING), y * along];
    }
  }
}

export const LANDMARKS: ReadonlyMap<string, Vector> = new Map(
  Array.from(flagsAndGoals(), ([name, x, y]) => [name, { x, y }]),
);

/** The direction in which one leaves the pitch squarely over each line. */
export const LINE_NORMALS: ReadonlyMap<string, number> = new Map([
  ["l r", 0],
  ["l b", Math.PI / 2],
  ["l l", Math.PI],
  ["l t", -Math.PI / 2],
]);
