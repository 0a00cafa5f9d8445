import { lengthOf, type Point } from "../stadium/stadium.ts";
import type { Aim, KickBudget } from "./kick.ts";

export const Key = { up: 1, down: 2, left: 4, right: 8, kick: 16 } as const;

/** An analogue input: (x, y) is the part of the stadium's acceleration to use, cut to a length of 1. */
export interface Steering extends Point {
  /** Holds the kick key down afresh, for a kick with this aim. */
  readonly kick?: Aim | null;
}

const { up, down, left, right, kick } = Key;
const ARROWS = up | down | left | right;

const directions = Array.from({ length: ARROWS + 1 }, (_, keys) => {
  const x = (keys & right ? 1 : 0) - (keys & left ? 1 : 0);
  const y = (keys & down ? 1 : 0) - (keys & up ? 1 : 0);
  const length = lengthOf(x, y) || 1;
  return { x: x / length, y: y / length };
});
/** For each sum of arrow keys. */
const DIRECTION_X = Float64Array.from(directions, ({ x }) => x);
const DIRECTION_Y = Float64Array.from(directions, ({ y }) => y);

// The kick key is armed from its press until the kick lands, and then spent until it is let go.
const RELEASED = 0;
const ARMED = 1;
const SPENT = 2;

/** What a recording holds of a player's controls. */
export interface HeldKeys {
  readonly keys: number;
  readonly isKicking: boolean;
  readonly cooldown: number;
  readonly savings: number;
}

/** A player's input and the state of his kick. On the host these outlast a game, and so can this. */
export class Controls {
  x = NaN;
  y = NaN;
  aim: Aim | null = null;
  #keys = 0;
  #kickKey = RELEASED;
  /** Ticks until the next kick. */
  #cooldown = 0;
  /** Ticks saved up for kicks; he cannot kick while in debt. */
  #savings = 0;

  constructor(savings = 0) {
    this.#savings = savings;
    this.release();
  }

  get isKicking(): boolean {
    return this.#kickKey === ARMED;
  }

  get canKick(): boolean {
    return this.#kickKey === ARMED && this.#cooldown <= 0 && this.#savings >= 0;
  }

  get held(): HeldKeys {
    return { keys: this.#keys, isKicking: this.isKicking, cooldown: this.#cooldown, savings: this.#savings };
  }

  set held({ keys, isKicking, cooldown, savings }: HeldKeys) {
    this.#kickKey = isKicking ? ARMED : SPENT;
    this.press(keys);
    this.#cooldown = cooldown;
    this.#savings = savings;
  }

  press(keys: number): void {
    this.#keys = keys & (ARROWS | kick);
    this.x = DIRECTION_X[keys & ARROWS];
    this.y = DIRECTION_Y[keys & ARROWS];
    this.aim = null;
    if ((keys & kick) === 0) this.#kickKey = RELEASED;
    else if (this.#kickKey === RELEASED) this.#kickKey = ARMED;
  }

  /** Tells whether this is any different from what he held. */
  steer({ x, y, kick: aim = null }: Steering): boolean {
    const length = Math.max(lengthOf(x, y), 1);
    if (!Number.isFinite(length)) throw new RangeError(`Cannot steer towards (${x}, ${y})`);
    const kickKey = aim ? ARMED : RELEASED;
    const isNew = x / length !== this.x || y / length !== this.y || kickKey !== this.#kickKey;
    this.x = x / length;
    this.y = y / length;
    this.aim = aim;
    this.#kickKey = kickKey;
    return isNew;
  }

  release(): void {
    this.press(0);
  }

  /** One tick's rest. */
  recover(mostSaved: number): void {
    if (this.#cooldown > 0) this.#cooldown--;
    if (this.#savings < mostSaved) this.#savings++;
  }

  payForKick(budget: KickBudget): void {
    this.#kickKey = SPENT;
    this.#cooldown = budget.cooldown;
    this.#savings -= budget.cost;
  }

  copyFrom(source: Controls): void {
    this.x = source.x;
    this.y = source.y;
    this.aim = source.aim;
    this.#keys = source.#keys;
    this.#kickKey = source.#kickKey;
    this.#cooldown = source.#cooldown;
    this.#savings = source.#savings;
  }
}
