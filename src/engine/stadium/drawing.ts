// For writing the `.hbs` file of a football stadium. Most of one is drawn once, in the bottom right quarter.
import type { Point } from "./stadium.ts";

export type Pair = readonly [x: number, y: number];

/** A segment's fields as the file has them. A positive `curve`, in degrees, runs clockwise on the screen. */
export interface Look {
  readonly color?: string;
  readonly curve?: number;
  readonly vis?: boolean;
  readonly bias?: number;
  readonly bCoef?: number;
  readonly cMask?: readonly string[];
  readonly cGroup?: readonly string[];
}

/** Paint, unless it has a `cMask`. */
export interface Stroke extends Look {
  readonly from: Pair;
  readonly to: Pair;
}

export const path = (look: Look, ...points: Pair[]): Stroke[] =>
  points.slice(1).map((to, place) => ({ ...look, from: points[place], to }));

export const circle = (look: Look, [x, y]: Pair, radius: number): Stroke[] =>
  path({ ...look, curve: 180 }, [x, y - radius], [x, y + radius], [x, y - radius]);

/** The game draws lines 3 wide, so this circle has no hole. */
export const spot = (look: Look, centre: Pair): Stroke[] => circle(look, centre, 1.5);

/** With their copies at the other end of the pitch. */
export const atBothEnds = (strokes: Stroke[]): Stroke[] => [...strokes, ...strokes.map(mirrored(-1, 1))];

/** With their copies on the other wing. */
const onBothWings = (strokes: Stroke[]): Stroke[] => [...strokes, ...strokes.map(mirrored(1, -1))];

export const inEachQuarter = (strokes: Stroke[]): Stroke[] => atBothEnds(onBothWings(strokes));

const mirrored =
  (x: number, y: number) =>
  ({ from, to, curve, bias, ...look }: Stroke): Stroke => ({
    ...look,
    from: [x * from[0], y * from[1]],
    to: [x * to[0], y * to[1]],
    curve: curve && -curve,
    bias: bias && -bias,
  });

/** The `vertexes` and `segments` of a file. Later strokes are painted over earlier ones, and push after them. */
export function segmentsOf(strokes: readonly Stroke[]): { vertexes: object[]; segments: object[] } {
  const ends = new Map(strokes.flatMap(({ from, to }) => [from, to]).map((end) => [`${end}`, end]));
  const keys = [...ends.keys()];
  return {
    vertexes: [...ends.values()].map(([x, y]) => ({ x, y, cMask: [] })),
    segments: strokes.map(({ from, to, ...look }) => ({
      v0: keys.indexOf(`${from}`),
      v1: keys.indexOf(`${to}`),
      cMask: [],
      ...look,
    })),
  };
}

/** Four planes that keep discs within a rectangle round the centre. */
export const fence = ({ x, y }: Point, look: Look): object[] =>
  [-1, 1].flatMap((sign) => [
    { ...look, normal: [0, sign], dist: -y },
    { ...look, normal: [sign, 0], dist: -x },
  ]);

/** Keeps each side in its half, and the centre circle for the side that kicks off. */
export function kickOffBarrier(radius: number, groundHeight: number): Stroke[] {
  const wall = { vis: false, bCoef: 0.1, cMask: ["red", "blue"] };
  const [right, left] = circle(wall, [0, 0], radius);
  return [
    ...onBothWings(path({ ...wall, cGroup: ["redKO", "blueKO"] }, [0, radius], [0, groundHeight])),
    { ...right, cGroup: ["redKO"] },
    { ...left, cGroup: ["blueKO"] },
  ];
}

/** The right-hand goal. */
export interface GoalShape {
  /** Where its lower post stands. */
  readonly post: Point;
  readonly postRadius: number;
  readonly depth: number;
  readonly ballRadius: number;
}

/** Thicker than any ball moves in a tick. A wall with a `bias` pushes one way only, so nothing is pushed through it. */
export const THICK = 60;
const MESH = 14;
const POST_COLORS = { red: "FF8C7A", blue: "8CB8FF" };

/** Both nets. They stop the ball dead, and let players through, so that nobody is trapped in one. */
export function nets({ post, depth }: GoalShape, meshColor: string, frameColor: string): Stroke[] {
  const back = post.x + depth;
  const mesh = { color: meshColor };
  const frame = { color: frameColor, bCoef: 0.1, cMask: ["ball"] };
  return atBothEnds([
    ...cuts(-post.y, post.y).flatMap((y) => path(mesh, [post.x, y], [back, y])),
    ...cuts(post.x, back).flatMap((x) => path(mesh, [x, -post.y], [x, post.y])),
    ...path(frame, [post.x, -post.y], [back, -post.y], [back, post.y], [post.x, post.y]),
  ]);
}

/** Where the strings of a net go between two edges. */
function cuts(from: number, to: number): number[] {
  const gaps = Math.round((to - from) / MESH);
  return Array.from({ length: gaps - 1 }, (_, place) => Math.round(from + ((place + 1) * (to - from)) / gaps));
}

/** The `goals` and `discs` of a file. The game looks at the ball's centre, so its line lies a radius behind the posts. */
export function goalsAndPosts({ post, postRadius, ballRadius }: GoalShape): { goals: object[]; discs: object[] } {
  const ends = [
    { team: "red", sign: -1 },
    { team: "blue", sign: 1 },
  ] as const;
  const across = (x: number): Pair[] => [-post.y, post.y].map((y) => [x, y]);
  return {
    goals: ends.map(({ team, sign }) => {
      const [p0, p1] = across(sign * (post.x + ballRadius));
      return { team, p0, p1 };
    }),
    discs: ends.flatMap(({ team, sign }) =>
      across(sign * post.x).map((pos) => ({ pos, radius: postRadius, invMass: 0, color: POST_COLORS[team] })),
    ),
  };
}
