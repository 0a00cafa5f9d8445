import { opponentOf, SIDES, type Side } from "../../engine/team.ts";
import { Countdown } from "../countdown.ts";
import { GRACE_SECONDS } from "../match/attendance.ts";
import type { LiveMatch } from "../match/live-match.ts";
import { messages } from "../messages.ts";
import type { Parts } from "../parts.ts";
import type { Player } from "../player.ts";
import type { Queue } from "./queue.ts";

/** Time enough for whoever stepped off to be back, so that he cannot have others moved at will. */
const SECONDS_UNEVEN = GRACE_SECONDS - 1;

export type SeatRefusal = "sideFull" | "wouldBeUneven" | "ratedMatch" | "tooLateToChange" | "pickOpen" | "resting";

export interface SeatLimits {
  /** The most a side that the stadium was chosen for. */
  perSide: number;
  oddPlayer: "bot" | "waits" | "plays";
}

type SubstitutionParts = Pick<Parts, "lineUp" | "playersOn" | "clock" | "say" | "refresh">;

/** The seats during one match: who comes on, and how the sides are kept even. */
export class Substitutions {
  readonly limits: SeatLimits;
  readonly #parts: SubstitutionParts;
  readonly #queue: Queue;
  readonly #match: LiveMatch;
  readonly #uneven: Countdown;
  readonly #hasChangedSides = new Set<string>();
  /** Above the room's own only while an arrangement by staff lasts. */
  #gapByHand: number;

  constructor(parts: SubstitutionParts, queue: Queue, match: LiveMatch, limits: SeatLimits) {
    this.#parts = parts;
    this.#queue = queue;
    this.#match = match;
    this.limits = limits;
    this.#uneven = new Countdown(parts.clock, SECONDS_UNEVEN, parts.refresh);
    this.#gapByHand = parts.lineUp.gap;
  }

  /** The side that bots should join. An empty side gets none: it is about to forfeit. */
  get shortSide(): Side | null {
    const { lineUp } = this.#parts;
    const isShort = lineUp.gap > 0 && lineUp.sizeOf(lineUp.smallerSide) > 0;
    return isShort && this.limits.oddPlayer === "bot" && !this.#match.isRated ? lineUp.smallerSide : null;
  }

  fill(): void {
    const { lineUp } = this.#parts;
    const cameOn: Player[] = [];
    for (let seat = this.#nextSeat(); seat; seat = this.#nextSeat()) {
      lineUp.movePlayer(seat.player.id, seat.side);
      cameOn.push(seat.player);
    }
    const last = cameOn.at(-1);
    if (last && this.#isUneven() && lineUp.teamOf(last.id) !== lineUp.smallerSide) lineUp.queueFirst(last.id);
    this.#gapByHand = Math.min(this.#gapByHand, lineUp.gap);
  }

  evenUp(): void {
    const { lineUp } = this.#parts;
    while (this.#uneven.isOver && this.#isUneven() && lineUp.sizeOf(lineUp.smallerSide) > 0) this.#moveOne();
    this.#uneven.runWhile(this.#isUneven());
  }

  keepGapByHand(): void {
    this.#gapByHand = this.#parts.lineUp.gap;
  }

  /** A player's own move, at most one across in a match. Returns why not, if he may not make it. */
  request(player: Player, side: Side): SeatRefusal | null {
    const { lineUp } = this.#parts;
    const isAcross = lineUp.teamOf(player.id) === opponentOf(side);
    const lead = lineUp.sizeOf(side) + 1 - (lineUp.sizeOf(opponentOf(side)) - Number(isAcross));
    if (!this.#mayPlayFor(player, side)) return this.#match.isRated ? "ratedMatch" : "tooLateToChange";
    if (isAcross && this.#hasChangedSides.has(player.identity)) return "tooLateToChange";
    if (!this.#match.isRated && lead > this.#allowedGap) return "wouldBeUneven";
    if (lineUp.sizeOf(side) >= this.limits.perSide) return "sideFull";
    if (isAcross) this.#hasChangedSides.add(player.identity);
    lineUp.movePlayer(player.id, side);
    return null;
  }

  get #allowedGap(): number {
    return this.limits.oddPlayer === "waits" ? 0 : 1;
  }

  #isUneven(): boolean {
    return !this.#match.isRated && this.#parts.lineUp.gap > Math.max(this.#allowedGap, this.#gapByHand);
  }

  /** Changing sides must not change his result, so he may do it only while he has none to gain or lose. */
  #mayPlayFor(player: Player, side: Side): boolean {
    const { attendance, isRated, isWorthKeeping } = this.#match;
    if (isRated) return attendance.sideOf(player) !== opponentOf(side);
    return !isWorthKeeping || attendance.stakeOf(player) !== opponentOf(side);
  }

  /** The first in the queue for whom there is a seat: on his former side if he can, else on the smaller. */
  #nextSeat(): { player: Player; side: Side } | null {
    const { lineUp } = this.#parts;
    const open = SIDES.filter(
      (side) =>
        lineUp.sizeOf(side) < this.limits.perSide &&
        (this.#match.isRated || lineUp.sizeOf(side) <= lineUp.sizeOf(opponentOf(side))),
    );
    for (const player of this.#queue.waiting) {
      const first = this.#match.attendance.sideOf(player) ?? lineUp.smallerSide;
      const side = [first, opponentOf(first)].find((it) => open.includes(it) && this.#mayPlayFor(player, it));
      if (side) return { player, side };
    }
    return null;
  }

  /** Takes the newest of those who have least at stake. One too many waits; of two too many, one changes sides. */
  #moveOne(): void {
    const { lineUp, playersOn, say } = this.#parts;
    const { attendance } = this.#match;
    const stakeOf = (player: Player): number => {
      if (attendance.stakeOf(player) === null) return 0;
      return attendance.isStarter(player) ? 2 : 1;
    };
    const larger = playersOn(opponentOf(lineUp.smallerSide));
    const [player] = larger.reverse().sort((a, b) => stakeOf(a) - stakeOf(b));
    if (lineUp.gap === 1) {
      attendance.excuse(player);
      lineUp.queueFirst(player.id);
      say(messages.oddPlayerWaits(), { to: player });
    } else {
      attendance.denyResult(player);
      lineUp.movePlayer(player.id, lineUp.smallerSide);
      say(messages.movedAcross({ name: player.label }));
    }
  }
}
