import type { Stadium } from "../stadium/stadium.ts";
import { BLUE, RED, type Side, SPECTATORS, type Team } from "../team.ts";
import { Controls } from "./controls.ts";
import { Disc } from "./disc.ts";
import type { Footballer } from "./footballer.ts";
import { entrySpot, kickOffSpot, playerDiscAt } from "./spawn.ts";
import type { World } from "./world.ts";

/** A game's seats. They keep their numbers while others come and go. */
export class Squad {
  /** In the room's order, which is the order in which they kick and line up. */
  readonly players: Footballer[] = [];
  readonly #seats: Controls[] = [];
  readonly #stadium: Stadium;
  readonly #world: World;
  readonly #kickOffDiscs: Record<Side, Disc[]> = { [RED]: [], [BLUE]: [] };
  /** The `cMask` that every player is known to have, or 0. */
  #mask = 0;

  constructor(stadium: Stadium, world: World) {
    this.#stadium = stadium;
    this.#world = world;
  }

  controlsAt(seat: number): Controls {
    const controls = this.#seats[seat];
    if (!controls) throw new RangeError(`There is no seat ${seat}`);
    return controls;
  }

  playerAt(seat: number): Footballer | undefined {
    return this.players.find((player) => player.seat === seat);
  }

  join(team: Team, controls: Controls): number {
    if (team !== SPECTATORS && team !== RED && team !== BLUE) throw new RangeError(`A team is 0, 1 or 2, not ${team}`);
    const seat = this.#seats.push(controls) - 1;
    if (team === SPECTATORS) return seat;
    const disc = this.#world.add(playerDiscAt(entrySpot(this.#stadium, team), this.#stadium, team));
    controls.release();
    this.forgetMask();
    this.players.push({ seat, side: team, disc, controls });
    return seat;
  }

  leave(seat: number): void {
    const player = this.playerAt(seat);
    if (!player) return;
    this.players.splice(this.players.indexOf(player), 1);
    this.#world.remove(player.disc);
  }

  reorder(seats: readonly number[]): void {
    this.players.sort((a, b) => seats.indexOf(a.seat) - seats.indexOf(b.seat));
  }

  collideWith(cMask: number): void {
    if (cMask === this.#mask) return;
    const changes = { cMask };
    for (const { disc } of this.players) this.#world.change(disc, changes);
    this.#mask = cMask;
  }

  forgetMask(): void {
    this.#mask = 0;
  }

  lineUp(): void {
    this.forgetMask();
    let reds = 0;
    let blues = 0;
    for (const { side, disc, controls } of this.players) {
      this.#world.set(disc, this.#kickOffDisc(side, side === RED ? reds++ : blues++));
      controls.release();
    }
  }

  /** The worlds must already be alike. */
  copyFrom(source: Squad): void {
    this.#mask = source.#mask;
    this.#seats.length = source.#seats.length;
    for (let seat = 0; seat < this.#seats.length; seat++) {
      this.#seats[seat] ??= new Controls();
      this.#seats[seat].copyFrom(source.#seats[seat]);
    }
    this.players.length = source.players.length;
    for (let place = 0; place < this.players.length; place++) {
      const original = source.players[place];
      this.players[place] ??= { ...original };
      const player = this.players[place];
      player.seat = original.seat;
      player.side = original.side;
      player.disc = this.#world.discs[original.disc.index];
      player.controls = this.#seats[original.seat];
    }
  }

  #kickOffDisc(side: Side, rank: number): Disc {
    this.#kickOffDiscs[side][rank] ??= new Disc(
      playerDiscAt(kickOffSpot(this.#stadium, side, rank), this.#stadium, side),
    );
    return this.#kickOffDiscs[side][rank];
  }
}
