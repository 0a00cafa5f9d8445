import { clamp, type Vector } from "../engine/vector.ts";
import { HALF_LENGTH, HALF_WIDTH } from "./landmarks.ts";
import type { RoboCupBody } from "./robocup-body.ts";

/** Kick-off spots on the left, by shirt, ordered so that a team of any size has a shape. The third keeps goal. */
const SPOTS: readonly (readonly [x: number, y: number])[] = [
  [-10, 0],
  [-8, 12],
  [-50, 0],
  [-30, -6],
  [-8, -14],
  [-30, 6],
  [-19, -9],
  [-19, 9],
  [-28, -20],
  [-28, 20],
  [-22, 0],
];
const KEEPER = 3;
/** The shares of the ball's way from the centre that the formation follows. */
const FOLLOWING = { x: 0.7, y: 0.25 };
/** How far up the pitch from their kick-off spots the outfield players stand in play. */
const PUSH_UP = 12;
const MARGIN = 3;

export function kickOffSpot(body: RoboCupBody): Vector {
  const [x, y] = SPOTS[clamp(Math.round(body.shirt.number), 1, SPOTS.length) - 1];
  return { x: x * body.forwards, y: y * body.forwards };
}

/** Where he belongs while someone else goes for the ball. */
export function station(body: RoboCupBody, ball: Vector): Vector {
  const spot = kickOffSpot(body);
  if (body.shirt.number === KEEPER) return { x: spot.x, y: clamp(ball.y * FOLLOWING.y, -5, 5) };
  const { forwards } = body;
  const depth = (spot.x + ball.x * FOLLOWING.x) * forwards + PUSH_UP;
  return {
    x: forwards * clamp(depth, MARGIN - HALF_LENGTH, offsideLine(body, ball) - 1),
    y: clamp(spot.y + ball.y * FOLLOWING.y, MARGIN - HALF_WIDTH, HALF_WIDTH - MARGIN),
  };
}

/** How far up the pitch he knows that he may stand. */
function offsideLine(body: RoboCupBody, ball: Vector): number {
  const { forwards } = body;
  const depths = body.see().opponents.map(({ position }) => position.x * forwards);
  return Math.max(0, ball.x * forwards, depths.sort((a, b) => b - a)[1] ?? 0);
}
