import type { Level } from "../../agents/bots/levels.ts";
import { botNameOf } from "../../analysis/pitch-view.ts";
import { opponentOf, type Side, SPECTATORS } from "../../engine/team.ts";
import { type Game, type Phase, type Play, type PluginRoom, sideText } from "../../room/plugin.ts";
import type { BotField } from "./bot-field.ts";
import { type BotSeat, BotSquad, type Person } from "./bot-squad.ts";
import { messages } from "./messages.ts";

/** The bots' part in one game: it keeps a bot in every seat that is theirs, as people come and go. */
export class BotPlay implements Play {
  readonly #room: PluginRoom;
  readonly #game: Game;
  readonly #field: BotField;
  readonly #level: Level;
  /** So that someone who keeps coming and going cannot fill the chat with the bot's arrivals. */
  readonly #announced = new Set<Side>();
  #squad: BotSquad | null = null;
  /** The side that the squad was made for. */
  #side: Side | null = null;
  #people: Person[] = [];
  #hasBegun = false;

  constructor(room: PluginRoom, game: Game, field: BotField, level: Level) {
    this.#room = room;
    this.#game = game;
    this.#field = field;
    this.#level = level;
  }

  seatsChanged(): void {
    const { isPractice, isOver, shortSide } = this.#game;
    this.#people = this.#room.host
      .getPlayerList()
      .flatMap(({ id, team }) => (team === SPECTATORS ? [] : { id, side: team }));
    const side = isPractice ? this.#people[0] && opponentOf(this.#people[0].side) : shortSide;
    if (side === undefined || isOver) return;
    if (side !== this.#side || this.#seatsFor(side).length !== this.#game.bots.length) this.#fill(side);
  }

  tick(phase: Phase): void {
    if (phase === "celebration" || phase === "over") this.#squad?.standAside();
  }

  afterTicks(count: number, phase: Phase): void {
    this.#hasBegun = true;
    if (phase === "play") this.#squad?.endKickOff();
    this.#squad?.play(count, this.#people, this.#room.kickRateLimit);
  }

  positionsReset(): void {
    this.#squad?.lineUp(this.#game.kickingOff);
  }

  /** The game goes on only if the plugin was removed. */
  stop(): void {
    if (!this.#game.isOver) this.#fill(null);
  }

  #fill(side: Side | null): void {
    const { host, random } = this.#room;
    const { mode, isPractice, phase, kickingOff } = this.#game;
    this.#squad?.goOff();
    this.#side = side;
    this.#squad = side && new BotSquad(host, this.#field, this.#seatsFor(side), random, mode.sport);
    const kickOff = phase === "kickOff" ? kickingOff : null;
    if (this.#hasBegun && !isPractice) this.#squad?.comeOn(kickOff);
    else this.#squad?.lineUp(kickOff);
    const bots = (this.#squad?.discs ?? []).map(({ index, side }) => {
      return { id: -index, disc: index, side, name: botNameOf(this.#field.stadium, index) };
    });
    this.#game.setBots(bots);
    if (!side || isPractice || this.#announced.has(side)) return;
    this.#announced.add(side);
    this.#room.say(messages.standsIn({ name: bots[0].name, side: sideText(side) }));
  }

  /** In a match, as many as this side lacks; in practice one for every disc, for each side in turn. They line up behind the people. */
  #seatsFor(first: Side | null): BotSeat[] {
    const { lineUp } = this.#room;
    const { botDiscs } = this.#field;
    if (first === null) return [];
    const sides = this.#game.isPractice
      ? botDiscs.map((_, place) => (place % 2 === 0 ? first : opponentOf(first)))
      : botDiscs.slice(0, lineUp.gap).map(() => first);
    return sides.map((side, place) => {
      const botsBefore = sides.slice(0, place).filter((it) => it === side).length;
      return { side, level: this.#level, rank: lineUp.sizeOf(side) + botsBefore };
    });
  }
}
