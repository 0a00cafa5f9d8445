import { angleBetween, bearing, DEGREE, distance, minus, plus, polar, scaled, type Vector } from "../engine/vector.ts";
import type { Limits, Moving, Seen, SeenPlayer, Sight } from "./body.ts";
import { coastingPath } from "./motion.ts";

const MEMORY_SECONDS = 3;
/** A guess this close to the edge of the cone may well be just outside it. */
const CONE_EDGE = 5 * DEGREE;

/** What one glance shows. */
export interface Glance {
  readonly from: Vector;
  readonly towards: number;
  /** A ball this near is noticed in any direction. */
  readonly feelsWithin: number;
  readonly ball?: Moving;
  readonly teammates: readonly Omit<SeenPlayer, "age">[];
  readonly opponents: readonly Omit<SeenPlayer, "age">[];
}

/** Keeps what has left the view cone moving for a while, and drops it when a look shows that it is not there. */
export class Memory implements Sight {
  ball: Seen | undefined;
  teammates: readonly SeenPlayer[] = [];
  opponents: readonly SeenPlayer[] = [];

  wait(steps: number, { playerDecay, ballDecay, stepsPerSecond }: Limits): void {
    const isRecent = ({ age }: Seen): boolean => age + steps <= MEMORY_SECONDS * stepsPerSecond;
    this.ball = this.ball && isRecent(this.ball) ? aged(this.ball, steps, ballDecay) : undefined;
    this.teammates = this.teammates.filter(isRecent).map((player) => aged(player, steps, playerDecay));
    this.opponents = this.opponents.filter(isRecent).map((player) => aged(player, steps, playerDecay));
  }

  look(glance: Glance, viewAngle: number): void {
    const isHidden = ({ position }: Moving): boolean =>
      angleBetween(bearing(glance.from, position), glance.towards) > viewAngle / 2 - CONE_EDGE;
    const isFelt = ({ position }: Moving): boolean => distance(glance.from, position) < glance.feelsWithin;
    const renewed = (known: readonly SeenPlayer[], seen: Glance["teammates"]): SeenPlayer[] => [
      ...seen.map(({ id, position, velocity }) => ({ id, position, velocity, age: 0 })),
      ...known.filter((player) => !seen.some(({ id }) => id !== undefined && id === player.id) && isHidden(player)),
    ];
    if (glance.ball) this.ball = { position: glance.ball.position, velocity: glance.ball.velocity, age: 0 };
    else if (this.ball && (!isHidden(this.ball) || isFelt(this.ball))) this.ball = undefined;
    this.teammates = renewed(this.teammates, glance.teammates);
    this.opponents = renewed(this.opponents, glance.opponents);
  }

  /** What he does to the ball himself he knows without looking. The direction is the pitch's. */
  kickBall(from: Vector, power: number, direction: number, limits: Limits): void {
    if (!this.ball || !(distance(this.ball.position, from) < limits.reach)) return;
    const share = limits.kickShare(minus(this.ball.position, from), direction);
    this.pushBall(polar(power * share * limits.kickSpeed, direction));
  }

  pushBall(impulse: Vector): void {
    if (this.ball) this.ball = { ...this.ball, velocity: plus(this.ball.velocity, impulse) };
  }
}

function aged<T extends Seen>(seen: T, steps: number, decay: number): T {
  const position = coastingPath(seen, decay)(steps);
  return { ...seen, position, velocity: scaled(seen.velocity, decay ** steps), age: seen.age + steps };
}
