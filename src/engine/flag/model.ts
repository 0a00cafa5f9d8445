import { distanceInSpace, type Place, ROUNDING } from "./geometry.ts";
import { RUNNING_FACTOR, type Surroundings, stopOfRun } from "./running.ts";

export interface ModelProfile {
  /** How far it walks in a turn. */
  movement: number;
  position: Place;
}

/** A fighter in a turn-based game, who walks up to his Movement or runs up to twice that. */
export class Model {
  readonly movement: number;
  #position: Required<Place>;
  #moved = 0;
  #isStopped = false;

  constructor({ movement, position }: ModelProfile) {
    requireSize(movement, "The movement");
    requirePoint(position, "The position");
    this.movement = movement;
    this.#position = inSpace(position);
  }

  get position(): Required<Place> {
    return { ...this.#position };
  }

  get totalDistanceMoved(): number {
    return this.#moved;
  }

  get isRunning(): boolean {
    return this.#isStopped || this.#isRun(this.#moved);
  }

  get canShoot(): boolean {
    return !this.isRunning;
  }

  /** Moves in a straight line. A move that the turn has no room for throws a RangeError and changes nothing. */
  moveModel(destination: Place, surroundings: Surroundings = {}): void {
    requirePoint(destination, "The destination");
    requireSurroundings(surroundings);
    const length = distanceInSpace(this.#position, destination);
    this.#requireRoomFor(length);
    const stop = this.#isRun(this.#moved + length) ? stopOfRun(this.#position, destination, surroundings) : null;
    this.#moved += stop ? distanceInSpace(this.#position, stop) : length;
    this.#position = stop ?? inSpace(destination);
    if (stop) this.#isStopped = true;
  }

  newTurn(): void {
    this.#moved = 0;
    this.#isStopped = false;
  }

  #isRun(total: number): boolean {
    return total > this.movement + ROUNDING;
  }

  #requireRoomFor(length: number): void {
    if (this.#isStopped && length > 0) throw new RangeError("An enemy stopped this model: it moves again next turn.");
    const left = RUNNING_FACTOR * this.movement - this.#moved;
    if (length > left + ROUNDING)
      throw new RangeError(`A model moves at most twice its Movement in a turn: ${left} is left, not ${length}.`);
  }
}

const inSpace = ({ x, y, z = 0 }: Place): Required<Place> => ({ x, y, z });

function requireSurroundings({ enemies = [], obstacles = [] }: Surroundings): void {
  for (const enemy of enemies) requirePoint(enemy, "An enemy");
  for (const obstacle of obstacles) {
    requirePoint(obstacle, "An obstacle");
    requireSize(obstacle.radius, "An obstacle's radius");
  }
}

function requirePoint({ x, y, z = 0 }: Place, name: string): void {
  if (![x, y, z].every(Number.isFinite))
    throw new RangeError(`${name} needs finite coordinates, not (${x}, ${y}, ${z}).`);
}

function requireSize(size: number, name: string): void {
  if (!Number.isFinite(size) || size < 0)
    throw new RangeError(`${name} must be a finite number from 0 up, not ${size}.`);
}
