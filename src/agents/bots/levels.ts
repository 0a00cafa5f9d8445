import { DEGREE } from "../../engine/vector.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export function requireLevel(level: Level): void {
  if (!LEVELS.includes(level)) throw new RangeError(`A level is easy, normal or hard, not ${level}`);
}

export interface Skill {
  /** The ticks from one decision to the next. */
  readonly reaction: number;
  /** The ticks for which he keeps his course after someone else's kick. */
  readonly surprise: number;
  /** The shares of a player's acceleration, and of his kick, that he uses. */
  readonly pace: number;
  readonly strength: number;
  /** The most that a kick strays from his aim. */
  readonly wobble: number;
  /** He gets between ball and goal when the ball is not his, where another would just run after it. */
  readonly defends: boolean;
  /** He tries his kicks on the engine before he picks one. */
  readonly looksAhead: boolean;
}

export const SKILLS: Record<Level, Skill> = {
  easy: {
    reaction: 30,
    surprise: 30,
    pace: 0.35,
    strength: 0.5,
    wobble: 20 * DEGREE,
    defends: false,
    looksAhead: false,
  },
  normal: { reaction: 6, surprise: 18, pace: 0.95, strength: 1, wobble: 6 * DEGREE, defends: true, looksAhead: false },
  hard: { reaction: 3, surprise: 0, pace: 1, strength: 1, wobble: 0, defends: true, looksAhead: true },
};
