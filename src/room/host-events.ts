import { atTheButtons } from "./actions.ts";
import { hearChat } from "./chat/hear-chat.ts";
import type { Departure } from "./events.ts";
import type { HostEvents, HostPlayer } from "./host-api.ts";
import { plainText } from "./names.ts";
import { HOST, type Player } from "./player.ts";
import type { Room } from "./room.ts";

type Handlers = Omit<HostEvents, "onPlayerChat" | "onGameTick" | "onPlayerActivity" | "onPlayerBallKick">;

/** What the host says as it drops a player for flooding, which is his own doing. */
const FLOOD_REASON = "Bad actor";

const LEAVE_SEATS_ALONE = ["onTeamGoal", "onPositionsReset", "onGamePause", "onGameUnpause"];

/**
 * Turns the host's callbacks into the room's facts, each behind the guard, and then passes them to the plugins' own
 * handlers. Events are held back until the returned function is called, so that nobody slips in before the bans are read.
 */
export function listenToHost(room: Room): () => void {
  const { host, guard, sharedHost } = room;
  const exits = new Exits(room);
  let heldBack: (() => void)[] | null = [];

  for (const [event, handler] of Object.entries(handlersOf(room, exits))) {
    const handle = guard.wrap(event, (...args: unknown[]) => {
      if (room.isClosed) return;
      if (event !== "onPlayerKicked") exits.settle();
      (handler as (...args: unknown[]) => void)(...args);
    });
    const hear = (...args: unknown[]): void => {
      handle(...args);
      if (room.isClosed) return;
      if (!exits.isAboutStranger(args[0])) sharedHost.pass(event as keyof Handlers, args);
      if (!LEAVE_SEATS_ALONE.includes(event)) room.refresh();
    };
    host[event as keyof Handlers] = (...args: unknown[]) => {
      if (heldBack) heldBack.push(() => hear(...args));
      else hear(...args);
    };
  }

  listenToPlay(room);

  const hearLine = guard.wrap("chat", (speaker: HostPlayer, line: string) => {
    const player = room.isClosed ? null : room.players.getPlayerByID(speaker.id);
    room.refresh();
    return player !== null && hearChat(room, player, line, () => sharedHost.passChat(speaker, line));
  });
  // A line that could not be handled stays hidden: it may hold a code or a private message.
  host.onPlayerChat = (speaker, line) => hearLine(speaker, line) ?? false;

  return () => {
    const events = heldBack ?? [];
    heldBack = null;
    for (const hear of events) hear();
  };
}

/** These come many times a second and never change who should play, so they take the shortest way. */
function listenToPlay(room: Room): void {
  const { host, guard, scheduler, players, events, sharedHost } = room;
  const tickHandlers = sharedHost.handlersOf("onGameTick");
  const activityHandlers = sharedHost.handlersOf("onPlayerActivity");
  host.onGameTick = () => {
    if (room.isClosed) return;
    try {
      scheduler.game?.tick();
    } catch (error) {
      guard.report(error, "tick");
    }
    if (tickHandlers.size > 0) sharedHost.pass("onGameTick", []);
  };
  host.onPlayerActivity = (active) => {
    const player = players.getPlayerByID(active.id);
    if (room.isClosed || !player) return;
    events.emit("activity", { player, isKey: true });
    if (activityHandlers.size > 0) sharedHost.pass("onPlayerActivity", [active]);
  };
  host.onPlayerBallKick = guard.wrap("kick", (kicker) => {
    if (room.isClosed) return;
    scheduler.game?.kick(kicker);
    sharedHost.pass("onPlayerBallKick", [kicker]);
  });
}

/** The host reports a kick only after the leave that it causes, so a leave waits a moment to learn its cause. */
class Exits {
  readonly #room: Room;
  /** Those who were turned away at the door, of whom plugins hear nothing. */
  readonly #strangers = new Set<number>();
  #leaver: Player | null = null;

  constructor(room: Room) {
    this.#room = room;
  }

  turnedAway(id: number): void {
    this.#strangers.add(id);
  }

  isAboutStranger(subject: unknown): boolean {
    return this.#strangers.has((subject as HostPlayer | null)?.id ?? -1);
  }

  left(id: number): void {
    this.#leaver = this.#room.players.getPlayerByID(id);
    Promise.resolve().then(
      this.#room.guard.wrap("leave", () => {
        this.#strangers.delete(id);
        this.settle();
      }),
    );
  }

  settle(how: Omit<Departure, "player"> = { cause: "left", by: null, reason: "", isByButton: false }): void {
    const player = this.#leaver;
    if (!player) return;
    this.#leaver = null;
    const { actions, membership } = this.#room;
    actions.noteExit(player, how);
    if (how.by) actions.record(how.by, how.cause === "banned" ? "ban" : "kick", player.label, how.reason);
    membership.depart({ ...how, player });
  }
}

function handlersOf(room: Room, exits: Exits): Handlers {
  const { scheduler, actions, events, players } = room;

  const playerOf = (seen: HostPlayer | null): Player | null => seen && players.getPlayerByID(seen.id);
  const setPaused = (isPaused: boolean, by: HostPlayer | null): void => {
    const admin = playerOf(by);
    if (scheduler.game) scheduler.game.isPaused = isPaused;
    if (admin && isPaused && scheduler.match) actions.record(admin, "pause");
    events.emit("pause", { isPaused, by: admin });
  };

  return {
    onRoomLink: (link) => room.linked(link),
    onPlayerJoin(joining) {
      if (!room.membership.arrive(joining)) exits.turnedAway(joining.id);
    },
    onPlayerLeave({ id }) {
      exits.left(id);
      scheduler.game?.seatsChanged();
    },
    onPlayerKicked(_kicked, reason, ban, by) {
      if (!by && reason === FLOOD_REASON) return;
      const admin = playerOf(by);
      exits.settle({
        cause: ban ? "banned" : "kicked",
        by: admin ? atTheButtons(admin) : HOST,
        reason: plainText(reason),
        isByButton: true,
      });
    },
    // A drag that is refused is undone when the host is next brought in line.
    onPlayerTeamChange(dragged, by) {
      const [admin, player] = [playerOf(by), playerOf(dragged)];
      const refusal = admin && player && actions.move(atTheButtons(admin), player, dragged.team);
      if (refusal) room.say(refusal, { to: admin, tone: "warning" });
      scheduler.game?.seatsChanged();
    },
    // Only plugins have a use for it.
    onPlayerAdminChange() {},
    onGameStart: () => scheduler.gameStarted(),
    onGameStop(by) {
      const admin = playerOf(by);
      if (admin) actions.stop(atTheButtons(admin));
      scheduler.gameStopped();
    },
    onGamePause: (by) => setPaused(true, by),
    onGameUnpause: (by) => setPaused(false, by),
    onTeamGoal: (side) => scheduler.game?.goal(side),
    onTeamVictory: () => scheduler.gameWon(),
    onPositionsReset: () => scheduler.game?.positionsReset(),
    onStadiumChange: (name) => room.fields.changed(name),
    onKickRateLimitSet(min, rate, burst) {
      room.kickRateLimit = [min, rate, burst];
    },
    onTeamsLockChange(locked) {
      if (!locked) room.host.setTeamsLock(true);
    },
  };
}
