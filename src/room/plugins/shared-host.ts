import type { HostEvents, HostPlayer, HostRoom } from "../host-api.ts";
import type { Guard } from "./guard.ts";

type Handler = (...args: unknown[]) => unknown;

const HOST_EVENTS: Record<keyof HostEvents, true> = {
  onRoomLink: true,
  onPlayerJoin: true,
  onPlayerLeave: true,
  onPlayerKicked: true,
  onPlayerChat: true,
  onPlayerActivity: true,
  onPlayerTeamChange: true,
  onPlayerAdminChange: true,
  onPlayerBallKick: true,
  onGameStart: true,
  onGameStop: true,
  onGamePause: true,
  onGameUnpause: true,
  onGameTick: true,
  onTeamGoal: true,
  onTeamVictory: true,
  onPositionsReset: true,
  onStadiumChange: true,
  onKickRateLimitSet: true,
  onTeamsLockChange: true,
};

/** The host has one handler for each event. This gives every plugin and snippet a room object with handlers of its own. */
export class SharedHost {
  readonly #host: HostRoom;
  readonly #handlers = new Map(Object.keys(HOST_EVENTS).map((event) => [event, new Map<HostRoom, Handler>()]));
  /** Counts the plugins' calls that change or say something. */
  #callCount = 0;

  constructor(host: HostRoom) {
    this.#host = host;
  }

  /** @param overrides Calls that the room must follow, and so makes itself. */
  open(guard: Guard, overrides: Partial<HostRoom>): HostRoom {
    const own: HostRoom = Object.create(this.#host);
    const calls = Object.keys(this.#host).filter((name) => !/^(on|get|Collision)/.test(name));
    for (const name of calls as "sendChat"[]) {
      own[name] = (...args) => {
        this.#callCount++;
        return (overrides[name] ?? this.#host[name])(...args);
      };
    }
    for (const [event, handlers] of this.#handlers) {
      let given: unknown;
      Object.defineProperty(own, event, {
        get: () => given,
        set(handler) {
          given = handler;
          if (typeof handler === "function") handlers.set(own, guard.wrap(`${event} handler`, handler.bind(own)));
          else handlers.delete(own);
        },
      });
    }
    return own;
  }

  close(own: HostRoom): void {
    for (const handlers of this.#handlers.values()) handlers.delete(own);
  }

  pass(event: keyof HostEvents, args: unknown[]): void {
    for (const handler of this.handlersOf(event).values()) handler(...args);
  }

  /** A line that one handler hides reaches no later one. A handler that made any call has answered it. */
  passChat(speaker: HostPlayer, line: string): { isHidden: boolean; isAnswered: boolean } {
    const callsBefore = this.#callCount;
    const isHidden = [...this.handlersOf("onPlayerChat").values()].some((handler) => handler(speaker, line) === false);
    return { isHidden, isAnswered: isHidden || this.#callCount > callsBefore };
  }

  handlersOf(event: keyof HostEvents): ReadonlyMap<HostRoom, Handler> {
    return this.#handlers.get(event) as Map<HostRoom, Handler>;
  }
}
