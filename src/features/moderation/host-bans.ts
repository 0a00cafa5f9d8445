import { Countdown, type Player, type PluginRoom } from "../../room/plugin.ts";

const REVIEW_SECONDS = 1;

/**
 * Whoever the room turns away has joined for a moment, and everyone sees him come and go, under any name he likes.
 * The host's own ban stops that. It is by address and has no end, so the room must clear it.
 */
export class HostBans {
  readonly #room: PluginRoom;
  /** By the id that he had: whether the cause still holds. */
  readonly #causes = new Map<number, () => boolean>();
  readonly #nextReview: Countdown;

  constructor(room: PluginRoom) {
    this.#room = room;
    this.#nextReview = new Countdown(room.clock, REVIEW_SECONDS, () => this.review());
    room.onClose(() => {
      for (const id of this.#causes.keys()) room.host.clearBan(id);
    });
  }

  keepWhile({ id }: Player, holds: () => boolean): void {
    this.#causes.set(id, holds);
    this.#nextReview.runWhile(true);
  }

  review(): void {
    for (const [id, holds] of this.#causes) {
      if (holds()) continue;
      this.#causes.delete(id);
      this.#room.host.clearBan(id);
    }
    this.#nextReview.runWhile(false);
    this.#nextReview.runWhile(this.#causes.size > 0);
  }
}
