import type { Level } from "../../agents/bots/levels.ts";
import type { KickRateLimit } from "../../engine/football/kick.ts";
import { entrySpot, kickOffSpot } from "../../engine/football/spawn.ts";
import type { Random } from "../../engine/random.ts";
import type { Stadium } from "../../engine/stadium/stadium.ts";
import type { Side } from "../../engine/team.ts";
import type { Vector } from "../../engine/vector.ts";
import type { HostRoom } from "../../room/plugin.ts";
import { BotDisc } from "./bot-disc.ts";
import type { BotField } from "./bot-field.ts";
import { type Driver, driverFor, type Moment } from "./drivers.ts";

export interface BotSeat {
  side: Side;
  level: Level;
  /** His place in the kick-off line, counting people too. */
  rank: number;
}

export interface Person {
  id: number;
  side: Side;
}

/** The bots on the host's discs, through kick-offs, play and goals. */
export class BotSquad {
  readonly discs: readonly BotDisc[];
  readonly #host: HostRoom;
  readonly #stadium: Stadium;
  readonly #seats: readonly BotSeat[];
  readonly #drivers: readonly Driver[];
  #kickOff: Side | null = null;
  #state: "aside" | "liningUp" | "playing" = "aside";

  constructor(
    host: HostRoom,
    { stadium, botDiscs }: BotField,
    seats: readonly BotSeat[],
    random: Random,
    sport = "football",
  ) {
    this.discs = seats.map(({ side }, place) => new BotDisc(host, stadium, botDiscs[place], side));
    this.#host = host;
    this.#stadium = stadium;
    this.#seats = seats;
    this.#drivers = seats.map(({ level }, place) =>
      driverFor(sport, { host, stadium, disc: this.discs[place], level, random }),
    );
  }

  /** `kickOff` is null in open play. */
  lineUp(kickOff: Side | null): void {
    this.#place(kickOff, ({ side, rank }) => kickOffSpot(this.#stadium, side, rank));
  }

  /** In the middle of a game, from where a person would. */
  comeOn(kickOff: Side | null): void {
    this.#place(kickOff, ({ side }) => entrySpot(this.#stadium, side));
  }

  goOff(): void {
    for (const disc of this.discs) disc.park();
  }

  endKickOff(): void {
    if (this.#kickOff) for (const disc of this.discs) disc.endKickOff();
    this.#kickOff = null;
  }

  /** Until the next line-up. */
  standAside(): void {
    if (this.#state !== "aside") for (const disc of this.discs) disc.standAside();
    this.#state = "aside";
  }

  /** Senses and acts once, after a batch of ticks. */
  play(ticks: number, people: readonly Person[], kickRateLimit: KickRateLimit): void {
    const isPlaying = this.#state === "playing";
    // A line-up that was ordered during this batch has not landed yet.
    if (this.#state === "liningUp") this.#state = "playing";
    const ball = isPlaying && this.#host.getDiscProperties(0);
    if (!ball) return;
    const moment = { ticks, ball, players: this.#everyone(people), kickOff: this.#kickOff, kickRateLimit };
    for (const [place, drive] of this.#drivers.entries()) {
      this.discs[place].wait(ticks);
      drive(moment.players[place].disc, moment);
    }
  }

  #place(kickOff: Side | null, spotOf: (seat: BotSeat) => Vector): void {
    this.#kickOff = kickOff;
    this.#state = "liningUp";
    for (const [place, seat] of this.#seats.entries()) this.discs[place].lineUp(spotOf(seat), kickOff);
  }

  /** The bots come first. */
  #everyone(people: readonly Person[]): Moment["players"] {
    return [
      ...this.discs.map((disc) => ({ id: -disc.index, side: disc.side, disc: disc.read() })),
      ...people.map(({ id, side }) => ({ id, side, disc: this.#host.getPlayerDiscProperties(id) })),
    ].flatMap(({ id, side, disc }) => (disc ? { id, side, disc } : []));
  }
}
