// A room in flag mode on the official host, with scripted players who are placed and steered in metres.

import { FlagDisc, runnerOf, toMetres, toUnits } from "../../src/engine/flag/stadium.ts";
import { distance, size } from "../../src/engine/vector.ts";
import { hostInTab } from "./hidden-tab.ts";
import { Key } from "./official-host/index.ts";
import { testRoom } from "./room.ts";

/** Ann and Cat are red, Bob and Dan blue; Ann and Bob are the captains. Returns while the flags are being placed. */
export async function flagRoom(settings = {}, names = ["Ann", "Bob", "Cat", "Dan"]) {
  const { host, oneLongBatch } = await hostInTab();
  const rig = await testRoom({ mode: "flag", teamSize: 2, ...settings }, { host });
  const guests = await rig.joinAll(...names);
  // The first to come plays on his own until the second does, and a short break follows.
  await rig.until(() => rig.scores() !== null && (names.length === 1 || rig.room.scheduler.match !== null));
  await host.seconds(0.2);

  const discOf = ({ id }) => host.room.getPlayerDiscProperties(id);
  const placeOf = (guest) => toMetres(discOf(guest));

  async function put(guest, x, y) {
    host.room.setPlayerDiscProperties(guest.id, { ...toUnits({ x, y }), xspeed: 0, yspeed: 0 });
    await host.seconds(0.1);
  }

  /** Steers with the arrow keys until he is there, or something else has happened. */
  async function go(guest, goal, { run = false, isDone = () => distance(placeOf(guest), goal) < 2 } = {}) {
    let held = -1;
    await rig.until(() => {
      const { x, y } = placeOf(guest);
      const keyFor = (gap, less, more) => (Math.abs(gap) < 1 ? 0 : gap < 0 ? less : more);
      const keys =
        keyFor(goal.x - x, Key.left, Key.right) + keyFor(goal.y - y, Key.down, Key.up) + (run ? Key.kick : 0);
      if (keys !== held) guest.press(keys);
      held = keys;
      return isDone();
    }, 60);
    guest.press(0);
  }

  return {
    ...rig,
    guests,
    placeOf,
    put,
    go,
    speedOf: (guest) => size(runnerOf({ disc: discOf(guest) }).velocity),
    flagOf: (side) => toMetres(host.room.getDiscProperties(FlagDisc.flagOf(side))),
    oneLongBatch,
    /** Both captains take the default spot. */
    async placeFlags() {
      for (const [captain, x] of [125, 375].entries()) guests[captain]?.say(`!flag ${x} 125`);
      await rig.until(() => rig.scores().time > 0);
    },
  };
}
