import { hearChat } from "../chat/hear-chat.ts";
import { followAdminFlag, followDrag, followKick, followStop } from "../features/moderation/buttons.ts";
import { arrive, depart } from "./arrivals.ts";
import type { HostEvents } from "./host-api.ts";
import type { Player } from "./player.ts";
import type { Room } from "./room.ts";

type Handlers = Partial<Omit<HostEvents, "onPlayerChat" | "onGameTick">>;

/** Hands the host's events to the rules, each behind the guard. */
export function listenToHost(room: Room): void {
  const { host, guard, cycle } = room;
  for (const [event, handler] of Object.entries(handlersOf(room))) {
    const handle = guard.wrap(handler as (...args: unknown[]) => void);
    const handleThenRefresh = (...args: unknown[]): void => {
      if (room.isClosed) return;
      handle(...args);
      if (!FREQUENT.has(event)) room.refresh();
    };
    Object.assign(host, { [event]: handleThenRefresh });
  }
  host.onGameTick = guard.wrap(() => void (room.isClosed || cycle.game?.tick()));

  // A line that could not be handled stays hidden: it may hold a code or a private message.
  const hear = guard.wrap((id: number, line: string) => !room.isClosed && hearChat(room, id, line));
  host.onPlayerChat = ({ id }, line) => hear(id, line) ?? false;
}

/** These come many times a second and never change who should play. */
const FREQUENT = new Set(["onPlayerActivity", "onPlayerBallKick"]);

function handlersOf(room: Room): Handlers {
  const { cycle } = room;
  // The host reports a kick only after the leave that it causes.
  let justLeft: Player | null = null;
  return {
    onRoomLink(link) {
      room.link = link;
      room.log.info(`The room is open: ${link}`);
    },
    onPlayerJoin: (joining) => arrive(room, joining),
    onPlayerLeave({ id }) {
      justLeft = room.players.getPlayerByID(id);
      depart(room, id);
      cycle.game?.play.seatsChanged?.();
      if (justLeft) room.log.info(`${justLeft.label} left.`);
    },
    onPlayerKicked(_kicked, reason, ban, by) {
      if (justLeft) followKick(room, justLeft, { reason, ban, by });
    },
    onPlayerTeamChange(moved, by) {
      followDrag(room, moved, by);
      cycle.game?.play.seatsChanged?.();
    },
    onPlayerAdminChange: (changed, by) => followAdminFlag(room, changed, by),
    onPlayerActivity: ({ id }) => cycle.game?.noteActivity(id),
    onPlayerBallKick: (player) => cycle.game?.kick(player),
    onGameStart: () => cycle.gameStarted(),
    onGameStop(by) {
      if (by) followStop(room, by);
      cycle.gameStopped(by !== null);
    },
    onGamePause: () => cycle.game?.setPaused(true),
    onGameUnpause: () => cycle.game?.setPaused(false),
    onTeamGoal: (side) => cycle.game?.goal(side),
    onTeamVictory: () => cycle.game?.victory(),
    onPositionsReset: () => cycle.game?.positionsReset(),
    onStadiumChange: (name) => room.fields.changed(name),
    onKickRateLimitSet(min, rate, burst) {
      room.kickRateLimit = [min, rate, burst];
    },
    onTeamsLockChange(locked) {
      if (!locked) room.host.setTeamsLock(true);
    },
  };
}
