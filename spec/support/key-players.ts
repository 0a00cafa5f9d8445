// Opponents who press keys as people do. None of them shares any code with the bots.
import { Key } from "../../src/engine/football/controls.ts";

const sub = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });
const add = (a, b, times = 1) => ({ x: a.x + b.x * times, y: a.y + b.y * times });
const length = ({ x, y }) => Math.hypot(x, y);
const dot = (a, b) => a.x * b.x + a.y * b.y;
const unit = (a) => add({ x: 0, y: 0 }, a, 1 / (length(a) || 1));
const ahead = (disc, ticks) => add(disc, { x: disc.xspeed, y: disc.yspeed }, ticks);

/** Each axis by itself, as two fingers do it. */
function byAxes({ x, y }, slack = 2) {
  return (x > slack ? Key.right : x < -slack ? Key.left : 0) + (y > slack ? Key.down : y < -slack ? Key.up : 0);
}

/** The nearest of the eight directions. */
const byCompass = (way) => (length(way) < 1 ? 0 : byAxes(unit(way), Math.sin(Math.PI / 8)));

/** Stands behind the ball on the line to the goal, runs at it, and kicks when the line is good enough. */
function lineUp({ self, ball, goal, contact }, { lead = 0, brake = 0, aim = 0.9, keys = byAxes, rounds = true }) {
  const target = ahead(ball, Math.min(lead, length(sub(ball, self)) / 2));
  const line = unit(sub(goal, target));
  const toBall = sub(ball, self);
  const straightness = dot(unit(toBall), line);
  let spot = straightness > aim ? target : add(target, line, -(contact + 6));
  if (rounds && straightness < 0) {
    const square = { x: -line.y, y: line.x };
    spot = add(spot, square, (dot(toBall, square) > 0 ? -1 : 1) * (contact + 10));
  }
  const kicks = straightness > aim && length(toBall) < contact + 8;
  return keys(sub(spot, ahead(self, brake))) + (kicks ? Key.kick : 0);
}

/** Waits between ball and goal, and comes out only for a ball that is his. */
function keepGoal(view) {
  const { self, ball, ownGoal, rival, contact } = view;
  const gap = length(sub(ball, self));
  const isStill = length({ x: ball.xspeed, y: ball.yspeed }) < 0.1;
  if (gap < 3 * contact || gap < length(sub(ball, rival)) || isStill) {
    return lineUp(view, { lead: 15, brake: 8, aim: 0.5, keys: byCompass });
  }
  return byAxes(sub(add(ownGoal, unit(sub(ahead(ball, 15), ownGoal)), 2 * contact), ahead(self, 14)));
}

const STYLES = {
  chaser: {
    decide: ({ self, ball, goal, contact }) =>
      byAxes(sub(ball, self)) +
      (length(sub(ball, self)) < contact + 6 && dot(sub(ball, self), sub(goal, ball)) > 0 ? Key.kick : 0),
  },
  plain: { decide: (view) => lineUp(view, { aim: 0.8, rounds: false }) },
  liner: { decide: (view) => lineUp(view, { lead: 6, brake: 4, aim: 0.85, keys: byCompass }) },
  careful: { decide: (view) => lineUp(view, { lead: 20, brake: 10, aim: 0.95 }) },
  eager: { decide: (view) => lineUp(view, { lead: 25, brake: 12, aim: 0.65, keys: byCompass }) },
  slow: { delay: 12, decide: (view) => lineUp(view, { lead: 20, brake: 16, aim: 0.85, keys: byCompass }) },
  fussy: { decide: (view) => lineUp(view, { aim: 0.97, rounds: false }) },
  keeper: { decide: keepGoal },
};

export const KEY_PLAYERS = Object.keys(STYLES);

/** Returns the keys to hold, given `{ self, ball, rival }` and the ticks since he was last asked. */
export function keyPlayer(style, stadium, side, random) {
  const { decide, delay = 0 } = STYLES[style];
  const middleOf = ({ p0, p1 }, share = 0.5) => add(p0, sub(p1, p0), share);
  const theirs = stadium.goals.find(({ team }) => team !== side);
  const ownGoal = middleOf(stadium.goals.find(({ team }) => team === side));
  const contact = stadium.playerPhysics.radius + stadium.discs[0].radius;
  const seen = [];
  let goal = middleOf(theirs);
  let held = 0;
  return (discs, ticks) => {
    if (random() < ticks / 120) goal = middleOf(theirs, 0.25 + 0.5 * random());
    seen.push(discs);
    const view = seen.length > delay / ticks ? seen.shift() : seen[0];
    const keys = decide({ ...view, goal, ownGoal, contact });
    // A kick that has landed needs the key let go before the next.
    const isInReach = length(sub(discs.ball, discs.self)) < contact + 4;
    held = held & Key.kick && isInReach && random() < 0.5 ? keys & ~Key.kick : keys;
    return held;
  };
}
