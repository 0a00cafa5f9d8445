import type { Side } from "../engine/team.ts";
import type { Earned } from "../stats/counters.ts";
import type { Touch } from "./touch.ts";

export type Deed = Extract<Earned, "shots" | "saves" | "passes" | "interceptions">;
export type Deeds = Partial<Record<Earned, number>>;

export interface ShotOnTarget {
  x: number;
  y: number;
  side: Side;
  playerId: number;
  scored: boolean;
}

/** What each player has done with the ball in one match. */
export class Tally {
  readonly #deeds = new Map<number, Deeds>();
  readonly #shots = new Map<Touch, ShotOnTarget>();

  add(playerId: number, deed: Deed, count = 1): void {
    const { [deed]: soFar = 0, ...others } = this.#deeds.get(playerId) ?? {};
    this.#deeds.set(playerId, soFar + count === 0 ? others : { ...others, [deed]: soFar + count });
  }

  /** A shot that a defender got to and that still went in is one shot. */
  addShot(touch: Touch, scored: boolean): void {
    const { playerId, side, place } = touch;
    if (!this.#shots.has(touch)) this.add(playerId, "shots");
    this.#shots.set(touch, { x: place.x, y: place.y, side, playerId, scored });
  }

  get earned(): Map<number, Deeds> {
    return new Map(this.#deeds);
  }

  get shots(): ShotOnTarget[] {
    return [...this.#shots.values()];
  }
}
