import { type BallPath, BallPredictor, type BallState } from "../engine/football/ball-predictor.ts";
import { aimedKick, KICK_REACH } from "../engine/football/kick.ts";
import { TICKS_PER_SECOND } from "../engine/football/scoreboard.ts";
import type { Stadium } from "../engine/stadium/stadium.ts";
import { angleBetween, angleOf, polar, size, ZERO } from "../engine/vector.ts";
import type { Limits, Moving, Path } from "./body.ts";

const KICK_ARC = Math.PI / 2;
/** Lets through a kick that was turned to the very edge of the arc. */
const ROUNDING = 1e-9;
const FORECAST_TICKS = 2.5 * TICKS_PER_SECOND;

/** What a stadium lets a player do. */
export function discLimits(stadium: Stadium, viewAngle: number): Limits {
  const { playerPhysics } = stadium;
  const [ball] = stadium.discs;
  const contact = playerPhysics.radius + ball.radius;
  return {
    stepsPerSecond: TICKS_PER_SECOND,
    viewAngle,
    turnsFreely: true,
    acceleration: playerPhysics.acceleration,
    playerDecay: playerPhysics.damping,
    ballDecay: ball.damping,
    ballRadius: ball.radius,
    contact,
    reach: contact + KICK_REACH,
    kickSpeed: playerPhysics.kickStrength * ball.invMass,
    kickArc: KICK_ARC,
    kickShare(toBall, direction) {
      if (angleBetween(angleOf(toBall), direction) > KICK_ARC + ROUNDING) return 0;
      return size(
        aimedKick(ZERO, { ...toBall, invMass: 1 }, { kickStrength: 1 }, { ...polar(1, direction), power: 1 }),
      );
    },
    ballPath: forecastOn(stadium),
  };
}

/** The ball's way, off walls and posts. The predictor holds one path, so an older one is rolled again when it is used. */
function forecastOn(stadium: Stadium): (ball: Moving) => Path {
  const predictor = new BallPredictor(stadium);
  let latest: { start: BallState; path: BallPath } | undefined;
  return ({ position, velocity }) => {
    const start = { x: position.x, y: position.y, xspeed: velocity.x, yspeed: velocity.y };
    return (steps) => {
      if (latest?.start !== start) latest = { start, path: predictor.roll(start, FORECAST_TICKS) };
      const { x, y, ticks } = latest.path;
      const tick = Math.min(Math.round(steps), ticks);
      return { x: x[tick], y: y[tick] };
    };
  };
}
