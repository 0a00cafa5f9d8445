import type { Side } from "../engine/team.ts";
import { type Goals, TICKS_TO_REST } from "./goals.ts";
import type { Touch } from "./touch.ts";

export interface Finish {
  /** The touch that sent the ball in: an attacker's, or a defender's for an own goal. */
  finish: Touch | undefined;
  assist: Touch | undefined;
}

/** A defender's touch changes nothing if the ball was going in anyway. Touches come newest first. */
export function finishAmong(touches: readonly Touch[], scoringSide: Side, goals: Goals): Finish {
  const place = touches.findIndex(
    ({ side, approaches }) =>
      side === scoringSide || approaches.some((ball) => !goals.isGoingIn(ball, scoringSide, TICKS_TO_REST)),
  );
  if (place < 0) return { finish: undefined, assist: undefined };
  const [finish, previous] = touches.slice(place);
  const isAssisted = finish.side === scoringSide && previous?.side === scoringSide;
  return { finish, assist: isAssisted ? previous : undefined };
}
