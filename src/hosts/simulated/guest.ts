import type { Steering } from "../../engine/football/controls.ts";
import type { Team } from "../../engine/team.ts";
import type { TextStyle } from "../../room/host-api.ts";
import type { Connections } from "./connections.ts";
import type { Frames } from "./frames.ts";
import { RateLimiter } from "./rate-limiter.ts";
import type { RoomState } from "./room-state.ts";
import type { VirtualClock } from "./virtual-clock.ts";

export const MAX_CHAT_LENGTH = 140;
const MAX_REASON_LENGTH = 100;
const PING_MS = 1000;

export interface HeardLine {
  text: string;
  /** The speaker's id; null for an announcement. */
  by: number | null;
  private: boolean;
}

/** An announcement also has the looks that the script gave it. */
export interface Line extends HeardLine {
  color?: number | null;
  style?: TextStyle | null;
  sound?: number | null;
}

export interface OpenRoom {
  readonly state: RoomState;
  readonly connections: Connections;
  readonly frames: Frames;
  readonly clock: VirtualClock;
}

/** A scripted player. */
export class Guest {
  readonly name: string;
  readonly auth: string | null;
  /** The IP address in hexadecimal. */
  readonly conn: string;
  /** The id that the host gave this player; null until admitted. */
  id: number | null = null;
  connected = false;
  readonly heard: HeardLine[] = [];
  /** Called with each line that this player is shown. */
  onHear: ((line: Line) => void) | null = null;
  kicked: { reason: string; ban: boolean } | null = null;
  /** One of `Refusal`, if turned away. */
  refused: number | null = null;
  /** How many of the script's changes to discs he has been sent. */
  discUpdates = 0;
  readonly #room: OpenRoom;
  readonly #messages = new RateLimiter(100, 16);
  readonly #chatLines = new RateLimiter(10, 900);
  #pinger = 0;

  constructor(room: OpenRoom, name: string, auth: string | null, conn: string) {
    this.#room = room;
    this.name = name;
    this.auth = auth;
    this.conn = conn;
  }

  /** The host drops anyone above 10 lines at once, or one per 900 ms after that. */
  say(text: string): void {
    const { state, connections, clock } = this.#room;
    this.#send((id) => {
      if (text.length > MAX_CHAT_LENGTH) throw new Error("message too long");
      if (!this.#chatLines.spend(clock.now())) throw new Error("too many chat lines");
      const speaker = state.player(id);
      // The host hides the line for whatever loosely equals 0.
      if (speaker && Number(state.events.onPlayerChat?.(speaker, text) ?? true) !== 0)
        connections.tell({ text, by: id });
    });
  }

  /** Holds these keys (a sum of `Key`) from two ticks later until the next call. */
  press(keys: number): void {
    this.#act((id) => this.#room.state.press(id, keys));
  }

  /** Holds an analogue input from the next tick on. It may be called every tick: only a change is activity. */
  steer(steering: Steering): void {
    const { state, frames } = this.#room;
    const { id } = this;
    if (id === null || !this.connected) return;
    frames.catchUp();
    state.steer(id, steering);
  }

  // The game's own buttons. The host checks the admin flag.
  moveToTeam(playerId: number, team: Team): void {
    this.#act((id) => this.#room.state.setTeam(id, playerId, team));
  }

  setAdmin(playerId: number, admin: boolean): void {
    this.#act((id) => this.#room.state.setAdmin(id, playerId, admin));
  }

  kick(playerId: number, reason: string, ban: boolean): void {
    this.#send((id) => {
      if (reason.length > MAX_REASON_LENGTH) throw new Error("string too long");
      this.#room.frames.delay(() => this.#room.connections.kick(id, playerId, reason, ban));
    });
  }

  startGame(): void {
    this.#act((id) => this.#room.state.startGame(id));
  }

  stopGame(): void {
    this.#act((id) => this.#room.state.stopGame(id));
  }

  pauseGame(paused: boolean): void {
    this.#act((id) => this.#room.state.pauseGame(id, paused));
  }

  leave(): void {
    try {
      if (this.id !== null && this.connected) this.#room.connections.disconnect(this.id);
    } catch (error) {
      this.#room.clock.errors.push(error);
    }
  }

  /** @internal */
  connect(id: number): void {
    this.id = id;
    this.connected = true;
    this.#pinger = this.#room.clock.timers.setInterval(() => this.#send(() => {}), PING_MS);
  }

  /** @internal */
  hangUp(): void {
    this.connected = false;
    this.#room.clock.timers.clearInterval(this.#pinger);
  }

  /** @internal */
  hear(line: Line): void {
    this.heard.push({ text: line.text, by: line.by, private: line.private });
    this.onHear?.(line);
  }

  #act(apply: (id: number) => void): void {
    this.#send((id) => this.#room.frames.delay(() => apply(id)));
  }

  /** Every message first makes the game catch up. */
  #send(handle: (id: number) => void): void {
    const { id } = this;
    if (id === null || !this.connected) return;
    this.#room.frames.catchUp();
    try {
      if (!this.#messages.spend(this.#room.clock.now())) throw new Error("too many messages");
      handle(id);
    } catch (error) {
      this.#room.connections.dropAsBadActor(id, error);
    }
  }
}
