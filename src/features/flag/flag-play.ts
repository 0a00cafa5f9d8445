import { type BySide, SIDES, type Side } from "../../engine/team.ts";
import type { Vector } from "../../engine/vector.ts";
import {
  type Game,
  joined,
  type Phase,
  type Play,
  type Player,
  type PluginRoom,
  type Text,
} from "../../room/plugin.ts";
import { Commentary, type FlagStats } from "./commentary.ts";
import { messages } from "./messages.ts";
import { type Piece, piecesOn } from "./piece.ts";
import { Placing, placesOf } from "./placing.ts";
import { Round } from "./round.ts";

/** A game of capture the flag in the room: the placing, then round after round. */
export class FlagPlay implements Play {
  readonly #room: PluginRoom;
  readonly #game: Game;
  readonly #placing: Placing;
  readonly #commentary: Commentary;
  readonly #toldRules = new Set<Player>();
  readonly #toldOfJail = new Set<Player>();
  #flags: BySide<Vector> | null = null;
  #round: Round | null = null;

  constructor(room: PluginRoom, game: Game, stats: FlagStats) {
    this.#room = room;
    this.#game = game;
    this.#placing = new Placing(room);
    this.#commentary = new Commentary(room, game, stats);
  }

  placeFlag(player: Player, place?: Vector): Text {
    return this.#flags ? messages.flagsStay(placesOf(this.#flags)) : this.#placing.choose(player, place);
  }

  tick(): void {
    this.#round?.watch(this.#pieces(), 1);
  }

  afterTicks(count: number, phase: Phase): void {
    const people = SIDES.flatMap((side) => this.#room.playersOn(side));
    const flags = this.#flags;
    this.#tellOnce(this.#toldRules, people, () =>
      joined([messages.rules(), flags && messages.flagsStay(placesOf(flags))], "\n"),
    );
    if (this.#round) this.#enforce(this.#round, people);
    else if (phase !== "celebration") this.#awaitRound(count);
  }

  /** Looks at once: a carrier who steps out and back in between two ticks must not bring the flag home with him. */
  seatsChanged(): void {
    this.#round?.seatsChanged(this.#pieces());
  }

  goal(side: Side): void {
    this.#commentary.point(side);
    this.#round = null;
  }

  owesGoal(): boolean {
    return this.#round?.referee.isOver ?? false;
  }

  /** What was ruled in the whistle's own batch of ticks is still to be credited. */
  finish(): undefined {
    for (const ruling of this.#round?.takeRulings() ?? []) this.#commentary.note(ruling, this.#pieces());
  }

  holdsKickOff(): boolean {
    return this.#flags === null;
  }

  couldMove(id: number): boolean {
    return this.#round !== null && !this.#round.referee.isJailed(id);
  }

  #pieces(): Piece[] {
    return piecesOn(this.#room.host, this.#game.bots);
  }

  #awaitRound(ticks: number): void {
    const flags = this.#flags ?? this.#placing.wait(ticks);
    if (!flags) return;
    if (!this.#flags) this.#room.say(messages.flagsDown(placesOf(flags)), { tone: "alert" });
    this.#flags = flags;
    this.#round = new Round(this.#room.host, flags, this.#pieces());
  }

  /** A tick is announced before it is played, so the last one of the batch is still to be watched. */
  #enforce(round: Round, people: readonly Player[]): void {
    const pieces = this.#pieces();
    round.watch(pieces, 0);
    for (const ruling of round.enforce(pieces)) this.#commentary.note(ruling, pieces);
    if (round.referee.isOver) return;
    const prisoners = people.filter(({ id }) => round.referee.isJailed(id));
    this.#tellOnce(this.#toldOfJail, prisoners, messages.inJail);
  }

  #tellOnce(told: Set<Player>, players: readonly Player[], text: () => Text): void {
    for (const player of players) {
      if (!told.has(player)) this.#room.say(text(), { to: player });
      told.add(player);
    }
  }
}
