import type { Limits } from "../agents/body.ts";
import { coastingPath } from "../agents/motion.ts";
import { angleBetween, angleOf, DEGREE, size } from "../engine/vector.ts";
import type { Parameters } from "./message.ts";

/** The server's defaults for what a player needs to know, under the server's names. */
export const DEFAULT_PHYSIQUE = {
  ball_accel_max: 2.7,
  ball_decay: 0.94,
  ball_size: 0.085,
  dash_power_rate: 0.006,
  effort_max: 1,
  inertia_moment: 5,
  kick_power_rate: 0.027,
  kickable_margin: 0.7,
  player_decay: 0.4,
  player_size: 0.3,
  stamina_max: 8000,
};

type Physique = Readonly<typeof DEFAULT_PHYSIQUE>;

export const FULL_POWER = 100;
/** The narrow view, the only one that comes every cycle. */
const VIEW_ANGLE = 60 * DEGREE;
/** The ball may be this many times as far away as it looks. */
const DISTANCE_ROUNDING = 1.052;

export function withParameters(physique: Physique, parameters: Parameters): Physique {
  const entries = Object.entries(physique).map(([name, value]) => [name, parameters.get(name) ?? value]);
  return Object.fromEntries(entries);
}

/** A kick is weaker the further the ball is from the front of his feet, so the limits ask for his heading. */
export function limitsOf(physique: Physique, heading: () => number): Limits {
  const contact = physique.player_size + physique.ball_size;
  return {
    stepsPerSecond: 10,
    viewAngle: VIEW_ANGLE,
    turnsFreely: false,
    acceleration: FULL_POWER * physique.dash_power_rate * physique.effort_max,
    playerDecay: physique.player_decay,
    ballDecay: physique.ball_decay,
    ballRadius: physique.ball_size,
    contact,
    reach: (contact + physique.kickable_margin) / DISTANCE_ROUNDING,
    kickSpeed: Math.min(physique.ball_accel_max, FULL_POWER * physique.kick_power_rate),
    kickArc: Math.PI,
    kickShare(toBall) {
      const aside = angleBetween(angleOf(toBall), heading()) / Math.PI;
      return 1 - aside / 4 - (size(toBall) - contact) / physique.kickable_margin / 4;
    },
    ballPath: (ball) => coastingPath(ball, physique.ball_decay),
  };
}
