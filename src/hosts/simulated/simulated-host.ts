import type { Game } from "../../engine/football/game.ts";
import type { Stadium } from "../../engine/stadium/stadium.ts";
import type { Side } from "../../engine/team.ts";
import type { Member } from "../../replay/room-state.ts";
import type { TeamColors } from "../../replay/snapshot.ts";
import type { HBInit, HostRoom, RoomConfig } from "../../room/host-api.ts";
import { type Cancel, type Clock, clockOn } from "../../storage/clock.ts";
import { Connections } from "./connections.ts";
import { Frames } from "./frames.ts";
import { Guest, type OpenHost } from "./guest.ts";
import { HostedRoom } from "./hosted-room.ts";
import { addressOf, authOf, connOf } from "./identity.ts";
import { createRoomObject } from "./room-object.ts";
import { createVirtualClock, dateOn, settle, type VirtualClock, type VirtualTimers } from "./virtual-clock.ts";

export interface SimulatedHostOptions {
  /** To share one time between several hosts. */
  clock?: VirtualClock;
  /** What `Date.now()` gives a script when the clock is at 0. */
  startDate?: number;
}

export interface JoinOptions {
  /** By default made from the name. */
  auth?: string | null;
  /** By default different for every guest. */
  ip?: string;
  password?: string | null;
}

export type ScriptGlobals = VirtualTimers & { HBInit: HBInit; Date: DateConstructor };

export type RoomMember = Readonly<Omit<Member, "controls">>;

const DEFAULT_START_DATE = Date.UTC(2025, 0, 1);

/** The official headless host's API on this engine, with scripted players and virtual time. */
export class SimulatedHost {
  readonly clock: VirtualClock;
  /** The same virtual time, as `startRoom` takes it. */
  readonly roomClock: Clock;
  /** What the host caught while handling a player's message, before dropping him. */
  readonly log: unknown[] = [];
  /** What a script needs in its global scope to run here, on virtual time. */
  readonly globals: ScriptGlobals;
  /** What `HBInit` returned and was given, once it has been called. */
  room: HostRoom | null = null;
  config: RoomConfig | null = null;
  readonly #hosted = new HostedRoom();
  readonly #tickListeners = new Set<(game: Game) => void>();
  #opened: OpenHost | null = null;
  #visitors = 0;

  constructor({ clock = createVirtualClock(), startDate = DEFAULT_START_DATE }: SimulatedHostOptions) {
    this.clock = clock;
    this.globals = { ...clock.timers, HBInit: this.HBInit, Date: dateOn(() => Math.floor(startDate + clock.now())) };
    this.roomClock = clockOn(clock.timers, this.globals.Date.now);
  }

  readonly HBInit: HBInit = (config) => {
    if (this.room) throw new Error("Can't init twice");
    const hosted = this.#hosted;
    const connections = new Connections(hosted, config, this.log);
    this.#opened = {
      room: hosted,
      connections,
      clock: this.clock,
      frames: new Frames(this.clock, () => this.#runTick()),
    };
    const room = createRoomObject(this.#opened);
    hosted.open(config, room);
    this.room = room;
    this.config = config;
    const link = (): string => `https://www.haxball.com/play?c=offline${connections.password === null ? "" : "&p=1"}`;
    void settle().then(() => room.onRoomLink?.(link()));
    return room;
  };

  get stadium(): Stadium {
    return this.#hosted.state.stadium;
  }

  /** The running game, to look at. To look ahead, copy it. */
  get game(): Game | null {
    return this.#hosted.state.game;
  }

  /** Everyone in the room, in its order, with their avatars and their seats in the game. */
  get members(): readonly RoomMember[] {
    return this.#hosted.state.members;
  }

  get teamColors(): Readonly<Record<Side, TeamColors>> {
    return this.#hosted.state.teamColors;
  }

  async join(name: string, { auth = authOf(name), ip, password = null }: JoinOptions = {}): Promise<Guest> {
    await settle();
    const host = this.#openHost;
    this.#visitors++;
    const guest = new Guest(host, name, auth, connOf(ip ?? addressOf(this.#visitors)));
    guest.refused = host.connections.refusalFor(guest, password);
    if (guest.refused === null) {
      host.frames.catchUp();
      host.connections.admit(guest);
    }
    await settle();
    return guest;
  }

  /** Lets time pass as it does in a quiet room: ticks come in batches of three. */
  seconds(count: number): Promise<void> {
    return this.clock.advance(count * 1000);
  }

  /** Runs exactly one frame, as happens in a busy room. */
  tick(): Promise<void> {
    return this.advance(this.#openHost.frames.msToNextFrame);
  }

  /** Lets time pass and then runs every tick that is due, so that a picture of the game is up to date. */
  async advance(ms: number): Promise<void> {
    await this.clock.advance(ms);
    this.#opened?.frames.catchUp();
    await settle();
  }

  /** Calls `listener` before each tick of play. What it steers takes effect in that very tick. */
  beforeEachTick(listener: (game: Game) => void): Cancel {
    this.#tickListeners.add(listener);
    return () => void this.#tickListeners.delete(listener);
  }

  /** Puts `globals` on a scope such as `globalThis`, until the function that it returns is called. */
  install(scope: object): Cancel {
    const replaced = Object.keys(this.globals).map(
      (key) => [key, Object.getOwnPropertyDescriptor(scope, key)] as const,
    );
    Object.assign(scope, this.globals);
    return () => {
      for (const [key, original] of replaced) {
        if (original) Object.defineProperty(scope, key, original);
        else Reflect.deleteProperty(scope, key);
      }
    };
  }

  get #openHost(): OpenHost {
    if (!this.#opened) throw new Error("There is no room yet: the script must call HBInit first");
    return this.#opened;
  }

  #runTick(): void {
    const { game } = this.#hosted.state;
    if (game && !game.isFrozen) for (const listener of this.#tickListeners) listener(game);
    this.#hosted.tick();
  }
}

export const createSimulatedHost = (options: SimulatedHostOptions = {}): SimulatedHost => new SimulatedHost(options);
