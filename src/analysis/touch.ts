import type { Point } from "../engine/stadium/stadium.ts";
import type { Side } from "../engine/team.ts";
import type { HostDisc } from "../room/host-api.ts";

export interface Seat {
  readonly playerId: number;
  readonly side: Side;
}

/** One player's spell on the ball, until someone else has it. */
export interface Touch extends Seat {
  /** The ball as it came to him, each time that he played it afresh. */
  readonly approaches: HostDisc[];
  /** The tick of the latest approach. */
  playedAt: number;
  /** Whether that was a kick. */
  kicked: boolean;
  /** Where he last met the ball. */
  place: Point;
}
