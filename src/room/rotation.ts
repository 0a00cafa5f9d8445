import { showMessage } from "../chat/show-message.ts";
import { BLUE, opponentOf, RED, type Side, SPECTATORS, sideName } from "../engine/team.ts";
import type { statsTeams } from "../match/stats-teams.ts";
import type { Player } from "./player.ts";
import type { Room } from "./room.ts";

/** Winners stay and losers queue, until the winners reach the streak cap. */
export class Rotation {
  readonly #room: Room;
  /** The identities of the last winners. */
  #holders: string[] = [];
  #wins = 0;

  constructor(room: Room) {
    this.#room = room;
  }

  /**
   * After a draw both sides queue, the longer-standing one last. Seats change hands on the victory screen,
   * so a side is those who played for it, wherever they sit now; whoever has only just sat down stays.
   */
  turn(winner: Side | null, tally: statsTeams): void {
    const { lineUp, players, settings } = this.#room;
    const seated = players.getPlayersByID(lineUp.seated);
    const teamOf = (side: Side | null): Player[] =>
      side ? seated.filter((it) => tally.sidePlayedBy(it) === side) : [];
    const hasQueue = this.#hasQueue();
    const longerStanding = winner ?? (teamOf(BLUE).some((it) => this.#holds(it)) ? BLUE : RED);
    const winners = teamOf(winner);
    const sameTeam = winners.filter((it) => this.#holds(it)).length * 2 > winners.length;
    this.#wins = sameTeam ? this.#wins + 1 : 1;
    this.#holders = winners.map(({ identity }) => identity);

    const capped = winner && hasQueue && settings.streakCap > 0 && this.#wins >= settings.streakCap;
    if (capped) {
      const wins = this.#wins;
      showMessage(this.#room, (m) => m.teams.streakCapped(m.sides[sideName(winner)], wins), { tone: "good" });
      this.#holders = [];
    }
    if (winner || hasQueue) this.#queue(teamOf(opponentOf(longerStanding)));
    if (capped || (!winner && hasQueue)) this.#queue(teamOf(longerStanding));
  }

  /** With others waiting, the winners have earned their places together, and no wish may split them. */
  protects(player: Player): boolean {
    return this.#holds(player) && this.#hasQueue();
  }

  #holds({ identity }: Player): boolean {
    return this.#holders.includes(identity);
  }

  #hasQueue(): boolean {
    return this.#room.lineUp.waiting(this.#room.isAway).length > 0;
  }

  #queue(team: readonly Player[]): void {
    for (const { id } of team) this.#room.lineUp.movePlayer(id, SPECTATORS);
  }
}
