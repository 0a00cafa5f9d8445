import { defaultFlagOf } from "../../engine/flag/field.ts";
import { placementFault } from "../../engine/flag/placement.ts";
import { toMetres } from "../../engine/flag/stadium.ts";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { type BySide, SIDES, type Side, sideName } from "../../engine/team.ts";
import type { Vector } from "../../engine/vector.ts";
import { showMessage } from "../../room/chat/show-message.ts";
import type { Text } from "../../room/chat/texts.ts";
import type { Player } from "../../room/player.ts";
import type { Room } from "../../room/room.ts";

const PLACING_SECONDS = 20;

/** The captains choose where their flags go. Every disc update reaches every player, so a choice stays here until both are made. */
export class Placing {
  readonly #room: Room;
  readonly #chosen = new Map<Side, Vector>();
  readonly #asked = new Set<Player>();
  #ticksLeft = PLACING_SECONDS * TICKS_PER_SECOND;

  constructor(room: Room) {
    this.#room = room;
  }

  /** With no `place`, where he stands. Returns the answer for him. */
  choose(player: Player, place?: Vector): Text {
    const side = SIDES.find((each) => this.#captainOf(each) === player);
    const standing = this.#room.host.getPlayerDiscProperties(player.id);
    if (!side || !standing) return (m) => m.flag.notCaptain;
    if (this.#chosen.has(side)) return (m) => m.flag.alreadyPlaced;
    const flag = place ?? toMetres(standing);
    const fault = placementFault(side, flag);
    if (fault) return (m) => `${m.flag.faults[fault]} ${m.flag.tryAgain(this.#secondsLeft)}`;
    this.#chosen.set(side, flag);
    return (m) => m.flag.placed(flag);
  }

  /** Lets the ticks pass. Returns both flags once they are settled. */
  wait(ticks: number): BySide<Vector> | null {
    const awaited = SIDES.filter((side) => !this.#chosen.has(side) && this.#captainOf(side));
    for (const side of awaited) this.#ask(side);
    this.#ticksLeft -= ticks;
    if (awaited.length > 0 && this.#ticksLeft > 0) return null;
    const [red, blue] = SIDES.map((side) => this.#chosen.get(side) ?? defaultFlagOf(side));
    return { red, blue };
  }

  get #secondsLeft(): number {
    return Math.ceil(this.#ticksLeft / TICKS_PER_SECOND);
  }

  #captainOf(side: Side): Player | undefined {
    return this.#room.playersOn(side).at(0);
  }

  #ask(side: Side): void {
    const [captain, ...mates] = this.#room.playersOn(side);
    if (this.#asked.has(captain)) return;
    this.#asked.add(captain);
    const example = defaultFlagOf(side);
    showMessage(this.#room, (m) => m.flag.yourFlag(example, this.#secondsLeft), { to: captain, tone: "alert" });
    showMessage(this.#room, (m) => m.flag.captainPlaces(captain.label), { to: mates, tone: sideName(side) });
  }
}
