import type { Side } from "../engine/team.ts";
import type { Goals } from "./goals.ts";
import type { Body } from "./pitch-view.ts";

/** Finds a side's keeper: whoever is most often nearest its goal. */
export class KeeperWatch {
  readonly #side: Side;
  readonly #goals: Goals;
  readonly #timesNearest = new Map<number, number>();
  #hasHadTwo = false;

  constructor(side: Side, goals: Goals) {
    this.#side = side;
    this.#goals = goals;
  }

  /** Null on a side that has never been more than one. */
  get keeper(): number | null {
    if (!this.#hasHadTwo) return null;
    return [...this.#timesNearest].sort(([, a], [, b]) => b - a).at(0)?.[0] ?? null;
  }

  sample(players: readonly Body[]): void {
    let nearest: { id: number; distance: number } | null = null;
    for (const { playerId, side, disc } of players) {
      if (side !== this.#side) continue;
      const distance = this.#goals.distanceFrom(side, disc);
      if (nearest !== null) this.#hasHadTwo = true;
      if (nearest === null || distance < nearest.distance) nearest = { id: playerId, distance };
    }
    if (nearest) this.#timesNearest.set(nearest.id, (this.#timesNearest.get(nearest.id) ?? 0) + 1);
  }
}
