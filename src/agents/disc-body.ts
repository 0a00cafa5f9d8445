import type { Steering } from "../engine/football/controls.ts";
import type { Aim } from "../engine/football/kick.ts";
import type { DiscProperties, Stadium } from "../engine/stadium/stadium.ts";
import { RED, type Side } from "../engine/team.ts";
import { angleBetween, bearing, clamp, DEGREE, distance, polar, type Vector, wrapped, ZERO } from "../engine/vector.ts";
import { kickableBall } from "./actions/chasing.ts";
import type { Body, Heard, Limits, Moving, Posts, Posture, Sight } from "./body.ts";
import { discLimits } from "./disc-limits.ts";
import { type Glance, Memory } from "./memory.ts";

const VIEW_ANGLE = 120 * DEGREE;
/** Within this many reaches he feels what he cannot see. */
const FEELING_REACHES = 2;
/** A dash this like the last one repeats it exactly, which spares a live room a disc update. */
const SAME_DASH = 0.1;

export type DiscMotion = Pick<DiscProperties, "x" | "y" | "xspeed" | "yspeed">;

/** The truth, of which the body passes on only what its view cone shows. */
export interface PitchSnapshot {
  readonly self: DiscMotion;
  /** On a pitch with a referee, its groups tell whose restart it is. */
  readonly ball?: DiscMotion & Partial<Pick<DiscProperties, "cGroup" | "invMass">>;
  /** Everyone else. */
  readonly players: readonly { readonly id: number; readonly side: Side; readonly disc: DiscMotion }[];
  readonly heard?: readonly Heard[];
}

/** A Haxball player's disc, given a heading and a view cone. Whoever owns the disc applies its `steering`. */
export class DiscBody implements Body {
  readonly limits: Limits;
  readonly #side: Side;
  readonly #goals: Pick<Sight, "goal" | "ownGoal">;
  #memory = new Memory();
  #posture: Posture;
  #heard: readonly Heard[] = [];
  #dash = ZERO;
  #lastDash = ZERO;
  #kick: Aim | null = null;

  constructor(stadium: Stadium, side: Side, viewAngle = VIEW_ANGLE) {
    this.limits = discLimits(stadium, viewAngle);
    this.#side = side;
    this.#goals = {
      goal: postsOf(stadium, (team) => team !== side),
      ownGoal: postsOf(stadium, (team) => team === side),
    };
    this.#posture = { position: ZERO, velocity: ZERO, heading: this.#forwards, stamina: 1, cycleSteps: 1 };
  }

  /** Opens a cycle, `ticks` after the last one. The next is expected to last as long. */
  sense(pitch: PitchSnapshot, ticks: number): void {
    const { position, velocity } = moving(pitch.self);
    this.#posture = { position, velocity, heading: this.#posture.heading, stamina: 1, cycleSteps: Math.max(1, ticks) };
    this.#memory.wait(ticks, this.limits);
    this.#memory.look(this.#glance(pitch), this.limits.viewAngle);
    this.#heard = pitch.heard ?? [];
    this.#lastDash = this.#dash;
    this.#dash = ZERO;
    this.#kick = null;
  }

  /** For a kick-off: he faces forwards and forgets where everything was. */
  reset(): void {
    this.#memory = new Memory();
    this.#posture = { ...this.#posture, heading: this.#forwards };
  }

  /** This cycle's commands. (x, y) is a share of the stadium's acceleration, and is never longer than 1. */
  get steering(): Steering {
    return { x: this.#dash.x, y: this.#dash.y, kick: this.#kick };
  }

  kick(power: number, direction: number): void {
    const { position, heading } = this.#posture;
    if (this.#kick || !kickableBall(this)) return;
    this.#kick = { ...polar(1, heading + direction), power: clamp(power, 0, 1) };
    this.#memory.kickBall(position, this.#kick.power, heading + direction, this.limits);
  }

  dash(power: number, direction: number): void {
    const dash = power > 0 ? polar(Math.min(power, 1), this.#posture.heading + direction) : ZERO;
    this.#dash = distance(dash, this.#lastDash) < SAME_DASH * power ? this.#lastDash : dash;
  }

  turn(moment: number): void {
    this.#posture = { ...this.#posture, heading: wrapped(this.#posture.heading + moment) };
  }

  see(): Sight {
    const { ball, teammates, opponents } = this.#memory;
    return { ball, teammates, opponents, goal: this.#goals.goal, ownGoal: this.#goals.ownGoal };
  }

  hear(): readonly Heard[] {
    return this.#heard;
  }

  senseBody(): Posture {
    return this.#posture;
  }

  get #forwards(): number {
    return this.#side === RED ? 0 : Math.PI;
  }

  #glance({ ball, players }: PitchSnapshot): Glance {
    const seen = players.filter(({ disc }) => this.#notices(disc));
    const those = (isTeammate: boolean): Glance["teammates"] =>
      seen.filter(({ side }) => (side === this.#side) === isTeammate).map(({ id, disc }) => ({ id, ...moving(disc) }));
    return {
      from: this.#posture.position,
      towards: this.#posture.heading,
      feelsWithin: FEELING_REACHES * this.limits.reach,
      ball: ball && this.#notices(ball) ? moving(ball) : undefined,
      teammates: those(true),
      opponents: those(false),
    };
  }

  #notices(point: Vector): boolean {
    const { position, heading } = this.#posture;
    if (distance(position, point) < FEELING_REACHES * this.limits.reach) return true;
    return angleBetween(bearing(position, point), heading) <= this.limits.viewAngle / 2;
  }
}

const moving = ({ x, y, xspeed, yspeed }: DiscMotion): Moving => ({
  position: { x, y },
  velocity: { x: xspeed, y: yspeed },
});

/** Of several goals, the widest. */
function postsOf({ goals }: Stadium, isWanted: (defender: Side) => boolean): Posts | undefined {
  const [widest] = goals
    .filter(({ team }) => isWanted(team))
    .sort((a, b) => distance(b.p0, b.p1) - distance(a.p0, a.p1));
  return widest && [widest.p0, widest.p1];
}
