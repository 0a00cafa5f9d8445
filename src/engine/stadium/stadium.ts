import type { Side } from "../team.ts";
import { CollisionFlags, type Masks } from "./collision-flags.ts";

/** A checked stadium, with its traits applied and its defaults filled in. The y axis points down. */
export interface Stadium {
  readonly name: string;
  /** Half the width that the camera shows. Every width and height here is measured from the centre. */
  readonly width: number;
  readonly height: number;
  readonly spawnDistance: number;
  readonly kickOffReset: "partial" | "full";
  readonly bg: Background;
  readonly vertexes: readonly Vertex[];
  readonly segments: readonly Segment[];
  readonly planes: readonly Plane[];
  readonly goals: readonly Goal[];
  /** The ball comes first. */
  readonly discs: readonly DiscProperties[];
  readonly joints: readonly Joint[];
  readonly redSpawnPoints: readonly Point[];
  readonly blueSpawnPoints: readonly Point[];
  readonly playerPhysics: PlayerPhysics;
  readonly client: ClientSettings;
}

/** What only the game's client uses. */
export interface ClientSettings {
  readonly maxViewWidth: number;
  readonly cameraFollow: "ball" | "player";
  readonly canBeStored: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Circle extends Point {
  readonly radius: number;
}

/** 0xRRGGBB, or `TRANSPARENT`. */
export type Color = number;
export const TRANSPARENT = -1;

export interface Background {
  readonly type: "grass" | "hockey" | "none";
  readonly width: number;
  readonly height: number;
  readonly kickOffRadius: number;
  readonly cornerRadius: number;
  /** How far a hockey rink's goal line lies from its end. */
  readonly goalLine: number;
  readonly color: Color;
}

export interface Surface extends Masks {
  readonly bCoef: number;
}

export interface Vertex extends Point, Surface {}

export interface Segment extends Surface {
  readonly from: Point;
  readonly to: Point;
  /** Null when straight. */
  readonly arc: Arc | null;
  /** If not 0, the wall pushes one way only and is this thick. */
  readonly bias: number;
  readonly vis: boolean;
  readonly color: Color;
}

/** Runs clockwise on the screen, from the segment's `from` to its `to`. */
export interface Arc {
  readonly center: Point;
  readonly radius: number;
  /** The cotangent of half its angle: 0 or less for half a circle or more. */
  readonly curveF: number;
}

export interface Plane extends Surface {
  /** Of length 1, towards the open side. */
  readonly normal: Point;
  readonly dist: number;
}

export interface Goal {
  readonly p0: Point;
  readonly p1: Point;
  /** The side that defends it. */
  readonly team: Side;
}

/** Named as in the host's `getDiscProperties`. Speeds are in units a tick. */
export interface DiscProperties extends Circle, Masks {
  readonly xspeed: number;
  readonly yspeed: number;
  readonly xgravity: number;
  readonly ygravity: number;
  readonly bCoeff: number;
  readonly invMass: number;
  readonly damping: number;
  readonly color: Color;
}

export interface Joint {
  readonly d0: number;
  readonly d1: number;
  readonly minLength: number;
  readonly maxLength: number;
  readonly strength: number | "rigid";
  readonly color: Color;
}

export interface PlayerPhysics {
  readonly radius: number;
  readonly bCoef: number;
  readonly invMass: number;
  readonly damping: number;
  readonly gravity: Point;
  readonly cGroup: number;
  readonly acceleration: number;
  readonly kickingAcceleration: number;
  readonly kickingDamping: number;
  readonly kickStrength: number;
  readonly kickback: number;
}

export const GRASS_COLOR = 0x718c5a;

export const DEFAULT_SURFACE: Surface = { bCoef: 1, cMask: CollisionFlags.all, cGroup: CollisionFlags.wall };

export const DEFAULT_DISC: DiscProperties = {
  x: 0,
  y: 0,
  xspeed: 0,
  yspeed: 0,
  xgravity: 0,
  ygravity: 0,
  radius: 10,
  bCoeff: 0.5,
  invMass: 1,
  damping: 0.99,
  color: 0xffffff,
  cMask: CollisionFlags.all,
  cGroup: CollisionFlags.all,
};

export const DEFAULT_BALL: DiscProperties = {
  ...DEFAULT_DISC,
  cGroup: CollisionFlags.ball | CollisionFlags.kick | CollisionFlags.score,
};

export const DEFAULT_PLAYER_PHYSICS: PlayerPhysics = {
  radius: 15,
  bCoef: 0.5,
  invMass: 0.5,
  damping: 0.96,
  gravity: { x: 0, y: 0 },
  cGroup: 0,
  acceleration: 0.1,
  kickingAcceleration: 0.07,
  kickingDamping: 0.96,
  kickStrength: 5,
  kickback: 0,
};

/** Not `Math.hypot`, which rounds differently from the host and from one JavaScript engine to the next. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const isSamePoint = (a: Point, b: Point): boolean => Object.is(a.x, b.x) && Object.is(a.y, b.y);

const SMALLEST_EXTENT = 100;

/** Half the stadium's size. Some files give none, and their walls must tell. */
export function extentOf({ width, height, bg, vertexes }: Stadium): Point {
  const half = (given: number, axis: keyof Point): number =>
    given > 0 ? given : Math.max(SMALLEST_EXTENT, ...vertexes.map((vertex) => Math.abs(vertex[axis])));
  return { x: half(Math.max(width, bg.width), "x"), y: half(Math.max(height, bg.height), "y") };
}
