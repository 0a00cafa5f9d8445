import type { DiscProperties, Point } from "../engine/stadium/stadium.ts";
import type { Side } from "../engine/team.ts";
import { type Goals, TICKS_TO_REST } from "./goals.ts";
import type { Seat } from "./pitch-view.ts";

/** One player's time on the ball, until someone else has it. */
export interface Spell extends Seat {
  /** The ball as it came to him, each time that he played it afresh. */
  readonly approaches: DiscProperties[];
  /** The tick of the latest approach. */
  playedAt: number;
  /** Whether that was a kick. */
  kicked: boolean;
  /** Whether play was stopped after the spell before this one. */
  followsStop: boolean;
  /** Where he last met the ball. */
  place: Point;
}

interface Finish {
  /** The spell that sent the ball in: an attacker's, or a defender's for an own goal. */
  finish: Spell | undefined;
  assist: Spell | undefined;
}

/** A defender's touch changes nothing if the ball was going in anyway. Spells come newest first. */
export function finishAmong(spells: readonly Spell[], scoringSide: Side, goals: Goals): Finish {
  const place = spells.findIndex(
    ({ side, approaches }) =>
      side === scoringSide || approaches.some((ball) => !goals.isGoingIn(ball, scoringSide, TICKS_TO_REST)),
  );
  if (place < 0) return { finish: undefined, assist: undefined };
  const [finish, previous] = spells.slice(place);
  const isAssisted = finish.side === scoringSide && previous?.side === scoringSide && !finish.followsStop;
  return { finish, assist: isAssisted ? previous : undefined };
}
