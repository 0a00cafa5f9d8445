import type { Game } from "../engine/football/game.ts";
import { EventCursor, NEVER, type RoomEvent } from "./events.ts";
import type { Replay } from "./recording.ts";
import { RoomState } from "./room-state.ts";
import type { RoomSnapshot } from "./snapshot.ts";

export interface PlaybackListener {
  /** Before each event but a change of keys. */
  beforeEvent?(event: RoomEvent): void;
  /** When the host calls `onGameTick`. */
  beforeTick?(game: Game): void;
}

/** All that it takes to play on from a frame. */
export interface Keyframe {
  readonly frame: number;
  readonly room: RoomSnapshot;
  readonly place: EventCursor["place"];
}

/** Plays a replay forwards. In each frame its events apply, and then one tick runs. */
export class Playback {
  listener: PlaybackListener = {};
  readonly room: RoomState;
  /** How many frames have been played. */
  frame = 0;
  readonly #frames: number;
  readonly #events: EventCursor;

  constructor({ frames, room, events }: Replay, from?: Keyframe) {
    this.#frames = frames;
    this.room = new RoomState(from?.room ?? room);
    this.#events = new EventCursor(events);
    if (!from) return;
    this.frame = from.frame;
    this.#events.place = from.place;
  }

  get keyframe(): Keyframe {
    return { frame: this.frame, room: this.room.snapshot(), place: this.#events.place };
  }

  /** At the end it also applies what happened after the last tick. */
  playTo(frame: number): void {
    this.#playFrames(Math.min(frame, this.#frames));
    if (this.frame === this.#frames) while (this.#events.frame !== NEVER) this.#apply(this.#events.next());
  }

  #playFrames(last: number): void {
    for (; this.frame < last; this.frame++) this.#playFrame();
  }

  #playFrame(): void {
    let hasTickBegun = false;
    while (this.#events.frame === this.frame) {
      if (this.#events.pressKeys(this.room)) continue;
      const event = this.#events.next();
      if (event.type === "disc" && event.isSteering) {
        if (!hasTickBegun) this.#beginTick();
        hasTickBegun = true;
        this.room.apply(event);
      } else this.#apply(event);
    }
    if (!hasTickBegun) this.#beginTick();
    this.room.step();
  }

  #apply(event: RoomEvent): void {
    this.listener.beforeEvent?.(event);
    this.room.apply(event);
  }

  #beginTick(): void {
    const { game } = this.room;
    if (game && !game.isFrozen) this.listener.beforeTick?.(game);
  }
}
