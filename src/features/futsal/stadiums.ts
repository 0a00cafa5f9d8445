import {
  atBothEnds,
  circle,
  fence,
  type GoalShape,
  goalsAndPosts,
  inEachQuarter,
  kickOffBarrier,
  nets,
  path,
  type Stroke,
  segmentsOf,
  spot,
  THICK,
} from "../../engine/stadium/drawing.ts";

/** Measured from the centre. */
export interface Court {
  readonly name: string;
  /** It is the one for this many players a side, and more. */
  readonly from: number;
  readonly width: number;
  readonly height: number;
  readonly goalWidth: number;
}

export const COURTS: readonly Court[] = [
  { name: "Futsal 2", from: 1, width: 368, height: 171, goalWidth: 63 },
  { name: "Futsal 3", from: 3, width: 550, height: 240, goalWidth: 80 },
  { name: "Futsal 4", from: 4, width: 700, height: 320, goalWidth: 85 },
  { name: "Futsal 5", from: 5, width: 950, height: 460, goalWidth: 90 },
  { name: "Futsal 7", from: 7, width: 1200, height: 600, goalWidth: 100 },
];

const BALL = { radius: 6.25, bCoef: 0.4, invMass: 1.5, color: "FFD23F" };
const PLAYER = { bCoef: 0, acceleration: 0.11, kickingAcceleration: 0.083 };
const NET_DEPTH = 40;
/** The room that players have beyond the walls, enough to get behind a ball that lies against one. */
const SURROUND = { x: NET_DEPTH + 25, y: 35 };
const Paint = { floor: "2E3A48", wall: "F2F5F8", line: "8797A8", mesh: "4A596B", red: "C9705F", blue: "5F8BD0" };

/** The text of its `.hbs` file. */
export function fileOf(court: Court): string {
  const { name, width, height, goalWidth } = court;
  const ground = { x: width + SURROUND.x, y: height + SURROUND.y };
  const goal: GoalShape = {
    post: { x: width, y: goalWidth },
    postRadius: 5,
    depth: NET_DEPTH,
    ballRadius: BALL.radius,
  };
  const kickOffRadius = Math.round(30 + height / 5);
  return JSON.stringify({
    name,
    width: ground.x,
    height: ground.y,
    spawnDistance: Math.round(width / 2),
    bg: { color: Paint.floor },
    ballPhysics: BALL,
    playerPhysics: PLAYER,
    ...goalsAndPosts(goal),
    ...segmentsOf([
      ...walls(court),
      ...nets(goal, Paint.mesh, Paint.wall),
      ...markings(court, kickOffRadius),
      ...kickOffBarrier(kickOffRadius, ground.y),
    ]),
    planes: [
      ...fence(ground, { bCoef: 0 }),
      ...[-1, 1].flatMap((sign) => [
        { normal: [0, sign], dist: -height, cMask: ["ball"] },
        { normal: [sign, 0], dist: -(width + NET_DEPTH), cMask: ["ball"], bCoef: 0.1 },
      ]),
    ],
  });
}

/** What the planes leave open. The end wall pushes first, so that a ball that hits it is never put in the goal. */
function walls({ width, height, goalWidth }: Court): Stroke[] {
  const wall = { vis: false, cMask: ["ball"] };
  return inEachQuarter([
    ...path({ ...wall, bias: -THICK }, [width, goalWidth], [width, height + THICK]),
    ...path({ ...wall, bias: THICK, bCoef: 0.1 }, [width, goalWidth], [width + THICK, goalWidth]),
  ]);
}

function markings({ width, height, goalWidth }: Court, kickOffRadius: number): Stroke[] {
  const line = { color: Paint.line };
  // The area is a quarter circle round each post, joined by a straight line.
  const area = Math.round(Math.min(0.7 * (height - goalWidth), width / 5));
  const [bluesHalf, redsHalf] = circle({}, [0, 0], kickOffRadius);
  return [
    ...path(line, [0, -height], [0, height]),
    { ...redsHalf, color: Paint.red },
    { ...bluesHalf, color: Paint.blue },
    ...spot(line, [0, 0]),
    ...atBothEnds([
      ...path(line, [width, -goalWidth], [width, goalWidth]),
      ...path(line, [width - area, -goalWidth], [width - area, goalWidth]),
      ...spot(line, [width - area, 0]),
      ...spot(line, [Math.round(width - (5 / 3) * area), 0]),
    ]),
    ...inEachQuarter([
      ...path({ ...line, curve: 90 }, [width, goalWidth + area], [width - area, goalWidth]),
      ...path({ ...line, curve: 90 }, [width - 12, height], [width, height - 12]),
      ...path({ color: Paint.wall }, [0, height], [width, height], [width, goalWidth]),
    ]),
  ];
}
