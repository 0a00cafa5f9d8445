// The soccer server's default physics and senses, without its random noise or its referee.
import {
  angleBetween,
  angleOf,
  bearing,
  clamp,
  DEGREE,
  distance,
  dot,
  minus,
  plus,
  polar,
  scaled,
  size,
  wrapped,
  ZERO,
} from "../../../src/engine/vector.ts";
import { HALF_LENGTH, HALF_WIDTH, LANDMARKS, LINE_NORMALS } from "../../../src/robocup/landmarks.ts";

const CONTACT = 0.385;
const MARGIN = 0.7;
const degrees = (angle) => Math.round(wrapped(angle) / DEGREE);
const rounded = (length, step) => Math.exp(step * Math.round(Math.log(length + 1e-9) / step)).toFixed(1);
const capped = (vector, most) => (size(vector) > most ? scaled(vector, most / size(vector)) : vector);

export class Pitch {
  ball = { position: ZERO, velocity: ZERO };
  players = [];
  time = 0;

  add(team, position, heading = 0) {
    const number = this.players.filter((player) => player.team === team).length + 1;
    const player = { team, number, position, velocity: ZERO, heading, command: undefined };
    this.players.push(player);
    return player;
  }

  step() {
    for (const player of this.players) this.#obey(player);
    this.ball.velocity = capped(this.ball.velocity, 3);
    for (const thing of [this.ball, ...this.players]) {
      thing.position = plus(thing.position, thing.velocity);
      thing.velocity = scaled(thing.velocity, thing === this.ball ? 0.94 : 0.4);
    }
    for (const player of this.players) this.#collide(player);
    this.time++;
  }

  /** The `sense_body` and `see` of this cycle, in the narrow view. */
  senses(player) {
    const speed = `(speed ${size(player.velocity).toFixed(2)} ${degrees(angleOf(player.velocity) - player.heading)})`;
    const collision = `(collision ${player.hasHitBall ? "(ball)" : "none"})`;
    const others = this.players.filter((other) => other !== player);
    const seen = [
      ...[...LANDMARKS].map(([name, position]) => sighting(player, name, { position, velocity: ZERO }, 0.01)),
      sighting(player, "b", this.ball, 0.1),
      ...others.map((other) => sighting(player, `p "${other.team}" ${other.number}`, other, 0.1)),
      lineSeenBy(player),
    ];
    return [
      `(sense_body ${this.time} (view_mode high narrow) (stamina 8000 1 130600) ${speed} (head_angle 0) ${collision})`,
      `(see ${this.time} ${seen.join("")})`,
    ];
  }

  #obey(player) {
    const [name, ...words] = player.command?.slice(1, -1).split(" ") ?? [];
    const [amount, direction = 0] = words.map(Number);
    const along = (length) => polar(length, player.heading + direction * DEGREE);
    player.command = undefined;
    if (name === "turn") player.heading += (clamp(amount, -180, 180) * DEGREE) / (1 + 5 * size(player.velocity));
    if (name === "dash") {
      const aside = Math.abs(direction) / 90;
      const rate = aside <= 1 ? 1 - 0.6 * aside : 0.4 + 0.3 * (aside - 1);
      player.velocity = capped(plus(player.velocity, along(clamp(amount, 0, 100) * 0.006 * rate)), 1.05);
    }
    const gap = (distance(player.position, this.ball.position) - CONTACT) / MARGIN;
    if (name === "kick" && gap <= 1) {
      const aside = angleBetween(bearing(player.position, this.ball.position), player.heading) / Math.PI;
      const speed = clamp(amount, -100, 100) * 0.027 * (1 - aside / 4 - gap / 4);
      this.ball.velocity = plus(this.ball.velocity, along(speed));
    }
  }

  #collide(player) {
    const { ball } = this;
    player.hasHitBall = distance(player.position, ball.position) < CONTACT;
    if (!player.hasHitBall) return;
    const away = size(ball.velocity) > 0 ? angleOf(ball.velocity) + Math.PI : bearing(player.position, ball.position);
    ball.position = plus(player.position, polar(CONTACT + 1e-6, away));
    for (const thing of [ball, player]) thing.velocity = scaled(thing.velocity, -0.1);
  }
}

function sighting(viewer, name, thing, rounding) {
  const length = distance(viewer.position, thing.position);
  const line = bearing(viewer.position, thing.position);
  const place = `${rounded(length, rounding)} ${degrees(line - viewer.heading)}`;
  if (angleBetween(line, viewer.heading) > 30 * DEGREE)
    return length < 3 ? `((${name[0].toUpperCase()}) ${place})` : "";
  if (length > 30) return `((${name.replace(/(?<=") \d+/, "")}) ${place})`;
  const motion = minus(thing.velocity, viewer.velocity);
  const round = dot(motion, polar(1, line + Math.PI / 2)) / (length + 1e-9) / DEGREE;
  return `((${name}) ${place} ${dot(motion, polar(1, line)).toFixed(2)} ${round.toFixed(1)})`;
}

function lineSeenBy({ position, heading }) {
  if (Math.abs(position.x) > HALF_LENGTH || Math.abs(position.y) > HALF_WIDTH) return "";
  const [[length, name, off]] = [...LINE_NORMALS]
    .map(([name, normal]) => {
      const gap = (/[lr]$/.test(name) ? HALF_LENGTH : HALF_WIDTH) - dot(position, polar(1, normal));
      return [gap / Math.cos(normal - heading), name, degrees(normal - heading)];
    })
    .filter(([length]) => length > 0)
    .sort(([a], [b]) => a - b);
  return `((${name}) ${rounded(length, 0.01)} ${off > 0 ? off - 90 : off + 90})`;
}
