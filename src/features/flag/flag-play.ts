import type { Ruling } from "../../engine/flag/referee.ts";
import { type BySide, opponentOf, SIDES, type Side, sideName } from "../../engine/team.ts";
import type { Vector } from "../../engine/vector.ts";
import { scoreAt } from "../../room/chat/figures.ts";
import { showMessage } from "../../room/chat/show-message.ts";
import type { Messages, Text } from "../../room/chat/texts.ts";
import type { Analysis, Phase, Play, Table } from "../../room/match/game.ts";
import type { Player } from "../../room/player.ts";
import type { Room } from "../../room/room.ts";
import type { Earned } from "../../stats/counters.ts";
import { type Piece, peopleOn } from "./piece.ts";
import { Placing } from "./placing.ts";
import { Firsts, LineBudget } from "./repeats.ts";
import { Round } from "./round.ts";

/** A game of capture the flag in the room: the placing, then round after round, told in the chat and tallied. */
export class FlagPlay implements Play {
  readonly #table: Table;
  readonly #room: Room;
  readonly #placing: Placing;
  readonly #greeted = new Set<Player>();
  readonly #credits: [id: number, counter: Earned][] = [];
  readonly #budget = new LineBudget();
  #firsts = new Firsts();
  #flags: BySide<Vector> | null = null;
  #round: Round | null = null;
  /** Who carried the flag home, from the ruling until the host has shown the point. */
  #capturer: number | null = null;

  constructor(table: Table) {
    this.#table = table;
    this.#room = table.room;
    this.#placing = new Placing(table.room);
  }

  placeFlag(player: Player, place?: Vector): Text {
    const flags = this.#flags;
    return flags ? (m) => m.flag.flagsStay(flags) : this.#placing.choose(player, place);
  }

  tick(): void {
    this.#round?.watch(this.pieces(), 1);
  }

  afterTicks(count: number, phase: Phase): void {
    this.#greet();
    this.#budget.wait(count);
    if (this.#round) this.#enforce(this.#round);
    else if (phase !== "celebration") this.#awaitRound(count);
  }

  /** Looks at once: a carrier who steps out and back in between two ticks must not bring the flag home with him. */
  seatsChanged(): void {
    this.#round?.watch(this.pieces(), 0);
  }

  goal(side: Side): void {
    const by = this.#capturer;
    const score = scoreAt(this.#room.scores());
    if (by !== null) this.#credits.push([by, "captures"]);
    const deed: Text = (m) =>
      by === null ? m.flag.allJailed(m.sides[sideName(opponentOf(side))]) : m.flag.captured(this.#nameOf(by, m));
    showMessage(this.#room, (m) => `${deed(m)} ${score}`, { tone: sideName(side) });
    this.#round = null;
  }

  holdsKickOff(): boolean {
    return this.#flags === null;
  }

  couldMove(id: number): boolean {
    return this.#round !== null && !this.#round.referee.isJailed(id);
  }

  finish(): Analysis {
    for (const [id, counter] of this.#credits) this.#table.tally.add(id, counter);
    return { redPossession: null, shots: [], pitch: null };
  }

  protected mustWalk(id: number): boolean {
    return this.#round?.referee.mustWalk(id) ?? false;
  }

  protected pieces(): Piece[] {
    return peopleOn(this.#room.host);
  }

  #greet(): void {
    const newcomers = SIDES.flatMap((side) => this.#room.playersOn(side)).filter((each) => !this.#greeted.has(each));
    if (newcomers.length === 0) return;
    for (const player of newcomers) this.#greeted.add(player);
    showMessage(this.#room, (m) => m.flag.rules, { to: newcomers });
    const flags = this.#flags;
    if (flags) showMessage(this.#room, (m) => m.flag.flagsStay(flags), { to: newcomers });
  }

  #awaitRound(ticks: number): void {
    const flags = this.#flags ?? this.#placing.wait(ticks);
    if (!flags) return;
    if (!this.#flags) showMessage(this.#room, (m) => m.flag.flagsDown(flags), { tone: "alert" });
    this.#flags = flags;
    this.#firsts = new Firsts();
    this.#round = new Round(this.#room.host, flags, this.pieces());
  }

  /** A tick is announced before it is played, so the last one of the batch is still to be watched. */
  #enforce(round: Round): void {
    const pieces = this.pieces();
    round.watch(pieces, 0);
    for (const ruling of round.enforce(pieces)) this.#note(ruling, pieces);
  }

  #note(ruling: Ruling, pieces: readonly Piece[]): void {
    switch (ruling.kind) {
      case "tag":
      case "release": {
        const { kind, id, by } = ruling;
        const side = pieces.find((piece) => piece.id === id)?.side;
        if (this.#firsts.add(ruling, pieces.filter((piece) => piece.side === side).length)) {
          this.#credits.push([by, kind === "tag" ? "tags" : "releases"]);
          if (this.#budget.take(false))
            showMessage(this.#room, (m) =>
              m.flag[kind === "tag" ? "tagged" : "released"](this.#nameOf(by, m), this.#nameOf(id, m)),
            );
        }
        break;
      }
      case "take":
        if (this.#budget.take(true))
          showMessage(
            this.#room,
            (m) => m.flag.taken(this.#nameOf(ruling.by, m), m.flag.flags[sideName(ruling.flag)]),
            {
              tone: sideName(opponentOf(ruling.flag)),
            },
          );
        break;
      case "return":
        if (this.#budget.take(true))
          showMessage(this.#room, (m) => m.flag.returned(m.flag.flags[sideName(ruling.flag)]));
        break;
      case "score":
        this.#capturer = ruling.by;
    }
  }

  #nameOf(id: number, m: Messages): string {
    return this.#room.players.getPlayerByID(id)?.label ?? m.flag.bot;
  }
}
