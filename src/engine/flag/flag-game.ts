import { TICKS_PER_SECOND } from "../football/scoreboard.ts";
import { BLUE, type BySide, opponentOf, RED, sideName } from "../team.ts";
import { dot, minus, plus, scaled, size, type Vector, ZERO } from "../vector.ts";
import { FIELD, jailOf, startOf, TREES, TUNING } from "./field.ts";
import { type Box, nearestIn, type Obstacle } from "./geometry.ts";
import { Referee, type Ruling, type Runner } from "./referee.ts";
import { RUNNING_FACTOR } from "./running.ts";

export interface FlagRules {
  teamSize: number;
  scoreLimit: number;
  /** Minutes, after which the side ahead wins, or the game is drawn. */
  timeLimit: number;
}

/** What a player does until he is told otherwise. Only the direction of `heading` counts; (0, 0) lets him coast. */
export interface Order {
  heading: Vector;
  run: boolean;
}

/** A match for programs: it moves the players as they are steered, and carries out the referee's rulings. */
export class FlagGame {
  readonly score: BySide<number> = { red: 0, blue: 0 };
  readonly #rules: FlagRules;
  readonly #orders = new Map<number, Order>();
  referee: Referee;
  players: Runner[];
  ticks = 0;

  constructor(flags: BySide<Vector>, rules: FlagRules) {
    this.#rules = rules;
    this.referee = new Referee(flags);
    this.players = lineUp(rules.teamSize);
  }

  get isOver(): boolean {
    const { scoreLimit, timeLimit } = this.#rules;
    return Math.max(this.score.red, this.score.blue) >= scoreLimit || this.ticks >= timeLimit * 60 * TICKS_PER_SECOND;
  }

  steer(id: number, order: Order): void {
    this.#orders.set(id, order);
  }

  step(): Ruling[] {
    this.ticks++;
    for (const player of this.players) this.#move(player);
    const rulings = this.referee.look(this.players, 1);
    for (const ruling of rulings) this.#carryOut(ruling);
    return rulings;
  }

  #move(player: Runner): void {
    const { referee } = this;
    const { heading, run } = this.#orders.get(player.id) ?? { heading: ZERO, run: false };
    glide(player, heading, TUNING.walkingSpeed * (run && !referee.mustWalk(player.id) ? RUNNING_FACTOR : 1));
    if (referee.carrierOf(player.side) === null)
      keepOut(player, { ...referee.flags[sideName(player.side)], radius: TUNING.guardRadius });
    for (const tree of TREES) keepOut(player, tree);
    keepIn(player, referee.isJailed(player.id) ? jailOf(opponentOf(player.side)) : FIELD);
  }

  #carryOut(ruling: Ruling): void {
    if ("at" in ruling) Object.assign(this.players[ruling.id], { position: ruling.at, velocity: ZERO });
    if (ruling.kind !== "score") return;
    this.score[sideName(ruling.side)]++;
    this.referee = new Referee(this.referee.flags);
    this.players = lineUp(this.#rules.teamSize);
    this.#orders.clear();
  }
}

/** Everyone at his start. A player's id is his index: first the reds, then the blues. */
export function lineUp(teamSize: number): Runner[] {
  return Array.from({ length: 2 * teamSize }, (_, id) => {
    const side = id < teamSize ? RED : BLUE;
    return { id, side, position: startOf(side, id % teamSize), velocity: ZERO };
  });
}

function glide(player: Runner, heading: Vector, topSpeed: number): void {
  // Scaled to at most 1 first, so that no finite heading overflows or vanishes when it is squared.
  const largest = Math.max(Math.abs(heading.x), Math.abs(heading.y)) || 1;
  const direction = { x: heading.x / largest, y: heading.y / largest };
  const wanted = scaled(direction, topSpeed / (size(direction) || 1));
  player.velocity = plus(wanted, minus(player.velocity, wanted), TUNING.damping);
  player.position = plus(player.position, player.velocity, 1 / TICKS_PER_SECOND);
}

function keepOut(player: Runner, circle: Obstacle): void {
  const offset = minus(player.position, circle);
  const gap = size(offset);
  const clearance = circle.radius + TUNING.playerRadius;
  if (gap >= clearance) return;
  const outwards = gap > 0 ? scaled(offset, 1 / gap) : { x: 0, y: 1 };
  player.position = plus(circle, outwards, clearance);
  player.velocity = plus(player.velocity, outwards, Math.max(-dot(player.velocity, outwards), 0));
}

function keepIn(player: Runner, box: Box): void {
  const { position, velocity } = player;
  const inside = nearestIn(box, position, TUNING.playerRadius);
  player.position = inside;
  player.velocity = { x: inside.x === position.x ? velocity.x : 0, y: inside.y === position.y ? velocity.y : 0 };
}
