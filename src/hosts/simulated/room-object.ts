import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import { DEFAULT_STADIUM_NAMES, defaultStadium } from "../../engine/stadium/default-stadiums.ts";
import { parseStadium } from "../../engine/stadium/parse-stadium.ts";
import type { RoomEvent } from "../../replay/events.ts";
import { HOST_ID } from "../../replay/room-state.ts";
import type { HostDisc, HostRoom } from "../../room/host-api.ts";
import { MAX_CHAT_LENGTH, type OpenHost } from "./guest.ts";
import { describe, teamOf } from "./hosted-room.ts";

const MAX_ANNOUNCEMENT_LENGTH = 1000;
const MAX_AVATAR_LENGTH = 2;
const MAX_STRIPES = 3;
const MAX_REORDERED = 40;
const WHOLE_PROPERTIES = ["color", "cMask", "cGroup"];
const by = HOST_ID;

/** As on the host, an exception in a handler that this sets off becomes an unhandled rejection. */
function later(apply: () => void): void {
  void Promise.resolve().then(apply);
}

/** The host also takes a number that is given as text. Anything else is nobody's id. */
const idOf = (id: number): number => (Number.isInteger(Number(id ?? NaN)) ? Number(id) : -1);

/** What `HBInit` returns. */
export function createRoomObject({ room, connections, frames }: OpenHost): HostRoom {
  const { state } = room;
  const send = (event: RoomEvent): void => later(() => room.send(event));
  const discAt = (index = -1): HostDisc | null => (state.game?.discs[index] ? state.game.disc(index) : null);

  function setDisc(target: number, isPlayer: boolean, properties: Partial<HostDisc>): void {
    const changes = in32Bits(properties);
    later(() => {
      room.send({ type: "disc", by, target: idOf(target), isPlayer, changes, isSteering: false });
      for (const guest of connections.guests.values()) guest.discUpdates++;
    });
  }

  return {
    sendChat: (text, targetId) => later(() => connections.tell({ text: text.slice(0, MAX_CHAT_LENGTH), by }, targetId)),
    sendAnnouncement: (text, targetId, color, style, sound) =>
      later(() =>
        connections.tell({ text: text.slice(0, MAX_ANNOUNCEMENT_LENGTH), by: null, color, style, sound }, targetId),
      ),
    setPlayerAdmin: (id, admin) => send({ type: "admin", by, id: idOf(id), isAdmin: Boolean(admin) }),
    setPlayerTeam: (id, team) => send({ type: "team", by, id: idOf(id), team: teamOf(team) }),
    setPlayerAvatar: (id, text) =>
      send({ type: "avatar", by, id: idOf(id), avatar: text?.slice(0, MAX_AVATAR_LENGTH) ?? null }),
    kickPlayer: (id, reason, ban) => later(() => connections.kick(by, idOf(id), reason ?? "", ban)),
    clearBan: (id) => connections.clearBan(id),
    clearBans: () => connections.clearBans(),
    setScoreLimit: (value) => send({ type: "limit", by, which: 0, value }),
    setTimeLimit: (value) => send({ type: "limit", by, which: 1, value }),
    setCustomStadium: (hbsText) => send({ type: "stadium", by, stadium: parseStadium(hbsText) }),
    setDefaultStadium(name) {
      if (!DEFAULT_STADIUM_NAMES.includes(name)) throw new Error("Stadium doesn't exist");
      send({ type: "stadium", by, stadium: defaultStadium(name) });
    },
    setDiscProperties: (index, properties) => setDisc(index, false, properties),
    setPlayerDiscProperties: (id, properties) => setDisc(id, true, properties),
    setTeamColors(side, angle, textColor, stripes) {
      const colors = stripes.slice(0, MAX_STRIPES).map((color) => color | 0);
      send({ type: "colors", by, team: teamOf(side), colors: { angle, textColor: textColor | 0, colors } });
    },
    setKickRateLimit: (min, rate, burst) =>
      send({ type: "kickRateLimit", by, min: min ?? 2, rate: rate ?? 0, burst: burst ?? 0 }),
    startGame: () => send({ type: "start", by }),
    stopGame: () => send({ type: "stop", by }),
    pauseGame: (paused) => later(() => frames.delay(() => room.send({ type: "pause", by, isPaused: Boolean(paused) }))),
    setTeamsLock: (locked) => send({ type: "lock", by, isLocked: Boolean(locked) }),
    setPassword(password) {
      connections.password = password ?? null;
    },
    setRequireRecaptcha() {},
    reorderPlayers(ids, moveToTop) {
      const distinct = [...new Set(ids)].slice(0, MAX_REORDERED).filter(Number.isInteger);
      send({ type: "reorder", by, ids: distinct, moveToTop: Boolean(moveToTop) });
    },
    getPlayerList: () => state.members.map(describe),
    getPlayer: (id) => room.player(idOf(id)),
    getScores: () => state.game?.scores ?? null,
    getBallPosition() {
      const ball = state.game?.discs[0];
      return ball ? { x: ball.x, y: ball.y } : null;
    },
    getDiscProperties: discAt,
    getPlayerDiscProperties: (id) => discAt(state.member(idOf(id))?.player?.disc.index),
    getDiscCount: () => state.game?.discCount ?? 0,
    startRecording: () => room.startRecording(),
    stopRecording: () => room.stopRecording(),
    CollisionFlags: { ...CollisionFlags },
  };
}

function in32Bits(properties: Partial<HostDisc>): Partial<HostDisc> {
  const given = Object.entries(properties).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(
    given.map(([key, value]) => [key, WHOLE_PROPERTIES.includes(key) ? value | 0 : Math.fround(value)]),
  );
}
