import type { Side } from "../../engine/team.ts";
import type { PluginRoom } from "../../room/plugin.ts";
import type { Cancel } from "../../storage/clock.ts";

export const STOPPAGE_SECONDS = 60;
export const TIMEOUT = "timeout";

/** Why play is paused: a timeout, and each player who is waited for. It goes on when no reason is left. */
export class Stoppages {
  readonly #room: PluginRoom;
  /** By `TIMEOUT`, or by a player's auth. */
  readonly #reasons = new Map<string, { side: Side; cancel: Cancel }>();
  /** A pause that the referee made is his to end. */
  #isOurs = false;

  constructor(room: PluginRoom) {
    this.#room = room;
  }

  has(reason: string): boolean {
    return this.#reasons.has(reason);
  }

  /** The auths of this side's players whose seats are kept. */
  awaited(side: Side): string[] {
    return [...this.#reasons].flatMap(([reason, it]) => (reason !== TIMEOUT && it.side === side ? reason : []));
  }

  begin(reason: string, side: Side, onTimeUp: () => void): void {
    const { clock, game, host } = this.#room;
    this.#isOurs ||= !game?.isPaused;
    this.#reasons.set(reason, { side, cancel: clock.after(STOPPAGE_SECONDS * 1000, onTimeUp) });
    if (this.#isOurs) host.pauseGame(true);
  }

  end(reason: string): void {
    this.#reasons.get(reason)?.cancel();
    if (!this.#reasons.delete(reason) || this.#reasons.size > 0) return;
    if (this.#isOurs) this.#room.host.pauseGame(false);
    this.#isOurs = false;
  }

  /** The game has stopped, or the referee has ended the pause. */
  forget(): void {
    for (const { cancel } of this.#reasons.values()) cancel();
    this.#reasons.clear();
    this.#isOurs = false;
  }
}
