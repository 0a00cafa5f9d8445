import { FlagBot } from "../../agents/bots/flag-bot.ts";
import type { Level } from "../../agents/bots/levels.ts";
import { startOf } from "../../engine/flag/field.ts";
import { BACKSTAGE, toUnits } from "../../engine/flag/stadium.ts";
import { BLUE, opponentOf, RED, type Side } from "../../engine/team.ts";
import type { Phase, Table } from "../../room/match/game.ts";
import type { Room } from "../../room/room.ts";
import { BotDisc } from "../bots/bot-disc.ts";
import type { BotField } from "../bots/bot-field.ts";
import { FlagPlay } from "./flag-play.ts";
import type { Piece } from "./piece.ts";

/** Capture the flag for a player who is alone: bots on the stadium's spare discs make up both sides. */
export class FlagPractice extends FlagPlay {
  readonly #room: Room;
  readonly #field: BotField;
  readonly #opponents: Side;
  readonly #bots: { id: number; seat: number; bot: FlagBot; disc: BotDisc }[];

  constructor(table: Table, field: BotField, level: Level, teamSize: number) {
    super(table);
    const { room } = table;
    this.#room = room;
    this.#field = field;
    this.#opponents = room.lineUp.sizeOf(BLUE) > 0 ? RED : BLUE;
    this.#bots = field.botDiscs.slice(0, 2 * teamSize - 1).map((index, place) => {
      const side = place % 2 === 0 ? this.#opponents : opponentOf(this.#opponents);
      // No player's id is negative.
      const id = -index;
      const bot = new FlagBot(field.stadium, { id, side }, level, room.random);
      return { id, seat: Math.ceil(place / 2), bot, disc: new BotDisc(room.host, field.stadium, index, side) };
    });
    this.positionsReset();
  }

  positionsReset(): void {
    for (const { disc, seat } of this.#bots) disc.lineUp(toUnits(startOf(disc.side, seat)), null);
  }

  override seatsChanged(): void {
    super.seatsChanged();
    const { lineUp, cycle } = this.#room;
    const hasChangedSides = lineUp.seated.length === 1 && lineUp.sizeOf(this.#opponents) === 1;
    if (hasChangedSides) cycle.restart();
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
    return [...super.pieces(), ...this.#bots.flatMap(({ id, disc }) => pieceOf(id, disc) ?? [])];
  }
}

function pieceOf(id: number, bot: BotDisc): Piece | null {
  const disc = bot.read();
  if (!disc) return null;
  // A bot is pushed after he moves and a player before, so at the same pace a bot's speed reads higher.
  const asPlayer = { ...disc, xspeed: disc.xspeed * disc.damping, yspeed: disc.yspeed * disc.damping };
  return { id, side: bot.side, disc: asPlayer, change: (properties) => bot.change(properties) };
}
