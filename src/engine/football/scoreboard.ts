import { RED, type Side } from "../team.ts";

export const TICKS_PER_SECOND = 60;
export const CELEBRATION_TICKS = 150;
export const VICTORY_TICKS = 300;
/** The countdown after a pause is lifted. It stands one higher while the pause lasts. */
export const RESUME_TICKS = 119;

export type Phase = "kickoff" | "play" | "celebration" | "victory" | "over";

export interface Scores {
  red: number;
  blue: number;
  /** Seconds, as is `timeLimit`. */
  time: number;
  scoreLimit: number;
  timeLimit: number;
}

/** How far a game has got. */
export type Progress = Readonly<
  Pick<Scoreboard, "phase" | "ticksLeft" | "frozenTicks" | "kickoff" | "red" | "blue" | "time">
>;

/** The state of a game that is not on the pitch. */
export class Scoreboard {
  phase: Phase = "kickoff";
  /** Until a celebration or a victory ends. */
  ticksLeft = 0;
  /** Until play goes on after a pause. */
  frozenTicks = 0;
  kickoff: Side = RED;
  red = 0;
  blue = 0;
  time = 0;
  scoreLimit = 0;
  timeLimit = 0;

  get scores(): Scores {
    const { red, blue, time, scoreLimit, timeLimit } = this;
    return { red, blue, time, scoreLimit, timeLimit };
  }

  /** A level game goes into overtime, however long. */
  get isDecidedOnTime(): boolean {
    return this.timeLimit > 0 && this.time >= this.timeLimit && this.red !== this.blue;
  }

  get isDecided(): boolean {
    return (this.scoreLimit > 0 && Math.max(this.red, this.blue) >= this.scoreLimit) || this.isDecidedOnTime;
  }

  concede(side: Side): void {
    if (side === RED) this.blue++;
    else this.red++;
    this.kickoff = side;
    this.phase = "celebration";
    this.ticksLeft = CELEBRATION_TICKS;
  }

  resume(source: Progress): void {
    this.phase = source.phase;
    this.ticksLeft = source.ticksLeft;
    this.frozenTicks = source.frozenTicks;
    this.kickoff = source.kickoff;
    this.red = source.red;
    this.blue = source.blue;
    this.time = source.time;
  }

  copyFrom(source: Scoreboard): void {
    this.resume(source);
    this.scoreLimit = source.scoreLimit;
    this.timeLimit = source.timeLimit;
  }
}
