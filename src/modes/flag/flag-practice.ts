import { FlagBot } from "../../agents/bots/flag-bot.ts";
import type { Level } from "../../agents/bots/levels.ts";
import { startOf } from "../../engine/flag/field.ts";
import { BACKSTAGE, toUnits } from "../../engine/flag/stadium.ts";
import { BLUE, RED, type Side } from "../../engine/team.ts";
import type { Room } from "../../room/room.ts";
import type { Phase, Table } from "../mode.ts";
import { BotDisc } from "../practice/bot-disc.ts";
import type { BotField } from "../practice/bot-field.ts";
import { FlagPlay } from "./flag-play.ts";
import type { Piece } from "./piece.ts";

/** Capture the flag for a player who is alone, against bots on the stadium's spare discs. */
export class FlagPractice extends FlagPlay {
  readonly #room: Room;
  readonly #field: BotField;
  readonly #side: Side;
  readonly #bots: { id: number; bot: FlagBot; disc: BotDisc }[];

  constructor(table: Table, field: BotField, level: Level) {
    super(table);
    const { room } = table;
    const side = room.lineUp.sizeOf(BLUE) > 0 ? RED : BLUE;
    this.#room = room;
    this.#field = field;
    this.#side = side;
    // No player's id is negative.
    this.#bots = field.botDiscs.slice(0, room.choices.botCount).map((index) => ({
      id: -index,
      bot: new FlagBot(field.stadium, { id: -index, side }, level, room.random),
      disc: new BotDisc(room.host, field.stadium, index, side),
    }));
    this.positionsReset();
  }

  positionsReset(): void {
    for (const [seat, { disc }] of this.#bots.entries()) disc.lineUp(toUnits(startOf(this.#side, seat)), null);
  }

  override seatsChanged(): void {
    super.seatsChanged();
    const { lineUp, cycle } = this.#room;
    if (lineUp.seated.length === 1 && lineUp.sizeOf(this.#side) === 1) cycle.restart();
  }

  override afterTicks(count: number, phase: Phase): void {
    super.afterTicks(count, phase);
    const { host } = this.#room;
    const snapshot = { players: this.pieces(), disc: (index: number) => host.getDiscProperties(index) ?? BACKSTAGE };
    const { acceleration, kickingAcceleration } = this.#field.stadium.playerPhysics;
    for (const { id, bot, disc } of this.#bots) {
      const steering = bot.play(snapshot, count);
      disc.wait(count);
      disc.steer(steering, steering.kick && !this.mustWalk(id) ? kickingAcceleration : acceleration);
    }
  }

  protected override pieces(): Piece[] {
    const bots = this.#bots.flatMap(({ id, disc: botDisc }): Piece[] => {
      const disc = botDisc.read();
      if (!disc) return [];
      // A bot is pushed after he moves and a player before, so at the same pace a bot's speed reads higher.
      const asPlayer = { ...disc, xspeed: disc.xspeed * disc.damping, yspeed: disc.yspeed * disc.damping };
      return [{ id, side: this.#side, disc: asPlayer, change: (properties) => botDisc.change(properties) }];
    });
    return [...super.pieces(), ...bots];
  }
}
