import { lengthOf, type Point } from "../stadium/stadium.ts";
import type { Aim } from "./kick.ts";

export const Key = { up: 1, down: 2, left: 4, right: 8, kick: 16 } as const;

/** An analogue input: (x, y) is the part of the stadium's acceleration to use, cut to a length of 1. */
export interface Steering extends Point {
  /** Holds the kick key down afresh, for a kick with this aim. */
  readonly kick?: Aim | null;
}

const { up, down, left, right, kick } = Key;
/** One unit in the last place below `Math.SQRT1_2`. */
const DIAGONAL = 1 / Math.sqrt(2);

/** A player's input and the state of his kick. On the host these outlast a game, and so can this. */
export class Controls {
  x = NaN;
  y = NaN;
  holdsKick = false;
  /** From pressing kick until the kick lands or the key is let go. */
  isKicking = false;
  aim: Aim | null = null;
  /** Ticks until the next kick. */
  cooldown = 0;
  /** Ticks saved up for kicks; he cannot kick while in debt. */
  allowance = 0;

  constructor() {
    this.release();
  }

  press(keys: number): void {
    const x = (keys & right ? 1 : 0) - (keys & left ? 1 : 0);
    const y = (keys & down ? 1 : 0) - (keys & up ? 1 : 0);
    const scale = x !== 0 && y !== 0 ? DIAGONAL : 1;
    const holdsKick = (keys & kick) !== 0;
    this.x = x * scale;
    this.y = y * scale;
    if (holdsKick && !this.holdsKick) this.isKicking = true;
    this.holdsKick = holdsKick;
    this.aim = null;
  }

  steer({ x, y, kick: aim = null }: Steering): void {
    const length = Math.max(lengthOf(x, y), 1);
    if (!Number.isFinite(length)) throw new RangeError(`Cannot steer towards (${x}, ${y})`);
    this.x = x / length;
    this.y = y / length;
    this.holdsKick = aim !== null;
    if (aim) this.isKicking = true;
    this.aim = aim;
  }

  release(): void {
    this.press(0);
  }

  copyFrom(source: Controls): void {
    this.x = source.x;
    this.y = source.y;
    this.holdsKick = source.holdsKick;
    this.isKicking = source.isKicking;
    this.aim = source.aim;
    this.cooldown = source.cooldown;
    this.allowance = source.allowance;
  }
}
