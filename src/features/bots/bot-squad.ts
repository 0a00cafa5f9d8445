import { Bot } from "../../agents/bots/bot.ts";
import type { Level } from "../../agents/bots/levels.ts";
import type { PitchSnapshot } from "../../agents/disc-body.ts";
import type { KickRateLimit } from "../../engine/football/kick.ts";
import { kickOffSpot } from "../../engine/football/spawn.ts";
import type { Random } from "../../engine/random.ts";
import type { Side } from "../../engine/team.ts";
import type { HostDisc, HostRoom } from "../../room/host-api.ts";
import { BotDisc } from "./bot-disc.ts";
import type { BotField } from "./bot-field.ts";

export interface Signing {
  side: Side;
  level: Level;
  /** His place in the kick-off line, counting people too. */
  rank: number;
}

export interface Person {
  id: number;
  side: Side;
}

/** Football bots on the host's discs. */
export class BotSquad {
  readonly #host: HostRoom;
  readonly #field: BotField;
  readonly #members: { bot: Bot; disc: BotDisc; rank: number }[];
  #kickOff: Side | null = null;
  #state: "aside" | "liningUp" | "playing" = "aside";

  constructor(host: HostRoom, field: BotField, signings: readonly Signing[], random: Random) {
    const { stadium, botDiscs } = field;
    this.#host = host;
    this.#field = field;
    this.#members = signings.map(({ side, level, rank }, place) => ({
      bot: new Bot(stadium, side, level, random),
      disc: new BotDisc(host, stadium, botDiscs[place], side),
      rank,
    }));
  }

  /** `kickOff` is null if they come on in open play. */
  lineUp(kickOff: Side | null): void {
    this.#kickOff = kickOff;
    this.#state = "liningUp";
    for (const { disc, rank } of this.#members) disc.lineUp(kickOffSpot(this.#field.stadium, disc.side, rank), kickOff);
  }

  endKickOff(): void {
    if (this.#kickOff) for (const { disc } of this.#members) disc.endKickOff();
    this.#kickOff = null;
  }

  /** Until the next line-up. */
  standAside(): void {
    if (this.#state !== "aside") for (const { disc } of this.#members) disc.standAside();
    this.#state = "aside";
  }

  /** Senses and acts once, after a batch of ticks. */
  play(ticks: number, people: readonly Person[], kickRateLimit: KickRateLimit): void {
    const ball = this.#host.getDiscProperties(0);
    // A line-up that was ordered during this batch has not landed yet.
    if (this.#state === "liningUp") this.#state = "playing";
    else if (this.#state === "playing" && ball) this.#playOn(ball, ticks, people, kickRateLimit);
  }

  #playOn(ball: HostDisc, ticks: number, people: readonly Person[], kickRateLimit: KickRateLimit): void {
    const players = this.#everyone(people);
    for (const [place, { bot, disc }] of this.#members.entries()) {
      const pitch = { self: players[place].disc, ball, players: players.toSpliced(place, 1) };
      const steering = bot.play(pitch, ticks, this.#kickOff);
      disc.wait(ticks);
      if (steering.kick) disc.kick(ball, steering.kick, kickRateLimit);
      disc.steer(steering);
    }
  }

  /** The bots come first, with ids that no player has. */
  #everyone(people: readonly Person[]): PitchSnapshot["players"] {
    return [
      ...this.#members.map(({ disc }) => ({ id: -disc.index, side: disc.side, disc: disc.read() })),
      ...people.map(({ id, side }) => ({ id, side, disc: this.#host.getPlayerDiscProperties(id) })),
    ].flatMap(({ disc, ...player }) => (disc ? { ...player, disc } : []));
  }
}
