import { bearing, DEGREE, distance, nearest, plus, polar, wrapped } from "../../engine/vector.ts";
import type { Action } from "../actions/action.ts";
import { isLinedUp } from "../actions/chasing.ts";
import { dribble, evade } from "../actions/dribbling.ts";
import { kick } from "../actions/kicking.ts";
import { pass, planPass } from "../actions/passing.ts";
import { pastPlayer, planShot, shoot } from "../actions/shooting.ts";
import type { Body, Moving } from "../body.ts";
import type { Ends } from "./ends.ts";

const SHOOTING_REACHES = 11;
/** He tries a shot or a pass that an opponent would stop with no more than this to spare. */
const HOPE = 4 * DEGREE;
/** The most ground that a pass may give away, in lengths of the pitch. */
const BACK_PASS = 0.08;
const PRESSURE_REACHES = 4.5;
/** An opponent's angle off the way to the goal. */
const IN_THE_WAY = 25 * DEGREE;
const BEATEN = 80 * DEGREE;
/** Any deeper, and he clears the ball rather than take a man on. */
const SAFE_DEPTH = 0.35;

/** What a player with the ball at his feet does by rule of thumb; nothing until he has come round behind it. */
export function byInstinct(body: Body, ball: Moving, ends: Ends): Action | null {
  const { limits } = body;
  const { opponents } = body.see();
  const from = ball.position;
  const goal = ends.wayForward(from);
  const forwards = bearing(from, goal);
  if (!isLinedUp(body, ball, forwards, limits.kickArc)) return null;

  const isNearGoal = distance(from, goal) < SHOOTING_REACHES * limits.reach;
  const shot = isNearGoal && planShot(limits, from, ends.theirs.posts, opponents);
  if (shot && shot.opening > -HOPE) return shoot(body);
  const mate = freeMate(body, ball, ends);
  if (mate) return pass(body, mate.position);

  const rival = nearest(opponents, from)?.position;
  const isPressed = rival && distance(rival, from) < PRESSURE_REACHES * limits.reach;
  const offLine = isPressed ? wrapped(bearing(from, rival) - forwards) : Math.PI;
  if (Math.abs(offLine) > BEATEN) return dribble(body, goal, 1);
  const isInTheWay = Math.abs(offLine) < IN_THE_WAY;
  if (isInTheWay && ends.depthOf(from) > SAFE_DEPTH) return evade(body, offLine > 0 ? "left" : "right", goal);
  return kick(body, plus(from, polar(ends.length, forwards - Math.sign(offLine) * IN_THE_WAY)), 1);
}

/** Of those whom a pass would reach, the one nearest the goal. */
function freeMate(body: Body, { position: from }: Moving, ends: Ends): Moving | undefined {
  const { limits } = body;
  const { teammates, opponents } = body.see();
  const goal = ends.theirs.middle;
  const isFree = (mate: Moving): boolean =>
    distance(mate.position, goal) < distance(from, goal) + BACK_PASS * ends.length &&
    opponents.every((rival) => pastPlayer(limits, from, mate.position, rival) > -HOPE) &&
    planPass(limits, from, mate) !== undefined;
  return nearest(teammates.filter(isFree), goal);
}
