import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import { DEFAULT_STADIUM_NAMES, defaultStadium } from "../../engine/stadium/default-stadiums.ts";
import { parseStadium } from "../../engine/stadium/parse-stadium.ts";
import type { Stadium } from "../../engine/stadium/stadium.ts";
import { SIDES } from "../../engine/team.ts";
import type { HostDisc, HostRoom } from "../../room/host-api.ts";
import { MAX_CHAT_LENGTH, type OpenRoom } from "./guest.ts";
import { HOST_ID } from "./room-state.ts";

const MAX_ANNOUNCEMENT_LENGTH = 1000;
const MAX_AVATAR_LENGTH = 2;
const MAX_STRIPES = 3;
const MAX_REORDERED = 40;
const WHOLE_PROPERTIES = ["color", "cMask", "cGroup"];

/** As on the host, an exception in a handler that this sets off becomes an unhandled rejection. */
function later(apply: () => void): void {
  void Promise.resolve().then(apply);
}

/** What `HBInit` returns. */
export function createRoomObject({ state, connections, frames }: OpenRoom): HostRoom {
  const setStadium = (stadium: Stadium): void => later(() => state.setStadium(stadium));
  const discAt = (index = -1): HostDisc | null => (state.game?.discs[index] ? state.game.disc(index) : null);

  function setDisc(findIndex: () => number | undefined, properties: Partial<HostDisc>): void {
    const changes = in32Bits(properties);
    later(() => {
      const index = findIndex() ?? -1;
      if (state.game?.discs[index]) state.game.setDisc(index, changes);
      for (const guest of connections.guests.values()) guest.discUpdates++;
    });
  }

  return {
    sendChat: (text, targetId) =>
      later(() => connections.tell({ text: text.slice(0, MAX_CHAT_LENGTH), by: HOST_ID }, targetId)),
    sendAnnouncement: (text, targetId, color, style, sound) =>
      later(() =>
        connections.tell({ text: text.slice(0, MAX_ANNOUNCEMENT_LENGTH), by: null, color, style, sound }, targetId),
      ),
    setPlayerAdmin: (id, admin) => later(() => state.setAdmin(HOST_ID, id, Boolean(admin))),
    setPlayerTeam: (id, team) => later(() => state.setTeam(HOST_ID, id, team)),
    setPlayerAvatar(id, text) {
      const avatar = text?.slice(0, MAX_AVATAR_LENGTH) ?? null;
      later(() => Object.assign(state.member(id) ?? {}, { avatar }));
    },
    kickPlayer: (id, reason, ban) => later(() => connections.kick(HOST_ID, id, reason ?? "", ban)),
    clearBan: (id) => connections.clearBan(id),
    clearBans: () => connections.clearBans(),
    setScoreLimit: (goals) => later(() => state.setLimit("scoreLimit", goals)),
    setTimeLimit: (minutes) => later(() => state.setLimit("timeLimit", minutes)),
    setCustomStadium: (hbsText) => setStadium(parseStadium(hbsText)),
    setDefaultStadium(name) {
      if (!DEFAULT_STADIUM_NAMES.includes(name)) throw new Error("Stadium doesn't exist");
      setStadium(defaultStadium(name));
    },
    setDiscProperties: (index, properties) => setDisc(() => index, properties),
    setPlayerDiscProperties: (id, properties) => setDisc(() => state.discIndexOf(state.member(id)), properties),
    setTeamColors(side, angle, textColor, stripes) {
      const colors = stripes.slice(0, MAX_STRIPES).map((color) => color | 0);
      later(() => {
        if (SIDES.includes(side)) state.teamColors[side] = { angle, textColor: textColor | 0, colors };
      });
    },
    setKickRateLimit: (min, rate, burst) => later(() => state.setKickRateLimit([min ?? 2, rate ?? 0, burst ?? 0])),
    startGame: () => later(() => state.startGame(HOST_ID)),
    stopGame: () => later(() => state.stopGame(HOST_ID)),
    pauseGame: (paused) => later(() => frames.delay(() => state.pauseGame(HOST_ID, Boolean(paused)))),
    setTeamsLock: (locked) => later(() => state.lockTeams(Boolean(locked))),
    setPassword(password) {
      connections.password = password ?? null;
    },
    setRequireRecaptcha() {},
    reorderPlayers(ids, moveToTop) {
      const distinct = [...new Set(ids)].slice(0, MAX_REORDERED);
      later(() => state.reorder(distinct, moveToTop));
    },
    getPlayerList: () => state.members.map((member) => state.describe(member)),
    getPlayer: (id) => state.player(id),
    getScores: () => state.game?.scores ?? null,
    getBallPosition() {
      const ball = state.game?.discs[0];
      return ball ? { x: ball.x, y: ball.y } : null;
    },
    getDiscProperties: discAt,
    getPlayerDiscProperties: (id) => discAt(state.discIndexOf(state.member(id))),
    getDiscCount: () => state.game?.discCount ?? 0,
    startRecording() {},
    stopRecording: () => null,
    CollisionFlags: { ...CollisionFlags },
  };
}

function in32Bits(properties: Partial<HostDisc>): Partial<HostDisc> {
  const given = Object.entries(properties).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(
    given.map(([key, value]) => [key, WHOLE_PROPERTIES.includes(key) ? value | 0 : Math.fround(value)]),
  );
}
