import { showMessage } from "../chat/show-message.ts";
import { opponentOf, RED, type Side, SPECTATORS, sideName } from "../engine/team.ts";
import type { Room } from "./room.ts";

/** Winners stay and losers queue, until the winners reach the streak cap. */
export class Rotation {
  readonly #room: Room;
  #holders: number[] = [];
  #wins = 0;

  constructor(room: Room) {
    this.#room = room;
  }

  /** After a draw both sides queue, the longer-standing one last. */
  turn(winner: Side | null): void {
    const { lineUp, settings } = this.#room;
    const hasQueue = this.#hasQueue();
    const longerStanding = winner ?? (lineUp.teamOf(this.#holders[0]) || RED);
    const winners = winner ? lineUp.playersOf(winner) : [];
    const sameTeam = winners.filter((id) => this.#holders.includes(id)).length * 2 > winners.length;
    this.#wins = sameTeam ? this.#wins + 1 : 1;
    this.#holders = winners;

    const capped = winner && hasQueue && settings.streakCap > 0 && this.#wins >= settings.streakCap;
    if (capped) {
      const wins = this.#wins;
      showMessage(this.#room, (m) => m.teams.streakCapped(m.sides[sideName(winner)], wins), { tone: "good" });
      this.#holders = [];
    }
    if (winner || hasQueue) this.#queue(opponentOf(longerStanding));
    if (capped || (!winner && hasQueue)) this.#queue(longerStanding);
  }

  /** With others waiting, the winners have earned their places together, and no wish may split them. */
  protects(id: number): boolean {
    return this.#holders.includes(id) && this.#hasQueue();
  }

  #hasQueue(): boolean {
    return this.#room.lineUp.waiting(this.#room.isAway).length > 0;
  }

  #queue(side: Side): void {
    for (const id of this.#room.lineUp.playersOf(side)) this.#room.lineUp.movePlayer(id, SPECTATORS);
  }
}
