import type { Game } from "../engine/football/game.ts";
import type { Stadium } from "../engine/stadium/stadium.ts";
import type { Side } from "../engine/team.ts";
import { EventCursor, NEVER, type RoomEvent } from "./events.ts";
import type { Replay } from "./recording.ts";
import { type Member, RoomState } from "./room-state.ts";
import type { RoomSnapshot, TeamColors } from "./snapshot.ts";

/** However long a replay is, so that memory stays flat. An hour's are 14 s apart. */
const KEYFRAMES = 256;
const LEAST_KEYFRAME_GAP = 300;

export interface PlaybackListener {
  /** Before each event but a change of keys. */
  beforeEvent?(event: RoomEvent): void;
  /** When the host calls `onGameTick`. */
  beforeTick?(game: Game): void;
}

/** All that it takes to play on from a frame. */
interface Keyframe {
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
    for (const last = Math.min(frame, this.#frames); this.frame < last; this.frame++) this.#playFrame();
    if (this.frame === this.#frames) while (this.#events.frame !== NEVER) this.#apply(this.#events.next());
  }

  #playFrame(): void {
    let hasTickBegun = false;
    while (this.#events.frame === this.frame) {
      const event = this.#events.next();
      if (event.type === "keys") this.room.apply(event);
      else if (event.type === "disc" && event.isSteering) {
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

export interface ChatLine {
  readonly frame: number;
  /** Null for an announcement. */
  readonly name: string | null;
  readonly text: string;
}

export type ReplayMember = Readonly<Omit<Member, "controls">>;

/** Steps and seeks through a replay. Making one plays the replay once, so that every seek is quick. */
export class ReplayPlayer {
  readonly replay: Replay;
  readonly #chat: ChatLine[] = [];
  readonly #keyframes: Keyframe[] = [];
  readonly #keyframeGap: number;
  #playback: Playback;

  constructor(replay: Replay) {
    this.replay = replay;
    this.#keyframeGap = Math.max(LEAST_KEYFRAME_GAP, Math.ceil(replay.frames / KEYFRAMES));
    const playback = new Playback(replay);
    playback.listener = { beforeEvent: (event) => this.#noteChat(playback, event) };
    do {
      this.#keyframes.push(playback.keyframe);
      playback.playTo(playback.frame + this.#keyframeGap);
    } while (playback.frame < replay.frames);
    this.#playback = new Playback(replay);
  }

  /** How many frames have been played, from 0 to `replay.frames`. */
  get frame(): number {
    return this.#playback.frame;
  }

  /** The running game, to look at. A seek may replace it. */
  get game(): Game | null {
    return this.#playback.room.game;
  }

  get stadium(): Stadium {
    return this.#playback.room.stadium;
  }

  /** Everyone in the room, in its order. */
  get members(): readonly ReplayMember[] {
    return this.#playback.room.members;
  }

  get teamColors(): Readonly<Record<Side, TeamColors>> {
    return this.#playback.room.teamColors;
  }

  /** Of the whole replay. */
  get chat(): readonly ChatLine[] {
    return this.#chat;
  }

  /** Plays one frame. False if there was none left. */
  step(): boolean {
    const { frame } = this;
    this.#playback.playTo(frame + 1);
    return this.frame > frame;
  }

  /** Goes to where this many frames have been played, or to the nearest end. */
  seek(frame: number): void {
    if (Number.isNaN(Number(frame))) throw new RangeError(`A frame is a number, not ${frame}`);
    const wanted = Math.min(Math.max(Math.floor(frame), 0), this.replay.frames);
    const keyframe = this.#keyframes[Math.min(Math.floor(wanted / this.#keyframeGap), this.#keyframes.length - 1)];
    if (wanted < this.frame || keyframe.frame > this.frame) this.#playback = new Playback(this.replay, keyframe);
    this.#playback.playTo(wanted);
  }

  #noteChat({ frame, room }: Playback, event: RoomEvent): void {
    if (event.type === "announcement") this.#chat.push({ frame, name: null, text: event.text });
    const speaker = event.type === "chat" && room.member(event.by);
    if (speaker) this.#chat.push({ frame, name: speaker.name, text: event.text });
  }
}
