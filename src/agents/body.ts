import type { Vector } from "../engine/vector.ts";

/**
 * All that an action knows of the player it drives. Once a cycle the senses are renewed and he acts.
 * Positions are the pitch's own; a command's direction is measured from the heading, and its power runs from 0 to 1.
 */
export interface Body {
  readonly limits: Limits;
  /** Adds to the ball's velocity, if the ball is in reach. */
  kick(power: number, direction: number): void;
  dash(power: number, direction: number): void;
  turn(moment: number): void;
  see(): Sight;
  hear(): readonly Heard[];
  senseBody(): Posture;
}

/** Time is counted in steps of the physics: a Haxball tick, or a cycle of rcssserver. */
export interface Limits {
  readonly stepsPerSecond: number;
  /** The whole width of the view cone. */
  readonly viewAngle: number;
  /** A turn takes effect at once and leaves the cycle free for a dash or a kick. Otherwise a cycle holds one command. */
  readonly turnsFreely: boolean;
  readonly acceleration: number;
  /** The share of its velocity that a player, or the ball, keeps from step to step. */
  readonly playerDecay: number;
  readonly ballDecay: number;
  readonly ballRadius: number;
  /** Centre to centre: player and ball touch at `contact`, and he can kick it within `reach`. */
  readonly contact: number;
  readonly reach: number;
  /** The most that the best kick adds to the ball's velocity. */
  readonly kickSpeed: number;
  /** How far a kick can point from the line through player and ball. */
  readonly kickArc: number;
  /** The share of `kickSpeed` that a kick in this direction of the pitch has, with the ball so placed from the player. */
  kickShare(toBall: Vector, direction: number): number;
  ballPath(ball: Moving): Path;
}

/** Where something will be after so many steps. */
export type Path = (steps: number) => Vector;

export interface Moving {
  readonly position: Vector;
  /** What it carries into the next step. */
  readonly velocity: Vector;
}

export interface Posture extends Moving {
  readonly heading: number;
  /** From 0, spent, to 1, fresh. */
  readonly stamina: number;
  /** How many steps this cycle's commands will last. */
  readonly cycleSteps: number;
}

export interface Seen extends Moving {
  /** 0 while in view. After that, the steps for which its place has been a guess. */
  readonly age: number;
}

export interface SeenPlayer extends Seen {
  /** Absent when he is too far away to be recognised. */
  readonly id?: number;
}

export type Posts = readonly [Vector, Vector];

export interface Sight {
  readonly ball?: Seen;
  readonly teammates: readonly SeenPlayer[];
  readonly opponents: readonly SeenPlayer[];
  /** The goal to score in. Goals stand still, so they are known without looking. */
  readonly goal?: Posts;
  readonly ownGoal?: Posts;
}

export interface Heard {
  readonly from: "referee" | "teammate" | "opponent";
  readonly text: string;
}
