import {
  atBothEnds,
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
} from "../../engine/stadium/drawing.ts";

// Measured from the centre.
const [WIDTH, HEIGHT] = [1150, 600];
export const OWN_PITCH = { width: WIDTH, height: HEIGHT };
const GROUND = { x: 1300, y: 680 };
/** The ball stops here, which leaves a thrower room to get behind it. */
const BALL_GROUND = { x: 1260, y: 640 };
const CIRCLE = 180;

const BALL = { radius: 9, invMass: 1.05 };
const PLAYER = { acceleration: 0.12, invMass: 0.3, kickStrength: 5.65 };
const GOAL: GoalShape = { post: { x: WIDTH, y: 124 }, postRadius: 5, depth: 60, ballRadius: BALL.radius };
/** The line's colour is that of the lines which the game itself draws on grass. */
const Paint = { grass: "5F8F4E", line: "C7E6BD", mesh: "8DB37E", net: "FFFFFF", flag: "FFD23F" };

/** The text of the `.hbs` file. */
export const REAL_SOCCER_STADIUM = JSON.stringify({
  name: "Real Soccer",
  width: GROUND.x,
  height: GROUND.y,
  spawnDistance: 400,
  bg: { type: "grass", width: WIDTH, height: HEIGHT, kickOffRadius: CIRCLE, color: Paint.grass },
  ballPhysics: BALL,
  playerPhysics: PLAYER,
  ...goalsAndPosts(GOAL),
  ...segmentsOf([...nets(GOAL, Paint.mesh, Paint.net), ...markings(), ...kickOffBarrier(CIRCLE, GROUND.y)]),
  planes: [...fence(GROUND, { bCoef: 0 }), ...fence(BALL_GROUND, { bCoef: 0, cMask: ["ball"] })],
});

/** The game draws the outline, the halfway line and the centre circle. */
function markings(): Stroke[] {
  const line = { color: Paint.line };
  const box = (front: number, side: number): Stroke[] =>
    path(line, [WIDTH, -side], [front, -side], [front, side], [WIDTH, side]);
  return [
    ...spot(line, [0, 0]),
    ...atBothEnds([
      ...box(840, 320),
      ...box(1030, 180),
      ...spot(line, [935, 0]),
      ...path({ ...line, curve: 108 }, [840, 130], [840, -130]),
    ]),
    ...inEachQuarter([
      ...path({ ...line, curve: 90 }, [WIDTH - 25, HEIGHT], [WIDTH, HEIGHT - 25]),
      ...path({ color: Paint.net }, [WIDTH, HEIGHT], [WIDTH + 18, HEIGHT + 18]),
      ...path(
        { color: Paint.flag },
        [WIDTH + 18, HEIGHT + 18],
        [WIDTH + 23, HEIGHT + 7],
        [WIDTH + 12, HEIGHT + 12],
        [WIDTH + 19, HEIGHT + 13],
      ),
    ]),
  ];
}
