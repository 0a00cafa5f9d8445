import type { Body, Heard, Limits, Moving, Posts, Posture, Sight } from "../agents/body.ts";
import { type Glance, Memory } from "../agents/memory.ts";
import { clamp, DEGREE, distance, plus, polar, scaled, type Vector, wrapped, ZERO } from "../engine/vector.ts";
import { goalOf, withinRing } from "./landmarks.ts";
import { locate, offsetOf, type Pose, velocityOf } from "./localisation.ts";
import type { BodySense, Message, Parameters, PitchSide, Sighting } from "./message.ts";
import { DEFAULT_PHYSIQUE, FULL_POWER, limitsOf, withParameters } from "./physique.ts";
import { Referee } from "./referee.ts";

/** A ball this near to where it was expected is taken to have kept its velocity, when that cannot be seen. */
const EXPECTED_METRES = 0.5;
/** He feels things within 3 m, less what a guess at the ball's place may be out by. */
const FEELING_METRES = 2.5;

/** What a collision multiplies the ball's velocity by. */
const REBOUND = -0.1;

export interface Shirt {
  readonly team: string;
  readonly side: PitchSide;
  readonly number: number;
}

/** A player on rcssserver: messages in, one command a cycle out. Both sides use the server's own frame, in metres. */
export class RoboCupBody implements Body {
  readonly shirt: Shirt;
  readonly referee: Referee;
  limits: Limits;
  #physique = DEFAULT_PHYSIQUE;
  readonly #playerTypes = new Map<number | undefined, Parameters>();
  readonly #memory = new Memory();
  #pose: Pose = { position: ZERO, gaze: 0 };
  #sense: BodySense = {
    stamina: DEFAULT_PHYSIQUE.stamina_max,
    speed: 0,
    speedDirection: 0,
    neck: 0,
    hasHitBall: false,
  };
  #heard: Heard[] = [];
  #command: string | undefined;
  #turning = 0;

  constructor(shirt: Shirt, mode: string) {
    this.shirt = shirt;
    this.referee = new Referee(shirt.side, mode);
    this.limits = this.#limits();
  }

  /** The sign of x in the other team's half. */
  get forwards(): number {
    return this.shirt.side === "l" ? 1 : -1;
  }

  receive(message: Message): void {
    if (message.type === "sense_body") this.#feel(message);
    else if (message.type === "see") this.#look(message.sightings);
    else if (message.type === "hear") this.#listen(message);
    else if (message.type === "server_param") this.#adopt(message.parameters);
    else if (message.type === "player_type") this.#playerTypes.set(message.parameters.get("id"), message.parameters);
    else if (message.type === "change_player_type" && message.number === this.shirt.number) {
      this.#adopt(this.#playerTypes.get(message.playerType) ?? new Map());
    }
  }

  /** Closes the cycle, and gives what is to be sent for it. */
  takeCommand(): string | undefined {
    const command = this.#command;
    this.#command = undefined;
    this.#heard = [];
    return command;
  }

  kick(power: number, direction: number): void {
    const share = clamp(power, 0, 1);
    const isGiven = this.#give("kick", share * FULL_POWER, wrapped(direction) / DEGREE);
    if (isGiven) this.#memory.kickBall(this.#pose.position, share, this.#heading + direction, this.limits);
  }

  dash(power: number, direction: number): void {
    this.#give("dash", clamp(power, 0, 1) * FULL_POWER, wrapped(direction) / DEGREE);
  }

  /** Speed weakens a turn, so he asks for that much more. */
  turn(moment: number): void {
    const inertia = 1 + this.#physique.inertia_moment * this.#sense.speed;
    const asked = clamp(wrapped(moment) * inertia, -Math.PI, Math.PI);
    if (this.#give("turn", asked / DEGREE)) this.#turning = asked / inertia;
  }

  /** Puts him on a spot, which the server allows only while the teams line up. It takes this one command mirrored. */
  move({ x, y }: Vector): void {
    this.#give("move", x * this.forwards, y * this.forwards);
  }

  see(): Sight & { goal: Posts; ownGoal: Posts } {
    const { ball, teammates, opponents } = this.#memory;
    const { side } = this.shirt;
    return { ball, teammates, opponents, goal: goalOf(side === "l" ? "r" : "l"), ownGoal: goalOf(side) };
  }

  hear(): readonly Heard[] {
    return this.#heard;
  }

  senseBody(): Posture {
    const stamina = this.#sense.stamina / this.#physique.stamina_max;
    return { position: this.#pose.position, velocity: this.#velocity, heading: this.#heading, stamina, cycleSteps: 1 };
  }

  get #heading(): number {
    return wrapped(this.#pose.gaze - this.#sense.neck);
  }

  get #velocity(): Vector {
    return polar(this.#sense.speed, this.#pose.gaze + this.#sense.speedDirection);
  }

  #limits(): Limits {
    return limitsOf(this.#physique, () => this.#heading);
  }

  #adopt(parameters: Parameters): void {
    this.#physique = withParameters(this.#physique, parameters);
    this.limits = this.#limits();
  }

  /** As on the server, the first command of a cycle wins. */
  #give(name: string, ...values: number[]): boolean {
    if (!values.every(Number.isFinite)) throw new RangeError(`Cannot ${name} by ${values.join(", ")}`);
    if (this.#command) return false;
    this.#command = `(${name} ${values.map((value) => value.toFixed(2)).join(" ")})`;
    return true;
  }

  /** Opens a cycle. His place is reckoned from his speed until a look corrects it. */
  #feel(sense: BodySense): void {
    const gaze = this.#heading + this.#turning + sense.neck;
    const step = polar(sense.speed / this.limits.playerDecay, gaze + sense.speedDirection);
    this.#pose = { gaze, position: withinRing(plus(this.#pose.position, step)) };
    this.#sense = sense;
    this.#turning = 0;
    this.#memory.wait(1, this.limits);
    const { ball } = this.#memory;
    if (ball && sense.hasHitBall) this.#memory.pushBall(scaled(ball.velocity, REBOUND - 1));
  }

  #listen({ from, text }: Heard): void {
    this.#heard.push({ from, text });
    if (from === "referee") this.referee.call(text);
  }

  #look(sightings: readonly Sighting[]): void {
    this.#pose = locate(sightings, this.#pose);
    const ball = sightings.find(({ name }) => name[0] === "b" || name[0] === "B");
    const players = sightings.filter(({ name }) => name[0] === "p" && name.length > 1);
    const those = (isTeammate: boolean): Glance["teammates"] =>
      players
        .filter(({ name }) => (name[1] === this.shirt.team) === isTeammate)
        .map((seen) => ({ id: Number(seen.name[2]) || undefined, ...this.#place(seen) }));
    const { position: from, gaze: towards } = this.#pose;
    this.#memory.look(
      {
        from,
        towards,
        feelsWithin: FEELING_METRES,
        ball: ball && this.#place(ball, this.#memory.ball),
        teammates: those(true),
        opponents: those(false),
      },
      this.limits.viewAngle,
    );
  }

  #place(seen: Sighting, expected?: Moving): Moving {
    const position = plus(this.#pose.position, offsetOf(seen, this.#pose.gaze));
    const relative = velocityOf(seen, this.#pose.gaze);
    if (relative) return { position, velocity: plus(this.#velocity, relative) };
    const isExpected = expected && distance(expected.position, position) < EXPECTED_METRES;
    return { position, velocity: isExpected ? expected.velocity : ZERO };
  }
}
