import { TICKS_PER_SECOND } from "../football/scoreboard.ts";
import { type BySide, opponentOf, SIDES, type Side, sideName } from "../team.ts";
import { distance, dot, minus, plus, size, type Vector } from "../vector.ts";
import { CENTRE, cellOf, depthAtHome, jailOf, TREES, TUNING } from "./field.ts";
import { distanceToBox, onGround } from "./geometry.ts";
import { STOP_DISTANCE, stopOfRun } from "./running.ts";

/** A player as the referee sees him, in metres and metres a second. */
export interface Runner {
  id: number;
  side: Side;
  position: Vector;
  velocity: Vector;
}

/** What the referee decides. Whoever moves the players puts one `at` the place that a ruling names, at rest. */
export type Ruling =
  | { kind: "stop"; id: number; at: Vector }
  | { kind: "tag"; id: number; by: number; at: Vector }
  | { kind: "evict"; id: number; at: Vector }
  | { kind: "release"; id: number; by: number }
  | { kind: "take"; flag: Side; by: number }
  | { kind: "return"; flag: Side }
  /** `by` is the carrier, or null when the whole enemy team is in jail. */
  | { kind: "score"; side: Side; by: number | null };

const RING_CLEARANCE = TUNING.guardRadius + TUNING.playerRadius;

/** A walker's speed creeps up to the limit, and rounding can lift it a hair above. */
export const isRunning = ({ velocity }: Runner): boolean => size(velocity) > TUNING.walkingSpeed * 1.01;

const isRaiding = ({ side, position }: Runner): boolean => depthAtHome(side, position) < 0;
const touch = (a: Runner, b: Runner): boolean => distance(a.position, b.position) <= TUNING.touch;

/** The rules of one round: positions in, rulings out. It moves nobody, and players may come and go between looks. */
export class Referee {
  readonly flags: BySide<Vector>;
  readonly #prisoners = new Map<number, Side>();
  readonly #carriers = new Map<Side, number>();
  readonly #walksUntil = new Map<number, number>();
  readonly #safeUntil = new Map<number, number>();
  #lastSeen: readonly Runner[] = [];
  #tick = 0;
  #isOver = false;

  constructor(flags: BySide<Vector>) {
    this.flags = flags;
  }

  /** A side has scored. */
  get isOver(): boolean {
    return this.#isOver;
  }

  isJailed(id: number): boolean {
    return this.#prisoners.has(id);
  }

  mustWalk(id: number): boolean {
    return this.#tick < (this.#walksUntil.get(id) ?? 0);
  }

  /** Who has this side's flag; null while it is at home. */
  carrierOf(flag: Side): number | null {
    return this.#carriers.get(flag) ?? null;
  }

  /** Judges one tick, `ticks` after the last look. After a score it has nothing more to say. */
  look(runners: readonly Runner[], ticks: number): Ruling[] {
    if (this.#isOver) return [];
    this.#tick += ticks;
    this.#fillEmptyCells(runners);
    const stops = this.#stopRuns(runners);
    // What a runner did beyond his stop never happened. He keeps his speed for this look, so that he cannot tag.
    const players = runners.map((runner) => {
      const position = stops.get(runner.id);
      return position ? { ...runner, position } : runner;
    });
    this.#lastSeen = players;
    return [
      ...[...stops].map(([id, at]): Ruling => ({ kind: "stop", id, at })),
      ...this.#tag(players),
      ...this.#release(players),
      ...SIDES.flatMap((flag) => this.#moveFlag(flag, players)),
      ...SIDES.flatMap((flag) => this.#clearRing(flag, players)),
      ...this.#score(players),
    ];
  }

  /** Between two ticks, someone has come or gone. It scores nothing, since his replacement may be a moment behind. */
  seatsChanged(runners: readonly Runner[]): Ruling[] {
    if (this.#isOver) return [];
    this.#fillEmptyCells(runners);
    this.#lastSeen = runners;
    return SIDES.filter((flag) => this.#carriers.has(flag)).flatMap((flag) => this.#moveFlag(flag, runners));
  }

  #free(players: readonly Runner[], side?: Side): Runner[] {
    return players.filter((player) => !this.isJailed(player.id) && player.side === (side ?? player.side));
  }

  /** A player who has just been freed cannot be tagged, so he may not take a flag or free anyone either. */
  #inPlay(players: readonly Runner[], side?: Side): Runner[] {
    return this.#free(players, side).filter(({ id }) => this.#tick >= (this.#safeUntil.get(id) ?? 0));
  }

  /** Leaving is no way out of jail: whoever comes on for a prisoner takes his place there. */
  #fillEmptyCells(players: readonly Runner[]): void {
    for (const [id, side] of [...this.#prisoners]) {
      const now = players.find((player) => player.id === id);
      if (now?.side === side) continue;
      const substitute = this.#free(players, side).find((player) => !this.#lastSeen.some(({ id }) => id === player.id));
      if (now || substitute) this.#prisoners.delete(id);
      if (substitute) this.#prisoners.set(substitute.id, side);
    }
  }

  #stopRuns(players: readonly Runner[]): Map<number, Vector> {
    const stops = new Map<number, Vector>();
    const free = this.#free(players);
    for (const runner of free.filter(isRunning)) {
      // Not where he was last seen: a player who has been put somewhere else did not run there.
      const from = plus(runner.position, runner.velocity, -1 / TICKS_PER_SECOND);
      const reach = STOP_DISTANCE + 2 * distance(from, runner.position);
      const enemies = free
        .filter(({ side, position }) => side !== runner.side && distance(from, position) < reach)
        .map(({ position }) => position)
        .filter((enemy) => dot(runner.velocity, minus(enemy, from)) > 0);
      const stop = stopOfRun(from, runner.position, { enemies, obstacles: TREES });
      if (!stop) continue;
      stops.set(runner.id, onGround(stop));
      this.#walksUntil.set(runner.id, this.#tick + TUNING.walkSeconds * TICKS_PER_SECOND);
    }
    return stops;
  }

  #tag(players: readonly Runner[]): Ruling[] {
    const guards = this.#free(players).filter((player) => !isRaiding(player) && !isRunning(player));
    return this.#inPlay(players).flatMap((raider): Ruling[] => {
      const guard = isRaiding(raider) && guards.find((other) => other.side !== raider.side && touch(other, raider));
      if (!guard) return [];
      const inmates = players.filter(({ id, side }) => side === raider.side && this.isJailed(id));
      this.#prisoners.set(raider.id, raider.side);
      return [{ kind: "tag", id: raider.id, by: guard.id, at: cellOf(guard.side, inmates.length) }];
    });
  }

  #release(players: readonly Runner[]): Ruling[] {
    const rescuers = this.#inPlay(players);
    return players.flatMap((prisoner): Ruling[] => {
      // Between his tag and his arrival in jail, he is out of his friends' reach.
      const isInJail =
        this.isJailed(prisoner.id) && distanceToBox(jailOf(opponentOf(prisoner.side)), prisoner.position) === 0;
      const rescuer = isInJail && rescuers.find((other) => other.side === prisoner.side && touch(other, prisoner));
      if (!rescuer) return [];
      this.#prisoners.delete(prisoner.id);
      this.#safeUntil.set(prisoner.id, this.#tick + TUNING.graceSeconds * TICKS_PER_SECOND);
      return [{ kind: "release", id: prisoner.id, by: rescuer.id }];
    });
  }

  #moveFlag(flag: Side, players: readonly Runner[]): Ruling[] {
    const raiders = this.#inPlay(players, opponentOf(flag));
    if (this.#carriers.has(flag)) {
      if (raiders.some(({ id }) => id === this.carrierOf(flag))) return [];
      this.#carriers.delete(flag);
      return [{ kind: "return", flag }];
    }
    const taker = raiders.find(({ position }) => distance(position, this.flags[sideName(flag)]) <= TUNING.flagReach);
    if (!taker) return [];
    this.#carriers.set(flag, taker.id);
    return [{ kind: "take", flag, by: taker.id }];
  }

  /** The ring cannot push out a defender who is on its very centre, or between it and a corner of the field. */
  #clearRing(side: Side, players: readonly Runner[]): Ruling[] {
    if (this.#carriers.has(side)) return [];
    const flag = this.flags[sideName(side)];
    const at = { x: flag.x, y: flag.y + (flag.y < CENTRE.y ? RING_CLEARANCE : -RING_CLEARANCE) };
    return this.#free(players, side)
      .filter(({ position }) => distance(position, flag) < TUNING.guardRadius)
      .map(({ id }) => ({ kind: "evict", id, at }));
  }

  #score(players: readonly Runner[]): Ruling[] {
    const depth = ({ side, position }: Runner): number => depthAtHome(side, position);
    // Of two carriers who get home in the same tick, the one further in was first.
    const [carrier] = players
      .filter((player) => player.id === this.carrierOf(opponentOf(player.side)) && depth(player) > 0)
      .sort((a, b) => depth(b) - depth(a));
    const side = carrier?.side ?? SIDES.find((jailer) => this.#isAllJailed(players, opponentOf(jailer)));
    if (!side) return [];
    this.#isOver = true;
    return [{ kind: "score", side, by: carrier?.id ?? null }];
  }

  #isAllJailed(players: readonly Runner[], side: Side): boolean {
    return players.some((player) => player.side === side) && this.#free(players, side).length === 0;
  }
}
