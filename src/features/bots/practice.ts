import type { Level } from "../../agents/bots/levels.ts";
import { opponentOf, RED, type Side, SPECTATORS, sideName } from "../../engine/team.ts";
import { showMessage } from "../../room/chat/show-message.ts";
import type { Phase, Play } from "../../room/match/game.ts";
import type { Room } from "../../room/room.ts";
import type { BotField } from "./bot-field.ts";
import { BotSquad, type Person, type Signing } from "./bot-squad.ts";

/** One game of a lone player against bots, and beside them if there is more than one a side. */
export class Practice implements Play {
  readonly #room: Room;
  readonly #field: BotField;
  readonly #level: Level;
  readonly #count: number;
  #sides: { person: Person; squad: BotSquad } | null = null;
  /** Null in open play. */
  #kickOff: Side | null = RED;
  #conceded: Side = RED;

  constructor(room: Room, field: BotField, level: Level, count: number) {
    this.#room = room;
    this.#field = field;
    this.#level = level;
    this.#count = count;
    showMessage(room, (m) => m.practice.against(m.practice.levels[level], count));
  }

  /** If he changes sides, so do the bots. */
  seatsChanged(): void {
    const { host, random } = this.#room;
    const seated = host.getPlayerList().find(({ team }) => team !== SPECTATORS);
    if (!seated || seated.team === SPECTATORS) return;
    const person = { id: seated.id, side: seated.team };
    if (person.id === this.#sides?.person.id && person.side === this.#sides.person.side) return;
    this.#sides = { person, squad: new BotSquad(host, this.#field, this.#signingsAround(person), random) };
    this.#sides.squad.lineUp(this.#kickOff);
  }

  tick(phase: Phase): void {
    if (phase === "celebration" || phase === "over") this.#sides?.squad.standAside();
  }

  afterTicks(count: number, phase: Phase): void {
    if (phase === "play") this.#kickOff = null;
    if (!this.#sides) return;
    const { person, squad } = this.#sides;
    if (phase === "play") squad.endKickOff();
    squad.play(count, [person], this.#room.kickRateLimit);
  }

  /** No scorer is named, as the host reports no bot's touch. */
  goal(side: Side): void {
    this.#conceded = opponentOf(side);
    const goal = { side, scorer: null, assist: null, ownGoal: false, ...this.#room.scores() };
    showMessage(this.#room, (m) => m.match.goal(goal), { tone: sideName(side) });
  }

  positionsReset(): void {
    this.#kickOff = this.#conceded;
    this.#sides?.squad.lineUp(this.#kickOff);
  }

  #signingsAround({ side }: Person): Signing[] {
    const fullSide = (side: Side): Signing[] =>
      Array.from({ length: this.#count }, (_, rank) => ({ side, rank, level: this.#level }));
    return [...fullSide(opponentOf(side)), ...fullSide(side).slice(1)];
  }
}
