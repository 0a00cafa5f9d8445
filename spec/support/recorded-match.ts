import { createSimulatedHost } from "../../src/hosts/simulated/index.ts";

/**
 * A recording of `seconds` on Classic between one red player and one blue, in which red scores `goals` times, the first
 * after 6 s. Each says "a secret" at the start.
 */
export async function recordMatch([redName, blueName], { goals = 1, seconds = 40 } = {}) {
  const host = createSimulatedHost();
  const room = host.HBInit({ noPlayer: true });
  const guests = [await host.join(redName), await host.join(blueName)];
  for (const [place, { id }] of guests.entries()) room.setPlayerTeam(id, place + 1);
  room.setScoreLimit(0);
  room.startRecording();
  room.startGame();
  for (const guest of guests) guest.say("a secret");
  for (let goal = 0; goal < goals; goal++) {
    await host.seconds(goal === 0 ? 6 : 4);
    room.setDiscProperties(0, { x: 300, y: 40 });
    room.setPlayerDiscProperties(guests[0].id, { x: 270, y: 40, xspeed: 4 });
  }
  await host.seconds(4);
  room.setDiscProperties(0, { yspeed: 0.1 });
  await host.seconds(seconds - host.clock.now() / 1000);
  return room.stopRecording();
}
