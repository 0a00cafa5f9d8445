import type { Side } from "../engine/team.ts";
import type { Spell } from "./credit.ts";

type PlayStat = "shots" | "saves" | "passes" | "interceptions";
export type PlayCounts = Partial<Record<PlayStat, number>>;

export interface ShotOnTarget {
  x: number;
  y: number;
  side: Side;
  playerId: number;
  scored: boolean;
}

/** Player ids. `to` is null for a kick that an opponent cut out. */
export interface Pass {
  from: number;
  to: number | null;
}

/** What each player has done with the ball in one game. */
export class Tally {
  readonly passes: Pass[] = [];
  readonly #counts = new Map<number, Record<PlayStat, number>>();
  readonly #shots = new Map<Spell, ShotOnTarget>();

  add(playerId: number, stat: PlayStat, count = 1): void {
    const counts = this.#counts.get(playerId) ?? { shots: 0, saves: 0, passes: 0, interceptions: 0 };
    counts[stat] += count;
    this.#counts.set(playerId, counts);
  }

  addPass(pass: Pass): void {
    this.passes.push(pass);
    if (pass.to !== null) this.add(pass.from, "passes");
  }

  /** A shot that a defender got to and that still went in is one shot. */
  addShot(spell: Spell, scored: boolean): void {
    const { playerId, side, place } = spell;
    if (!this.#shots.has(spell)) this.add(playerId, "shots");
    this.#shots.set(spell, { x: place.x, y: place.y, side, playerId, scored });
  }

  /** With no zeros. */
  get earned(): Map<number, PlayCounts> {
    const given = (counts: PlayCounts): PlayCounts => Object.fromEntries(Object.entries(counts).filter(([, n]) => n));
    return new Map(Array.from(this.#counts, ([playerId, counts]) => [playerId, given(counts)]));
  }

  get shots(): ShotOnTarget[] {
    return [...this.#shots.values()];
  }
}
