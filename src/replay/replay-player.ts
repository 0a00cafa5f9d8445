import type { Game } from "../engine/football/game.ts";
import type { Stadium } from "../engine/stadium/stadium.ts";
import type { Side } from "../engine/team.ts";
import type { RoomEvent } from "./events.ts";
import { type Keyframe, Playback } from "./playback.ts";
import type { Replay } from "./recording.ts";
import type { Member } from "./room-state.ts";
import type { TeamColors } from "./snapshot.ts";

/** However long a replay is, so that memory stays flat. An hour's are 14 s apart. */
const KEYFRAMES = 256;
const LEAST_KEYFRAME_GAP = 300;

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
  /** Runs ahead, and leaves the keyframes and the chat behind it. */
  readonly #scout: Playback;
  #playback: Playback;

  /** With `isLazy` it leaves that to `prepare`, for a page that must not stand still. */
  constructor(replay: Replay, { isLazy = false } = {}) {
    this.replay = replay;
    this.#keyframeGap = Math.max(LEAST_KEYFRAME_GAP, Math.ceil(replay.frames / KEYFRAMES));
    this.#playback = new Playback(replay);
    this.#scout = new Playback(replay);
    this.#scout.listener = { beforeEvent: (event) => this.#noteChat(event) };
    if (!isLazy) while (this.prepare());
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

  /** Of all the replay that has been prepared. */
  get chat(): readonly ChatLine[] {
    return this.#chat;
  }

  /** Looks a few seconds further ahead. False once the whole replay has been seen. */
  prepare(): boolean {
    const scout = this.#scout;
    if (scout.frame !== this.#keyframes.length * this.#keyframeGap) return false;
    this.#keyframes.push(scout.keyframe);
    scout.playTo(scout.frame + this.#keyframeGap);
    return true;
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
    const place = Math.floor(wanted / this.#keyframeGap);
    while (this.#keyframes.length <= place) this.prepare();
    const keyframe = this.#keyframes[place];
    if (wanted < this.frame || keyframe.frame > this.frame) this.#playback = new Playback(this.replay, keyframe);
    this.#playback.playTo(wanted);
  }

  #noteChat(event: RoomEvent): void {
    const { frame, room } = this.#scout;
    if (event.type === "announcement") this.#chat.push({ frame, name: null, text: event.text });
    const speaker = event.type === "chat" && room.member(event.by);
    if (speaker) this.#chat.push({ frame, name: speaker.name, text: event.text });
  }
}
