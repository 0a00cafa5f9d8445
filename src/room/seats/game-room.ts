import { BLUE, opponentOf, RED, type Side, SPECTATORS, type Team } from "../../engine/team.ts";
import type { HostRoom } from "../host-api.ts";

export type IsAway = (id: number) => boolean;

const nobodyIsAway: IsAway = () => false;

/** The line-up that should be. Each list runs from the longest there to the newest, so `spect` is the queue. */
export class GameRoom {
  readonly #teams: [number[], number[], number[]] = [[], [], []];
  /** Seats a side. */
  max_players: number;

  constructor(max_players: number) {
    this.max_players = max_players;
  }

  get spect(): number[] {
    return this.playersOf(SPECTATORS);
  }

  get red(): number[] {
    return this.playersOf(RED);
  }

  get blue(): number[] {
    return this.playersOf(BLUE);
  }

  get seated(): number[] {
    return [...this.red, ...this.blue];
  }

  /** How many more players the larger side has. */
  get gap(): number {
    return Math.abs(this.sizeOf(RED) - this.sizeOf(BLUE));
  }

  /** Red, when they are level. */
  get smallerSide(): Side {
    return this.sizeOf(RED) <= this.sizeOf(BLUE) ? RED : BLUE;
  }

  playersOf(team: Team): number[] {
    return [...this.#teams[team]];
  }

  sizeOf(team: Team): number {
    return this.#teams[team].length;
  }

  teamOf(id: number): Team | null {
    const team = this.#teams.findIndex((ids) => ids.includes(id));
    return team === -1 ? null : (team as Team);
  }

  freeSeats(side: Side): number {
    return Math.max(0, this.max_players - this.sizeOf(side));
  }

  waiting(isAway: IsAway): number[] {
    return this.spect.filter((id) => !isAway(id));
  }

  isGameMax(): boolean {
    return this.sizeOf(RED) === this.max_players && this.sizeOf(BLUE) === this.max_players;
  }

  addPlayer(id: number): void {
    if (this.teamOf(id) !== null) throw new RangeError(`Player ${id} is in the room already: use movePlayer.`);
    this.movePlayer(id, this.freeSeats(this.smallerSide) > 0 ? this.smallerSide : SPECTATORS);
  }

  deletePlayer(id: number): void {
    const team = this.teamOf(id);
    if (team !== null) this.#teams[team].splice(this.#teams[team].indexOf(id), 1);
  }

  movePlayer(id: number, team: Team): void {
    if (team !== SPECTATORS && team !== RED && team !== BLUE) {
      throw new RangeError(`A team is 0 (spectators), 1 (red) or 2 (blue), not ${team}.`);
    }
    this.deletePlayer(id);
    this.#teams[team].push(id);
  }

  /** Makes him the next to play. */
  queueFirst(id: number): void {
    this.deletePlayer(id);
    this.#teams[SPECTATORS].unshift(id);
  }

  /** Gives one player's very place, on a side or in the queue, to a newcomer. */
  replacePlayer(id: number, newcomer: number): void {
    const team = this.teamOf(id);
    if (team !== null) this.#teams[team][this.#teams[team].indexOf(id)] = newcomer;
  }

  /** Fills the free seats from the queue, then evens the sides. Returns those who were moved across. */
  movePlayerIfNeeded(isAway: IsAway = nobodyIsAway, allowedGap = 1): number[] {
    for (const id of this.waiting(isAway)) {
      if (this.freeSeats(this.smallerSide) > 0) this.movePlayer(id, this.smallerSide);
    }
    const movedAcross: number[] = [];
    while (this.gap > Math.max(1, allowedGap)) {
      const [newest] = this.playersOf(opponentOf(this.smallerSide)).slice(-1);
      this.movePlayer(newest, this.smallerSide);
      movedAcross.push(newest);
    }
    return movedAcross;
  }

  /** Sends the newest players of a side that is over the limit to the front of the queue. */
  trimSides(): void {
    const surplus = [RED, BLUE].flatMap((side) => this.#teams[side].splice(this.max_players));
    this.#teams[SPECTATORS].unshift(...surplus);
  }
}

/** Moves a player on the host. The move lands in a later microtask. */
export function setTeam(host: Pick<HostRoom, "setPlayerTeam">, id: number, team: Team): void {
  host.setPlayerTeam(id, team);
}
