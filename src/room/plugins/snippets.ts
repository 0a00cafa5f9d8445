// What code that was written for the bare host gets in its place.
import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import type { HBInit, HostRoom } from "../host-api.ts";
import type { Actor } from "../player.ts";
import type { Room } from "../room.ts";
import type { Guard } from "./guard.ts";

/** The room follows a script's moves, starts and stops as it does an admin's buttons. */
export function hostForScript(room: Room, guard: Guard, self: Actor): HostRoom {
  const { actions, scheduler, players, sharedHost } = room;
  return sharedHost.open(guard, {
    setPlayerTeam(id, team) {
      const player = players.getPlayerByID(id);
      if (player && [0, 1, 2].includes(team) && room.lineUp.teamOf(id) !== team) actions.move(self, player, team);
    },
    kickPlayer(id, reason, ban) {
      const player = players.getPlayerByID(id);
      if (!player) return room.host.kickPlayer(id, reason, ban);
      actions.remove(player, String(reason ?? ""), { cause: ban ? "banned" : "kicked", by: self });
      actions.record(self, ban ? "ban" : "kick", player.label, String(reason ?? ""));
    },
    // The game shows a chat line only if its speaker is in the room, and this room has no player of its own.
    sendChat: (text, id) => room.host.sendAnnouncement(String(text), id),
    startGame: () => scheduler.start(),
    stopGame() {
      if (scheduler.game?.isOver) room.host.stopGame();
      else actions.stop(self);
    },
    // The host makes one recording at a time, and the room needs it. A script gets that of the last match.
    startRecording() {},
    stopRecording: () => scheduler.lastReplay,
  });
}

/**
 * The `HBInit` that snippets find once Touchline is there. One that runs before the room is open, as it does at the
 * end of the same paste, sees an empty room: its handlers and its calls wait for the real one.
 */
export function snippetInit(opening: Promise<{ hostForSnippet(): HostRoom }>): HBInit {
  let init = (): HostRoom => waitingHost(opening.then((plugins) => plugins.hostForSnippet()));
  opening.then(
    (plugins) => {
      init = () => plugins.hostForSnippet();
    },
    // Whoever opens the room reports its failure.
    () => {},
  );
  return () => init();
}

function waitingHost(coming: Promise<HostRoom>): HostRoom {
  let host: object = { CollisionFlags, getPlayerList: () => [] };
  let waiting: ((real: Record<PropertyKey, (...args: unknown[]) => unknown>) => unknown)[] | null = [];
  coming.then(
    (real) => {
      const steps = waiting ?? [];
      [host, waiting] = [real, null];
      for (const step of steps) step(real as never);
    },
    () => {},
  );
  return new Proxy({} as HostRoom, {
    get(_, key) {
      if (!waiting || key in host || /^(on|then$)/.test(String(key))) return Reflect.get(host, key);
      return (...args: unknown[]) => {
        waiting?.push((real) => real[key](...args));
        return null;
      };
    },
    set(_, key, value) {
      waiting?.push((real) => Reflect.set(real, key, value));
      return Reflect.set(host, key, value);
    },
  });
}
