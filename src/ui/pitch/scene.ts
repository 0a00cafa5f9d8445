import type { DiscProperties, Point, Stadium } from "../../engine/stadium/stadium.ts";
import type { TeamColors } from "../../replay/snapshot.ts";

/** All that one frame shows, whichever game it comes from. */
export interface Scene {
  stadium: Stadium;
  /** The stadium's own, in its order. */
  discs: readonly (DiscProperties & Remembered)[];
  figures: readonly Figure[];
  cone?: Cone | null;
}

interface Remembered {
  /** Out of sight, and drawn faintly where it is thought to be. */
  isGuess?: boolean;
}

export interface Figure extends Point, Remembered {
  radius: number;
  kit: TeamColors;
  /** Written on the disc. */
  mark?: string;
  /** Written under it. */
  name: string;
  isKicking?: boolean;
  isYou?: boolean;
}

export interface Cone extends Point {
  heading: number;
  angle: number;
}

export const cssColor = (color: number): string => `#${(color & 0xffffff).toString(16).padStart(6, "0")}`;
