import { CollisionFlags } from "../stadium/collision-flags.ts";
import type { DiscProperties, Goal, Stadium } from "../stadium/stadium.ts";
import { bounceOff, collideDiscs, Link } from "./collisions.ts";
import { Disc } from "./disc.ts";
import { crosses } from "./goal-line.ts";
import { Neighbours } from "./neighbours.ts";
import { Contact, type Wall, wallsOf } from "./walls.ts";

const contact = new Contact();

/** Discs among a stadium's walls: the physics, with no players and no rules. */
export class World {
  readonly discs: Disc[];
  /** The discs with the `kick` flag, in order. */
  kickable: readonly Disc[] = [];
  #scoring: readonly Disc[] = [];
  readonly #walls: readonly Wall[];
  readonly #goals: readonly Goal[];
  readonly #links: readonly Link[];
  #neighbours: Neighbours;

  constructor(stadium: Stadium, { discs, joints }: Pick<Stadium, "discs" | "joints"> = stadium) {
    this.discs = discs.map(makeDisc);
    this.#walls = wallsOf(stadium);
    this.#goals = stadium.goals;
    this.#links = joints.map((joint) => new Link(joint, this.discs));
    this.#neighbours = new Neighbours(this.discs, this.#walls);
    this.#sortByRole();
  }

  add(properties: DiscProperties): Disc {
    const disc = makeDisc(properties);
    this.discs.push(disc);
    this.#renumber();
    return disc;
  }

  remove(disc: Disc): void {
    this.discs.splice(disc.index, 1);
    this.#renumber();
  }

  set(disc: Disc, properties: DiscProperties): void {
    const changesRole = disc.cGroup !== properties.cGroup;
    disc.copyFrom(properties);
    if (changesRole) this.#sortByRole();
  }

  copyFrom(source: World): void {
    while (this.discs.length > source.discs.length) this.remove(this.discs[this.discs.length - 1]);
    while (this.discs.length < source.discs.length) this.add(source.discs[this.discs.length]);
    for (const disc of this.discs) this.set(disc, source.discs[disc.index]);
  }

  step(): void {
    this.#moveDiscs();
    this.#collide();
    this.#pullJoints();
    this.#pullJoints();
  }

  /** The goal whose line a scoring disc crossed in the last step. */
  crossedGoal(): Goal | null {
    for (const disc of this.#scoring) {
      for (const goal of this.#goals) if (crosses(disc, goal)) return goal;
    }
    return null;
  }

  #moveDiscs(): void {
    for (const disc of this.discs) {
      disc.move();
      this.#neighbours.follow(disc);
    }
  }

  #collide(): void {
    for (const disc of this.discs) {
      this.#meetLaterDiscs(disc);
      if (disc.invMass !== 0) this.#meetWalls(disc);
    }
  }

  #meetLaterDiscs(disc: Disc): void {
    const { discs } = this;
    const near = this.#neighbours.discs;
    for (let at = near.from(disc.index, 0); at < discs.length; at = near.from(disc.index, at + 1)) {
      if (!collideDiscs(disc, discs[at])) continue;
      this.#neighbours.follow(disc);
      this.#neighbours.follow(discs[at]);
    }
  }

  #meetWalls(disc: Disc): void {
    const walls = this.#walls;
    const near = this.#neighbours.walls;
    for (let at = near.from(disc.index, 0); at < walls.length; at = near.from(disc.index, at + 1)) {
      if (!walls[at].touches(disc, contact)) continue;
      bounceOff(walls[at], disc, contact);
      this.#neighbours.follow(disc);
    }
  }

  #pullJoints(): void {
    for (const link of this.#links) link.pull();
  }

  #renumber(): void {
    for (const [index, disc] of this.discs.entries()) disc.index = index;
    this.#neighbours = new Neighbours(this.discs, this.#walls);
    this.#sortByRole();
  }

  #sortByRole(): void {
    this.kickable = this.discs.filter((disc) => disc.cGroup & CollisionFlags.kick);
    this.#scoring = this.discs.filter((disc) => disc.cGroup & CollisionFlags.score);
  }
}

function makeDisc(properties: DiscProperties, index = 0): Disc {
  const disc = new Disc();
  disc.copyFrom(properties);
  disc.index = index;
  return disc;
}
