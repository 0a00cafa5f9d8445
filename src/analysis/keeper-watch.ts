import type { Side } from "../engine/team.ts";
import type { HostPlayer } from "../room/host-api.ts";
import type { Goals } from "./goals.ts";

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

  sample(players: readonly HostPlayer[]): void {
    let nearest: { id: number; distance: number } | null = null;
    for (const { id, team, position } of players) {
      if (team !== this.#side || position === null) continue;
      const distance = this.#goals.distanceFrom(this.#side, position);
      if (nearest !== null) this.#hasHadTwo = true;
      if (nearest === null || distance < nearest.distance) nearest = { id, distance };
    }
    if (nearest) this.#timesNearest.set(nearest.id, (this.#timesNearest.get(nearest.id) ?? 0) + 1);
  }
}
