import type { Goal } from "../stadium/stadium.ts";
import type { Disc } from "./disc.ts";

export class GoalLine {
  readonly goal: Goal;
  #x = NaN;
  #y = NaN;
  #alongX = NaN;
  #alongY = NaN;

  constructor(goal: Goal) {
    this.goal = goal;
    this.#x = goal.p0.x;
    this.#y = goal.p0.y;
    this.#alongX = goal.p1.x - goal.p0.x;
    this.#alongY = goal.p1.y - goal.p0.y;
  }

  /** Whether the disc's centre passed between the goal's two points in the last tick, either way. */
  isCrossedBy(disc: Disc): boolean {
    const isBeyond = (disc.x - this.#x) * this.#alongY > (disc.y - this.#y) * this.#alongX;
    const wasBeyond = (disc.previousX - this.#x) * this.#alongY > (disc.previousY - this.#y) * this.#alongX;
    return isBeyond !== wasBeyond && passedBetween(disc, this.goal);
  }
}

function passedBetween({ x, y, previousX, previousY }: Disc, { p0, p1 }: Goal): boolean {
  const backX = previousX - x;
  const backY = previousY - y;
  return (p0.x - x) * backY > (p0.y - y) * backX !== (p1.x - x) * backY > (p1.y - y) * backX;
}
