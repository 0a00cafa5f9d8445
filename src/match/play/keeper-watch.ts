import type { Stadium } from "../../engine/stadium/stadium.ts";
import type { Side } from "../../engine/team.ts";
import type { HostPlayer } from "../../hosts/room-api.ts";
import { nearestGoalOf } from "./nearest-goal.ts";

/** Finds a side's keeper: whoever is most often nearest its goal. */
export class KeeperWatch {
  readonly #side: Side;
  readonly #stadium: Stadium | null;
  readonly #timesNearest = new Map<number, number>();
  #hasHadTwo = false;

  constructor(side: Side, stadium: Stadium | null) {
    this.#side = side;
    this.#stadium = stadium;
  }

  /** Null on a side that has never been more than one. */
  get keeper(): number | null {
    if (!this.#hasHadTwo) return null;
    return [...this.#timesNearest].sort(([, a], [, b]) => b - a).at(0)?.[0] ?? null;
  }

  sample(players: readonly HostPlayer[]): void {
    const places = [];
    for (const { id, team, position } of players) {
      if (team === this.#side && position) places.push({ id, x: position.x, y: position.y });
    }
    const nearest = nearestGoalOf(this.#side, this.#stadium, places);
    if (nearest) this.#timesNearest.set(nearest.id, (this.#timesNearest.get(nearest.id) ?? 0) + 1);
    this.#hasHadTwo ||= places.length >= 2;
  }
}
