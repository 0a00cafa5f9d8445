import type { Goal, Point, Stadium } from "../../engine/stadium/stadium.ts";
import { RED, type Side } from "../../engine/team.ts";
import { distance } from "./contact.ts";

/** Of the things given, the one nearest a goal that this side defends. With no goal known, red defends the left. */
export function nearestGoalOf<T extends Point>(side: Side, stadium: Stadium | null, things: T[]): T | undefined {
  const goals = stadium?.goals.filter(({ team }) => team === side) ?? [];
  const distances = things.map((thing) => {
    if (goals.length === 0) return side === RED ? thing.x : -thing.x;
    return Math.min(...goals.map((goal) => distanceToLine(thing, goal)));
  });
  return things[distances.indexOf(Math.min(...distances))];
}

function distanceToLine(point: Point, { p0, p1 }: Goal): number {
  const [x, y] = [p1.x - p0.x, p1.y - p0.y];
  const along = ((point.x - p0.x) * x + (point.y - p0.y) * y) / (x * x + y * y);
  const share = Math.min(Math.max(along || 0, 0), 1);
  return distance(point, { x: p0.x + x * share, y: p0.y + y * share });
}
