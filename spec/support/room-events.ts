const EVENTS = [
  "onRoomLink",
  "onPlayerJoin",
  "onPlayerLeave",
  "onPlayerKicked",
  "onPlayerChat",
  "onPlayerActivity",
  "onPlayerTeamChange",
  "onPlayerAdminChange",
  "onPlayerBallKick",
  "onGameStart",
  "onGameStop",
  "onGamePause",
  "onGameUnpause",
  "onGameTick",
  "onTeamGoal",
  "onTeamVictory",
  "onPositionsReset",
  "onStadiumChange",
  "onKickRateLimitSet",
  "onTeamsLockChange",
];

/** Sets every handler of a room, and returns the growing list of `[name, ...arguments]`. */
export function recordEvents(room) {
  const events = [];
  for (const name of EVENTS) room[name] = (...args) => void events.push([name, ...args]);
  return events;
}
