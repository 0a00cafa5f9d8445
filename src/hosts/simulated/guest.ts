import type { Steering } from "../../engine/football/controls.ts";
import type { Team } from "../../engine/team.ts";
import type { RoomEvent } from "../../replay/events.ts";
import type { Connection, Connections, HeardLine, Line } from "./connections.ts";
import type { Frames } from "./frames.ts";
import { type HostedRoom, teamOf } from "./hosted-room.ts";
import { RateLimiter } from "./rate-limiter.ts";
import type { VirtualClock } from "./virtual-clock.ts";

export const MAX_CHAT_LENGTH = 140;
const MAX_REASON_LENGTH = 100;
const PING_MS = 1000;

export interface OpenHost {
  readonly room: HostedRoom;
  readonly connections: Connections;
  readonly frames: Frames;
  readonly clock: VirtualClock;
}

/** A scripted player. */
export class Guest implements Connection {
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
  readonly #host: OpenHost;
  readonly #messages = new RateLimiter(100, 16);
  readonly #chatLines = new RateLimiter(10, 900);
  #pinger = 0;

  constructor(host: OpenHost, name: string, auth: string | null, conn: string) {
    this.#host = host;
    this.name = name;
    this.auth = auth;
    this.conn = conn;
  }

  /** The host drops anyone above 10 lines at once, or one per 900 ms after that. */
  say(text: string): void {
    const { room, connections, clock } = this.#host;
    this.#send((id) => {
      if (text.length > MAX_CHAT_LENGTH) throw new Error("message too long");
      if (!this.#chatLines.spend(clock.now())) throw new Error("too many chat lines");
      const speaker = room.player(id);
      // The host hides the line for whatever loosely equals 0.
      if (speaker && Number(room.events.onPlayerChat?.(speaker, text) ?? true) !== 0)
        connections.tell({ text, by: id });
    });
  }

  /** Holds these keys (a sum of `Key`) from two ticks later until the next call. */
  press(keys: number): void {
    this.#send((id) => this.#host.frames.delay(() => this.#host.room.press(id, keys)));
  }

  /** Holds an analogue input from the next tick on. It may be called every tick: only a change is activity. */
  steer(steering: Steering): void {
    const { room, frames } = this.#host;
    const { id } = this;
    if (id === null || !this.connected) return;
    frames.catchUp();
    room.steer(id, steering);
  }

  // The game's own buttons. The host checks the admin flag.
  moveToTeam(playerId: number, team: Team): void {
    this.#act((by) => ({ type: "team", by, id: playerId, team: teamOf(team) }));
  }

  setAdmin(playerId: number, admin: boolean): void {
    this.#act((by) => ({ type: "admin", by, id: playerId, isAdmin: admin }));
  }

  kick(playerId: number, reason: string, ban: boolean): void {
    this.#send((id) => {
      if (reason.length > MAX_REASON_LENGTH) throw new Error("string too long");
      this.#host.frames.delay(() => this.#host.connections.kick(id, playerId, reason, ban));
    });
  }

  startGame(): void {
    this.#act((by) => ({ type: "start", by }));
  }

  stopGame(): void {
    this.#act((by) => ({ type: "stop", by }));
  }

  pauseGame(paused: boolean): void {
    this.#act((by) => ({ type: "pause", by, isPaused: paused }));
  }

  leave(): void {
    try {
      if (this.id !== null && this.connected) this.#host.connections.disconnect(this.id);
    } catch (error) {
      this.#host.clock.errors.push(error);
    }
  }

  /** @internal */
  connect(id: number): void {
    this.id = id;
    this.connected = true;
    this.#pinger = this.#host.clock.timers.setInterval(() => this.#send(() => {}), PING_MS);
  }

  /** @internal */
  hangUp(): void {
    this.connected = false;
    this.#host.clock.timers.clearInterval(this.#pinger);
  }

  /** @internal */
  hear(line: Line): void {
    this.heard.push({ text: line.text, by: line.by, private: line.private });
    this.onHear?.(line);
  }

  #act(eventBy: (id: number) => RoomEvent): void {
    this.#send((id) => this.#host.frames.delay(() => this.#host.room.send(eventBy(id))));
  }

  /** Every message first makes the game catch up. */
  #send(handle: (id: number) => void): void {
    const { id } = this;
    if (id === null || !this.connected) return;
    this.#host.frames.catchUp();
    try {
      if (!this.#messages.spend(this.#host.clock.now())) throw new Error("too many messages");
      handle(id);
    } catch (error) {
      this.#host.connections.dropAsBadActor(id, error);
    }
  }
}
