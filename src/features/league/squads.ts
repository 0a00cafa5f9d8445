import { type BySide, SIDES, type Side, SPECTATORS, sideName, type Team } from "../../engine/team.ts";
import type { Match, Play, Player, PluginRoom, Refusal } from "../../room/plugin.ts";
import type { Club } from "../../storage/league.ts";
import { clubWith } from "./books.ts";
import { messages } from "./messages.ts";

/** The two clubs' players in one match: who may play, and who is on the pitch. A side is the match's, not a colour. */
export class Squads {
  clubs: BySide<Club>;
  readonly #room: PluginRoom;
  readonly #match: Match;

  constructor(room: PluginRoom, match: Match, clubs: BySide<Club>) {
    this.#room = room;
    this.#match = match;
    this.clubs = clubs;
  }

  get size(): number {
    return this.#room.lineUp.max_players;
  }

  nameOf(side: Side): string {
    return this.clubs[sideName(side)].name;
  }

  /** Whoever has played in this match stays with that club to its end. */
  sideOf(player: Player): Side | null {
    const isIn = (side: Side): boolean => clubWith([this.clubs[sideName(side)]], player.auth) !== undefined;
    return this.#match.tally.sidePlayedBy(player) ?? SIDES.find(isIn) ?? null;
  }

  onPitch(side: Side): Player[] {
    return this.#room.playersOn(this.#match.sideOf(side));
  }

  /** In the order that they came into the room. */
  bench(side: Side): Player[] {
    const { players, lineUp } = this.#room;
    return players.list.filter((player) => !lineUp.teamOf(player.id) && this.sideOf(player) === side);
  }

  freeSeats(side: Side): number {
    return this.#room.lineUp.freeSeats(this.#match.sideOf(side));
  }

  whyNot(player: Player, team: Team): Refusal {
    if (team === SPECTATORS) return null;
    const side = this.#match.sideOf(team);
    const club = this.nameOf(side);
    if (this.sideOf(player) !== side) return messages.notInClub({ name: player.label, club });
    return this.freeSeats(side) === 0 ? messages.tooMany({ club, size: this.size }) : null;
  }

  seat(player: Player, side: Side | null): void {
    if (side) this.#room.setAway(player, false);
    this.#room.lineUp.movePlayer(player.id, side ? this.#match.sideOf(side) : SPECTATORS);
    this.#room.refresh();
  }

  /** Clears the pitch, and seats each club: first those with these auths, and last those who are away. */
  lineUp(firstChoice: readonly string[]): void {
    const { lineUp } = this.#room;
    for (const id of lineUp.seated.reverse()) lineUp.queueFirst(id);
    const turn = ({ identity, afk }: Player): number => (firstChoice.includes(identity) ? 0 : afk ? 2 : 1);
    for (const side of SIDES) {
      const starters = this.bench(side).sort((a, b) => turn(a) - turn(b));
      for (const player of starters.slice(0, this.size)) this.seat(player, side);
    }
    this.#room.refresh();
  }

  /** Puts everyone on the pitch at his club's end, or off it if he has left the club. */
  takeEnds(): void {
    const { seated, lineUp } = this.#room;
    for (const player of seated()) {
      const side = this.sideOf(player);
      const team = side && this.#match.sideOf(side);
      if (team !== lineUp.teamOf(player.id)) this.seat(player, side);
    }
  }

  /** With no clubs, the teams wear their plain colours again. */
  dress(clubs: BySide<Club> | null = this.clubs): void {
    for (const side of SIDES) {
      this.#room.emit("dress", { team: this.#match.sideOf(side), kit: clubs?.[sideName(side)].kit ?? null });
    }
  }
}

/** The host puts a newcomer by his own goal. He starts where the last man went off, or a change would be a way back. */
export function keepSpots({ host }: PluginRoom): Play {
  type Spot = { team: Team; x: number; y: number };
  let taken = new Map<number, Spot>();
  const vacated: Spot[] = [];

  function follow(): void {
    const now = new Map<number, Spot>();
    for (const { id, team, position } of host.getPlayerList()) if (position) now.set(id, { team, ...position });
    for (const [id, spot] of taken) if (!now.has(id)) vacated.push(spot);
    for (const [id, { team }] of now) {
      const place = taken.has(id) ? -1 : vacated.findIndex((spot) => spot.team === team);
      if (place === -1) continue;
      const [spot] = vacated.splice(place, 1);
      host.setPlayerDiscProperties(id, { x: spot.x, y: spot.y });
      now.set(id, spot);
    }
    taken = now;
  }

  return { afterTicks: follow, seatsChanged: follow, positionsReset: () => void vacated.splice(0) };
}
