import { BLUE, opponentOf, RED, type Side, SPECTATORS } from "../../engine/team.ts";
import type { statsTeams } from "../match/stats-teams.ts";
import { messages, sideText } from "../messages.ts";
import type { Parts } from "../parts.ts";
import type { Player } from "../player.ts";

type RotationParts = Pick<Parts, "lineUp" | "seated" | "settings" | "say">;

/** Winners stay and losers queue, until the winners reach the streak cap. */
export class Rotation {
  /** How many matches in a row the last winners have won. */
  streak = 0;
  readonly #parts: RotationParts;
  /** The identities of the last winners. */
  #holders: string[] = [];
  /** The side that has the better claim to stay, until the turn is made. */
  #result: { winner: Side | null; longerStanding: Side; tally: statsTeams } | null = null;

  constructor(parts: RotationParts) {
    this.#parts = parts;
  }

  noteResult(winner: Side | null, tally: statsTeams): void {
    const longerStanding = winner ?? (this.#teamOf(BLUE, tally).some((it) => this.holds(it)) ? BLUE : RED);
    const winners = winner ? this.#teamOf(winner, tally) : [];
    const isSameTeam = winners.filter((it) => this.holds(it)).length * 2 > winners.length;
    this.streak = isSameTeam ? this.streak + 1 : Number(winner !== null);
    this.#holders = winners.map(({ identity }) => identity);
    this.#result = { winner, longerStanding, tally };
  }

  /** After a draw both sides queue, the longer-standing one last. Returns whether there was a result to act on. */
  turn(hasQueue: boolean): boolean {
    const result = this.#result;
    this.#result = null;
    if (!result || !hasQueue) return result !== null;
    const { winner, longerStanding, tally } = result;
    const { lineUp, settings, say } = this.#parts;
    const isCapped = winner !== null && settings.streakCap > 0 && this.streak >= settings.streakCap;
    if (isCapped) {
      say(messages.streakCapped({ side: sideText(winner), wins: this.streak }), { tone: "good" });
      this.#holders = [];
    }
    const sides = isCapped || !winner ? [opponentOf(longerStanding), longerStanding] : [opponentOf(winner)];
    for (const { id } of sides.flatMap((side) => this.#teamOf(side, tally))) lineUp.movePlayer(id, SPECTATORS);
    return true;
  }

  holds({ identity }: Player): boolean {
    return this.#holders.includes(identity);
  }

  /** Seats change hands on the victory screen, so a side is those who played for it, wherever they sit now. */
  #teamOf(side: Side, tally: statsTeams): Player[] {
    return this.#parts.seated().filter((player) => tally.sidePlayedBy(player) === side);
  }
}
