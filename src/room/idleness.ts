import { showMessage } from "../chat/show-message.ts";
import type { HostDisc } from "./host-api.ts";
import type { Player } from "./player.ts";
import type { Room } from "./room.ts";

const WARNING_SHARE = 2 / 3;
/** Units a tick, each tick: far below any stadium's acceleration, far above rounding. */
const LEAST_STEERING = 0.005;
/** Within this gap another player may be pushing him. */
const CONTACT_GAP = 2;

/** Warns a player who does nothing, then benches him. */
export class Idleness {
  readonly #room: Room;
  readonly #idleSeconds = new Map<number, number>();
  /** The discs of idle players a tick ago. A held key raises no event, so it must be read from the motion. */
  readonly #watched = new Map<number, HostDisc>();

  constructor(room: Room) {
    this.#room = room;
  }

  noteActivity(id: number): void {
    this.#idleSeconds.delete(id);
  }

  /** Call on the tick before `countSecond`. */
  watchMotion(): void {
    this.#watched.clear();
    for (const id of this.#idleSeconds.keys()) {
      const disc = this.#room.host.getPlayerDiscProperties(id);
      if (disc) this.#watched.set(id, disc);
      else this.noteActivity(id);
    }
  }

  countSecond(couldMove: (id: number) => boolean): void {
    for (const player of this.#room.players.getPlayersByID(this.#room.lineUp.seated.filter(couldMove))) {
      if (this.#isSteering(player.id)) this.noteActivity(player.id);
      else this.#addSecond(player);
    }
  }

  #addSecond(player: Player): void {
    const limit = this.#room.settings.idleSeconds;
    const seconds = (this.#idleSeconds.get(player.id) ?? 0) + 1;
    this.#idleSeconds.set(player.id, seconds);
    // The first second is a part of one: he may have moved a tick before it was counted.
    if (seconds > limit) this.#bench(player);
    else if (seconds === Math.ceil(limit * WARNING_SHARE)) {
      showMessage(this.#room, (m) => m.teams.idleWarning(limit + 1 - seconds), { to: player, tone: "alert" });
    }
  }

  #bench(player: Player): void {
    this.noteActivity(player.id);
    this.#room.seating.sendAway(player);
    showMessage(this.#room, (m) => m.teams.benchedIdle(player.label), { tone: "warning" });
  }

  #isSteering(id: number): boolean {
    const before = this.#watched.get(id);
    const now = before && this.#room.host.getPlayerDiscProperties(id);
    if (!before || !now) return false;
    const pushX = now.xspeed - (before.xspeed + now.xgravity) * now.damping;
    const pushY = now.yspeed - (before.yspeed + now.ygravity) * now.damping;
    const moved = Math.hypot(now.x - before.x, now.y - before.y);
    return Math.hypot(pushX, pushY) > LEAST_STEERING && moved > LEAST_STEERING && !this.#isJostled(id, now);
  }

  #isJostled(id: number, { x, y, radius }: HostDisc): boolean {
    return this.#room.host
      .getPlayerList()
      .some(
        ({ id: other, position }) =>
          other !== id && position && Math.hypot(position.x - x, position.y - y) < 2 * radius + CONTACT_GAP,
      );
  }
}
