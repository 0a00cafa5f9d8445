import { defaultFlagOf } from "../../engine/flag/field.ts";
import { placementFault } from "../../engine/flag/placement.ts";
import { toMetres } from "../../engine/flag/stadium.ts";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { type BySide, SIDES, type Side, sideName } from "../../engine/team.ts";
import type { Vector } from "../../engine/vector.ts";
import { joined, type Player, type PluginRoom, type Text } from "../../room/plugin.ts";
import { messages } from "./messages.ts";

const PLACING_SECONDS = 20;

/** As it would be typed after `!flag`. */
const typed = ({ x, y }: Vector): string => `${Number(x.toFixed(2))} ${Number(y.toFixed(2))}`;

export const placesOf = ({ red, blue }: BySide<Vector>): BySide<string> => ({ red: typed(red), blue: typed(blue) });

/** The captains choose where their flags go. Every disc update reaches every player, so a choice stays here until both are made. */
export class Placing {
  readonly #room: PluginRoom;
  readonly #chosen = new Map<Side, Vector>();
  readonly #asked = new Set<Player>();
  #ticksLeft = PLACING_SECONDS * TICKS_PER_SECOND;

  constructor(room: PluginRoom) {
    this.#room = room;
  }

  /** With no `place`, where he stands. Returns the answer for him. */
  choose(player: Player, place?: Vector): Text {
    const side = SIDES.find((each) => this.#captainOf(each) === player);
    const standing = this.#room.host.getPlayerDiscProperties(player.id);
    if (!side || !standing) return messages.notCaptain();
    if (this.#chosen.has(side)) return messages.alreadyPlaced();
    const flag = place ?? toMetres(standing);
    const fault = placementFault(side, flag);
    if (fault) return joined([messages[`${fault}Rule`](), messages.tryAgain(this.#adviceFor(side))], " ");
    this.#chosen.set(side, flag);
    return messages.placed({ place: typed(flag) });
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

  /** The time that is left, and a place that is allowed: the one where a captain starts is not. */
  #adviceFor(side: Side): { seconds: number; place: string } {
    return { seconds: Math.ceil(this.#ticksLeft / TICKS_PER_SECOND), place: typed(defaultFlagOf(side)) };
  }

  #captainOf(side: Side): Player | undefined {
    return this.#room.playersOn(side).at(0);
  }

  #ask(side: Side): void {
    const [captain, ...mates] = this.#room.playersOn(side);
    if (this.#asked.has(captain)) return;
    this.#asked.add(captain);
    this.#room.say(messages.yourFlag(this.#adviceFor(side)), { to: captain, tone: "alert" });
    this.#room.say(messages.captainPlaces({ captain: captain.label }), { to: mates, tone: sideName(side) });
  }
}
