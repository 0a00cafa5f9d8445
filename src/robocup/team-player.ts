import { type Action, patience } from "../agents/actions/action.ts";
import { chaseBall, faceBall, kickableBall } from "../agents/actions/chasing.ts";
import { dribble, evade } from "../agents/actions/dribbling.ts";
import { kick } from "../agents/actions/kicking.ts";
import { pass, planPass } from "../agents/actions/passing.ts";
import { runTo } from "../agents/actions/running.ts";
import { pastPlayer, planShot, shoot } from "../agents/actions/shooting.ts";
import type { Moving } from "../agents/body.ts";
import { angleBetween, bearing, between, DEGREE, distance, nearest, type Vector, wrapped } from "../engine/vector.ts";
import type { Pilot } from "./connection.ts";
import { kickOffSpot, station } from "./formation.ts";
import type { RoboCupBody } from "./robocup-body.ts";

/** Distances in metres. */
const SHOOTING_RANGE = 20;
const POINT_BLANK = 12;
const PRESSED_WITHIN = 6;
const SHORTEST_PASS = 5;
const NEAR_STATION = 3;
/** Below this share of his stamina he jogs to his station. */
const TIRED = 0.6;

/** Plays in a simple team: whoever is nearest goes for the ball, and the rest keep the formation. */
export function teamPlayer(body: RoboCupBody, teamSize: number): Pilot {
  let phase = body.referee.phase;
  let play = playOut(body, teamSize, false);
  return () => {
    if (body.referee.phase !== phase) {
      const hasRestarted = phase === "our restart" && isNearBall(body);
      phase = body.referee.phase;
      play = playOut(body, teamSize, hasRestarted && teamSize > 1);
    }
    play.next();
  };
}

/** Takes his place for a kick-off. Returns whether that needed this cycle. */
export function lineUp(body: RoboCupBody): boolean {
  const spot = kickOffSpot(body);
  const mustMove = body.referee.phase === "lining up" && distance(body.senseBody().position, spot) > 1;
  if (mustMove) body.move(spot);
  return mustMove;
}

function* playOut(body: RoboCupBody, teamSize: number, hasRestarted: boolean): Action<never> {
  // Who takes a restart may not play the ball again before someone else has.
  if (hasRestarted) {
    const isBarred = patience(body, 3);
    while (isBarred()) yield* spendCycle(faceBall(body));
  }
  while (true) {
    if (lineUp(body)) yield;
    else yield* spendCycle(nextMove(body, teamSize));
  }
}

/** Runs an action, and lets a cycle go by if it ends without using one. */
function* spendCycle(action: Action<unknown>): Action<void> {
  const hasEnded = action.next().done;
  yield;
  if (!hasEnded) yield* action;
}

/** Runs an action for as long as it is called for. */
function* whilst(isCalledFor: () => boolean, action: Action): Action<void> {
  while (isCalledFor() && !action.next().done) yield;
}

function nextMove(body: RoboCupBody, teamSize: number): Action<unknown> {
  const { phase } = body.referee;
  const { ball } = body.see();
  // A lone player could not follow up his own restart, so he waits for the referee to drop the ball.
  const mayPlay = phase === "play" || (phase === "our restart" && teamSize > 1);
  if (!ball || phase === "lining up") return faceBall(body);
  if (mayPlay && kickableBall(body)) return phase === "play" ? attack(body, ball) : restart(body, ball);
  if (mayPlay && isNearest(body)) return whilst(() => isNearest(body), chaseBall(body));
  return keepStation(body, ball.position);
}

function isNearest(body: RoboCupBody): boolean {
  const { ball, teammates } = body.see();
  const mate = ball && nearest(teammates, ball.position);
  return !mate || distance(body.senseBody().position, ball.position) < distance(mate.position, ball.position) + 0.5;
}

function isNearBall(body: RoboCupBody): boolean {
  const { ball } = body.see();
  return ball !== undefined && distance(ball.position, body.senseBody().position) < SHORTEST_PASS;
}

function* keepStation(body: RoboCupBody, ball: Vector): Action<void> {
  const { position, stamina } = body.senseBody();
  const spot = station(body, ball);
  // Nobody may cross the halfway line before a kick-off, and no restart is worth the stamina.
  const isAway = body.referee.phase === "play" && distance(position, spot) > NEAR_STATION;
  if (isAway) yield* whilst(patience(body, 1), runTo(body, spot, stamina < TIRED ? 0.4 : 0.8));
  yield* faceBall(body);
}

function* restart(body: RoboCupBody, ball: Moving): Action {
  const isLooking = patience(body, 1);
  while (!openTeammate(body, ball) && isLooking()) {
    body.turn(body.limits.viewAngle);
    yield;
  }
  const mate = openTeammate(body, ball);
  return yield* mate ? pass(body, mate.position) : kick(body, between(...body.see().goal), 1);
}

function attack(body: RoboCupBody, ball: Moving): Action<unknown> {
  const goal = between(...body.see().goal);
  if (hasShot(body)) return shoot(body);
  const blocker = blockerOf(body);
  if (!blocker)
    return whilst(() => !kickableBall(body) || !(hasShot(body) || blockerOf(body)), dribble(body, goal, 0.8));
  const mate = openTeammate(body, ball);
  if (mate) return pass(body, mate.position);
  const isOnRight = wrapped(bearing(ball.position, blocker.position) - bearing(ball.position, goal)) > 0;
  return evade(body, isOnRight ? "left" : "right", goal);
}

function hasShot(body: RoboCupBody): boolean {
  const { goal, opponents } = body.see();
  const { position } = body.senseBody();
  const range = distance(position, between(...goal));
  if (range > SHOOTING_RANGE) return false;
  return range < POINT_BLANK || (planShot(body.limits, position, goal, opponents)?.opening ?? 0) > 0;
}

function blockerOf(body: RoboCupBody): Moving | undefined {
  const { goal, opponents } = body.see();
  const self = body.senseBody().position;
  const isAhead = (point: Vector): boolean =>
    angleBetween(bearing(self, point), bearing(self, between(...goal))) < 25 * DEGREE;
  return opponents.find(({ position }) => distance(self, position) < PRESSED_WITHIN && isAhead(position));
}

/** Of those he can reach past every opponent, the one nearest the goal. */
function openTeammate(body: RoboCupBody, { position: from }: Moving): Moving | undefined {
  const { goal, teammates, opponents } = body.see();
  const open = teammates.filter((mate) => {
    const plan = distance(from, mate.position) > SHORTEST_PASS && planPass(body.limits, from, mate);
    return plan && opponents.every((opponent) => pastPlayer(body.limits, from, plan.target, opponent) > 0);
  });
  return nearest(open, between(...goal));
}
