// Plays one recorded rally on the official host.

const INPUT_DELAY_TICKS = 2;
const CELEBRATION_TICKS = 150;

/** Calls `afterTick(tick, room)` after each tick. The room's event handlers are the caller's. */
export async function playRally(host, stadiumText, rally, afterTick) {
  const { room } = host;
  const guests = [];
  for (const [seat, team] of rally.teams.entries()) {
    guests.push(await host.join(`P${seat}`));
    room.setPlayerTeam(guests[seat].id, team);
  }
  room.setCustomStadium(stadiumText);
  room.setScoreLimit(0);
  room.setTimeLimit(0);
  room.setKickRateLimit(...rally.kickRateLimit);
  await host.tick();

  const pressesAt = new Map();
  for (const press of rally.presses) pressesAt.set(press[0], [...(pressesAt.get(press[0]) ?? []), press]);
  const sendPressesOf = (tick) => {
    for (const [, seat, keys] of pressesAt.get(tick) ?? []) guests[seat].press(keys);
  };

  if (rally.kickoff === 2) await concedeAsBlue(host, rally.redScoresAt);
  for (let tick = 0; tick < INPUT_DELAY_TICKS; tick++) {
    sendPressesOf(tick);
    await host.tick();
  }
  if (rally.kickoff === 1) room.startGame();
  for (let tick = 0; tick < rally.ticks; tick++) {
    sendPressesOf(tick + INPUT_DELAY_TICKS);
    await host.tick();
    afterTick(tick, room);
  }
}

/** Blue kicks off only after a red goal. Returns two ticks before the positions reset. */
async function concedeAsBlue(host, [x, y, xspeed]) {
  host.room.startGame();
  host.room.setDiscProperties(0, { x, y, xspeed });
  do await host.tick();
  while (host.room.getScores().red === 0 && host.room.getScores().time < 1);
  for (let tick = 0; tick < CELEBRATION_TICKS - INPUT_DELAY_TICKS; tick++) await host.tick();
}
