import { botDiscsOf, sideOfBot } from "../agents/bots/bot-discs.ts";
import { BOT_NAMES } from "../agents/bots/names.ts";
import type { DiscProperties, Stadium } from "../engine/stadium/stadium.ts";
import { type Side, SPECTATORS, type Team } from "../engine/team.ts";

/**
 * All that the analysis may read of a game. The host's room object fits as it is, and so does a replay.
 * A disc that it gives may change with the next tick, so whatever is kept must be copied.
 */
export interface PitchView {
  /** Whether a disc that it has given stays up to date, which spares asking again. The host's are copies. */
  readonly hasLiveDiscs?: boolean;
  getPlayerList(): readonly { readonly id: number; readonly team: Team }[];
  getDiscCount(): number;
  getDiscProperties(index: number): DiscProperties | null;
  getPlayerDiscProperties(id: number): DiscProperties | null;
}

export interface Seat {
  /** Negative for a bot that is a disc of the stadium: minus the disc's number. */
  readonly playerId: number;
  readonly side: Side;
}

export interface Body extends Seat {
  readonly disc: DiscProperties;
}

/** Who is on the pitch: the people, and the bots that a script plays on spare discs of the stadium. */
export class Lineup {
  readonly #view: PitchView;
  readonly #botDiscs: readonly number[];
  readonly #stadium: Stadium | null;
  #people: Seat[] = [];
  #everyone: readonly Body[] | null = null;

  constructor(view: PitchView, stadium: Stadium | null) {
    this.#view = view;
    this.#botDiscs = stadium ? botDiscsOf(stadium) : [];
    this.#stadium = stadium;
  }

  get peopleCount(): number {
    return this.#people.length;
  }

  /** Whoever comes on or changes sides gets the last disc. */
  update(): void {
    this.#everyone = null;
    const sides = new Map<number, Side>();
    for (const { id, team } of this.#view.getPlayerList()) if (team !== SPECTATORS) sides.set(id, team);
    const stayed = this.#people.filter(({ playerId, side }) => sides.get(playerId) === side && sides.delete(playerId));
    this.#people = [...stayed, ...Array.from(sides, ([playerId, side]) => ({ playerId, side }))];
  }

  /** In the order of their discs, which is the order in which they meet the ball within a tick. */
  everyone(): readonly Body[] {
    if (this.#everyone) return this.#everyone;
    const bodies = this.bots();
    for (const { playerId, side } of this.#people) {
      const disc = this.#view.getPlayerDiscProperties(playerId);
      if (disc) bodies.push({ playerId, side, disc });
    }
    // A script brings bots on and off with no word.
    if (this.#view.hasLiveDiscs && this.#botDiscs.length === 0) this.#everyone = bodies;
    return bodies;
  }

  bots(): Body[] {
    const bodies: Body[] = [];
    for (const index of this.#botDiscs) {
      const disc = this.#view.getDiscProperties(index);
      const side = disc && this.#stadium && sideOfBot(disc, this.#stadium);
      if (side) bodies.push({ playerId: -index, side, disc });
    }
    return bodies;
  }
}

/** A recording holds no name for a bot, so his disc's place among the bots' discs gives it. */
export const botNameOf = (stadium: Stadium, discIndex: number): string =>
  `Bot ${BOT_NAMES[botDiscsOf(stadium).indexOf(discIndex)] ?? discIndex}`;
