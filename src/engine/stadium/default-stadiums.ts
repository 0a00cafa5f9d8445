import { BLUE, RED, type Side } from "../team.ts";
import { CollisionFlags } from "./collision-flags.ts";
import { curvedByDegrees } from "./curve.ts";
import { StadiumError } from "./hbs-value.ts";
import {
  DEFAULT_BALL,
  DEFAULT_DISC,
  DEFAULT_PLAYER_PHYSICS,
  DEFAULT_SURFACE,
  GRASS_COLOR,
  type Plane,
  type Point,
  type Segment,
  type Stadium,
  type Surface,
} from "./stadium.ts";

/** Measured from the centre. */
interface Dimensions {
  /** As far as players can go. */
  ground: Point;
  /** As far as the ball can go. */
  pitch: Point;
  goalWidth: number;
  kickOffRadius: number;
  cornerRadius?: number;
  /** Only a hockey rink has room behind its goals. */
  behindGoal?: number;
}

const at = (x: number, y: number): Point => ({ x, y });

const CLASSIC = { ground: at(420, 200), pitch: at(370, 170), goalWidth: 64, kickOffRadius: 75 };
const BIG = { ground: at(600, 270), pitch: at(550, 240), goalWidth: 80, kickOffRadius: 80 };

const DIMENSIONS: Readonly<Record<string, Dimensions>> = {
  Classic: CLASSIC,
  Easy: { ...CLASSIC, goalWidth: 90 },
  Small: { ...CLASSIC, pitch: at(320, 130), goalWidth: 55, kickOffRadius: 70 },
  Big: BIG,
  Rounded: { ...CLASSIC, cornerRadius: 75 },
  Hockey: { ...CLASSIC, ground: at(420, 204), pitch: at(398, 182), goalWidth: 68, cornerRadius: 100, behindGoal: 120 },
  "Big Hockey": { ...BIG, goalWidth: 90, kickOffRadius: 75, cornerRadius: 150, behindGoal: 160 },
  "Big Easy": { ...BIG, goalWidth: 95 },
  "Big Rounded": { ...BIG, kickOffRadius: 75, cornerRadius: 100 },
  Huge: { ...BIG, ground: at(750, 350), pitch: at(700, 320), goalWidth: 100 },
};

export const DEFAULT_STADIUM_NAMES: readonly string[] = Object.keys(DIMENSIONS);

const { all, ball, red, blue, redKO, blueKO } = CollisionFlags;
const BALL_WALL: Surface = { ...DEFAULT_SURFACE, cMask: ball };
const KICK_OFF_WALL: Surface = { bCoef: 0.1, cMask: red | blue, cGroup: redKO | blueKO };
const POST_RADIUS = 8;
const NET_CORNER_RADIUS = 22;

const built: Record<string, Stadium> = {};

/** Takes a name in any letter case, and always gives the same object for the same stadium. */
export function defaultStadium(name: string): Stadium {
  const known = DEFAULT_STADIUM_NAMES.find((each) => each.toLowerCase() === name.trim().toLowerCase());
  if (!known) {
    throw new StadiumError(`No default stadium is called "${name}"; there are ${DEFAULT_STADIUM_NAMES.join(", ")}`);
  }
  built[known] ??= buildStadium(known, { cornerRadius: 0, behindGoal: 0, ...DIMENSIONS[known] });
  return built[known];
}

export const isDefaultStadium = (stadium: Stadium): boolean => built[stadium.name] === stadium;

// Walls push in the order of their lists, so that order is part of the physics.
function buildStadium(name: string, size: Required<Dimensions>): Stadium {
  const { ground, pitch, kickOffRadius, cornerRadius, behindGoal } = size;
  const isRink = behindGoal > 0;
  const goals = [buildGoal(BLUE, size), buildGoal(RED, size)];
  const kickOff = buildKickOffBarrier(size);
  return {
    name,
    width: ground.x,
    height: ground.y,
    spawnDistance: Math.min(0.75 * (pitch.x - behindGoal), 400),
    kickOffReset: "partial",
    bg: {
      type: isRink ? "hockey" : "grass",
      width: pitch.x,
      height: pitch.y,
      kickOffRadius,
      cornerRadius,
      goalLine: behindGoal,
      color: GRASS_COLOR,
    },
    vertexes: [...goals.flatMap((goal) => goal.vertexes), ...kickOff.vertexes],
    segments: [
      ...goals.flatMap((goal) => goal.segments),
      ...kickOff.segments,
      ...(isRink ? [] : buildEndLines(size)),
      ...(cornerRadius > 0 ? buildCorners(size) : []),
    ],
    planes: [
      ...buildBox(ground, { ...DEFAULT_SURFACE, bCoef: 0 }),
      ...buildBox(pitch, BALL_WALL).slice(0, isRink ? 4 : 2),
    ],
    goals: goals.flatMap((goal) => goal.goals),
    discs: [DEFAULT_BALL, ...goals.flatMap((goal) => goal.discs)],
    joints: [],
    redSpawnPoints: [],
    blueSpawnPoints: [],
    playerPhysics: DEFAULT_PLAYER_PHYSICS,
    client: { maxViewWidth: 0, cameraFollow: "ball", canBeStored: true },
  };
}

function hiddenWall(from: Point, to: Point, surface: Surface, degrees = 0): Segment {
  return curvedByDegrees({ from, to, arc: null, bias: 0, vis: false, color: 0, ...surface }, degrees);
}

/** Top, bottom, left, right. */
function buildBox(corner: Point, surface: Surface): Plane[] {
  const normals = [at(0, 1), at(0, -1), at(1, 0), at(-1, 0)];
  return normals.map((normal) => ({ normal, dist: normal.x === 0 ? -corner.y : -corner.x, ...surface }));
}

function buildGoal(team: Side, size: Required<Dimensions>): Pick<Stadium, "vertexes" | "segments" | "discs" | "goals"> {
  const outwards = team === RED ? -1 : 1;
  const behindLine = (depth: number, y: number): Point[] =>
    [-y, y].map((end) => at(outwards * (size.pitch.x - size.behindGoal + depth), end));
  const posts = behindLine(0, size.goalWidth);
  const mouth = behindLine(POST_RADIUS, size.goalWidth);
  const back = behindLine(POST_RADIUS + NET_CORNER_RADIUS, size.goalWidth - NET_CORNER_RADIUS);
  const net = { ...DEFAULT_SURFACE, bCoef: 0.1, cMask: size.behindGoal > 0 ? all : ball };
  const color = team === RED ? 0xffcccc : 0xccccff;
  return {
    vertexes: [...mouth, ...back].map((point) => ({ ...point, ...net })),
    segments: [
      hiddenWall(mouth[0], back[0], net, 90 * outwards),
      hiddenWall(back[1], back[0], net),
      hiddenWall(back[1], mouth[1], net, 90 * outwards),
    ].map((segment) => ({ ...segment, vis: true })),
    discs: posts.map((post) => ({ ...DEFAULT_DISC, ...post, radius: POST_RADIUS, invMass: 0, color })),
    goals: [{ p0: posts[0], p1: posts[1], team }],
  };
}

function buildKickOffBarrier({ ground, kickOffRadius }: Dimensions): Pick<Stadium, "vertexes" | "segments"> {
  const points = [-ground.y, -kickOffRadius, kickOffRadius, ground.y].map((y) => at(0, y));
  const [top, circleTop, circleBottom, bottom] = points;
  return {
    vertexes: points.map((point) => ({ ...point, ...KICK_OFF_WALL })),
    segments: [
      hiddenWall(top, circleTop, KICK_OFF_WALL),
      hiddenWall(circleBottom, bottom, KICK_OFF_WALL),
      hiddenWall(circleTop, circleBottom, { ...KICK_OFF_WALL, cGroup: redKO }, 180),
      hiddenWall(circleBottom, circleTop, { ...KICK_OFF_WALL, cGroup: blueKO }, 180),
    ],
  };
}

function buildEndLines({ pitch, goalWidth }: Dimensions): Segment[] {
  return [1, -1].flatMap((end) => [
    hiddenWall(at(end * pitch.x, -end * pitch.y), at(end * pitch.x, -end * goalWidth), BALL_WALL),
    hiddenWall(at(end * pitch.x, end * goalWidth), at(end * pitch.x, end * pitch.y), BALL_WALL),
  ]);
}

function buildCorners({ pitch, cornerRadius }: Required<Dimensions>): Segment[] {
  return [at(-1, -1), at(-1, 1), at(1, 1), at(1, -1)].map(({ x, y }) => {
    const onTouchline = at(x * (pitch.x - cornerRadius), y * pitch.y);
    const onEndLine = at(x * pitch.x, y * (pitch.y - cornerRadius));
    return hiddenWall(onTouchline, onEndLine, BALL_WALL, -90 * x * y);
  });
}
