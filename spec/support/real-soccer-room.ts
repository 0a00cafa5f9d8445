// A Real Soccer match in the real room, with what its tests do to the ball and the players.
import { Key } from "./official-host/index.ts";
import { BLUE, RED, testRoom } from "./room.ts";

const STILL = { xspeed: 0, yspeed: 0 };

/** Returns in open play. `reds` and `blues` are the guests, and `restarts` is every call so far. */
export async function realSoccerMatch(settings = {}, parts = {}) {
  const restarts = [];
  const goals = [];
  const listener = {
    name: "listener",
    setup(room) {
      room.on("restart", (restart) => restarts.push(restart));
      room.on("goal", (goal) => goals.push(goal));
    },
  };
  const given = { mode: "realSoccer", teamSize: 2, scoreLimit: 0, timeLimit: 90, plugins: [listener], ...settings };
  const rig = await testRoom(given, parts);
  const { host } = rig;
  const guests = await rig.joinAll("Owner", ...Array.from({ length: 2 * given.teamSize - 1 }, (_, n) => `P${n + 2}`));
  await host.seconds(5);
  await rig.kickOff();
  const [reds, blues] = [RED, BLUE].map((side) => guests.filter(({ id }) => host.room.getPlayer(id).team === side));
  const discs = () =>
    Array.from({ length: host.room.getDiscCount() - rig.teams().red.length - rig.teams().blue.length }, (_, index) =>
      host.room.getDiscProperties(index),
    );
  const ball = () => host.room.getDiscProperties(0);
  const put = (guest, place) => host.room.setPlayerDiscProperties(guest.id, { ...STILL, ...place });
  const putBall = (place) => host.room.setDiscProperties(0, { ...STILL, ...place });
  const sendAway = (guest) => put(guest, { x: 40 * guest.id - 200, y: -150 });

  return {
    ...rig,
    guests,
    reds,
    blues,
    restarts,
    goals,
    discs,
    ball,
    put,
    putBall,
    sendAway,
    at: (guest) => host.room.getPlayerDiscProperties(guest.id),
    /** He touches the ball in midfield, and then it rolls on from `place`. Returns when the call has landed. */
    async playOut(guest, place) {
      const calls = restarts.length;
      putBall({ x: 0, y: 100 });
      put(guest, { x: 0, y: 75, yspeed: 2 });
      await host.seconds(0.1);
      sendAway(guest);
      putBall(place);
      await rig.until(() => restarts.length > calls, 5);
    },
    /** Kicks the ball as it lies towards a point, running with `speed`, and leaves the spot. */
    async kick(guest, target, speed = STILL) {
      guest.press(Key.kick);
      await host.seconds(0.1);
      const { x, y, radius } = ball();
      const back = (radius + 17) / Math.hypot(target.x - x, target.y - y);
      put(guest, { x: x - (target.x - x) * back, y: y - (target.y - y) * back, ...speed });
      await host.seconds(0.1);
      guest.press(0);
      sendAway(guest);
    },
  };
}
