import { SPECTATORS } from "../../engine/team.ts";
import type { Parts } from "../parts.ts";
import type { Player } from "../player.ts";
import type { IsAway } from "./game-room.ts";

/** Long enough that stepping off and on again is no way to get back to one's goal, or to pester the others. */
const REST_SECONDS = 10;

type QueueParts = Pick<Parts, "lineUp" | "players" | "clock" | "events" | "refresh" | "addressOf">;

/** Who is ready to play: everyone who is not away, and has not just left the pitch by his own act. */
export class Queue {
  readonly #parts: QueueParts;
  readonly #resting = new Set<string>();

  constructor(parts: QueueParts) {
    this.#parts = parts;
  }

  readonly isUnready: IsAway = (id) => {
    const player = this.#parts.players.getPlayerByID(id);
    return !player || player.afk || this.isResting(player);
  };

  /** From the front. */
  get waiting(): Player[] {
    const { players, lineUp } = this.#parts;
    return players.getPlayersByID(lineUp.waiting(this.isUnready));
  }

  /** On the pitch or waiting. */
  get readyCount(): number {
    return this.#parts.lineUp.seated.length + this.waiting.length;
  }

  isResting(player: Player): boolean {
    return this.#resting.has(this.#keyOf(player));
  }

  /** Call before he goes by his own act. Someone who is alone pesters nobody. */
  rest(player: Player): void {
    const { lineUp, players, clock, refresh } = this.#parts;
    const key = this.#keyOf(player);
    if (!lineUp.teamOf(player.id) || players.list.length < 2 || this.#resting.has(key)) return;
    this.#resting.add(key);
    clock.after(REST_SECONDS * 1000, () => {
      this.#resting.delete(key);
      refresh();
    });
  }

  /** Either way he goes to the back of the queue. */
  setAway(player: Player, isAway: boolean): void {
    const { lineUp, events, refresh } = this.#parts;
    if (player.afk === isAway) return;
    player.invertAFK();
    player.wish = null;
    lineUp.movePlayer(player.id, SPECTATORS);
    events.emit("away", { player, isAway });
    refresh();
  }

  /** Without an auth he would be someone new after each rejoin. */
  #keyOf(player: Player): string {
    return player.auth ?? `${this.#parts.addressOf(player)} ${player.name}`;
  }
}
