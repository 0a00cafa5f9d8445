import { expect, it } from "vitest";
import { DEFAULT_STADIUM_NAMES, defaultStadium } from "../../../src/engine/index.ts";
import { pickFrom } from "../../../src/engine/random.ts";
import { compareHosts, countOf, playOn, throwDisc } from "../../support/lockstep.ts";
import { widened } from "../../support/runs.ts";

/** One thing that a script or a player might do. */
function somethingHappens(scene) {
  const { host, room, guests, random } = scene;
  const pick = (...items) => pickFrom(items, random);
  const guest = pickFrom(guests.slice(-8), random);
  const id = pick(0, 999, ...guests.slice(-8).flatMap((guest) => guest.id ?? []));
  const [team, yes, few] = [pick(0, 1, 1, 2, 2), random() < 0.3, pick(0, 1, 2, 300, -1)];
  const address = { ip: `10.0.0.${pick(1, 2, 3, 4, 5, 6)}`, password: pick(null, "secret") };
  return pick(
    async () => guests.push(await host.join(`P${guests.length}`, address)),
    async () => guests.push(await host.join(`P${guests.length}`)),
    () => host.tick(),
    () => guest.leave(),
    () => guest.say(pick("hello", "x".repeat(yes ? 141 : 140))),
    () => guest.moveToTeam(pick(id, guest.id), team),
    () => guest.setAdmin(id, yes),
    () => guest.kick(id, "by an admin", yes),
    () => guest.startGame(),
    () => yes && guest.stopGame(),
    () => guest.pauseGame(yes && few === 0),
    () => room.setPlayerTeam(id, team),
    () => room.setPlayerTeam(String(id), String(team)),
    () => room.setPlayerAdmin(id, !yes),
    () => yes && room.kickPlayer(id, "by the script", few === 0),
    () => (yes ? room.clearBans() : room.clearBan(id)),
    () => room.setPassword(yes ? "secret" : null),
    () => room.sendChat("y".repeat(150), yes ? id : null),
    () => room.sendAnnouncement("news", yes ? id : undefined),
    () => room.reorderPlayers([id, guest.id, id], yes),
    () => room.setTeamsLock(yes),
    () => room.setKickRateLimit(few, pick(0, 9, 400), pick(0, 2, 200)),
    () => room.setScoreLimit(few),
    () => room.setTimeLimit(few),
    () => room.setDefaultStadium(pick(...DEFAULT_STADIUM_NAMES)),
    () => room.setPlayerDiscProperties(id, { radius: 25.1, xgravity: 0.01, cGroup: 2 | 64 | 128 }),
    () => room.setDiscProperties(0, { x: pick(-300, 300), y: 0, xspeed: pick(-9, 9) }),
    () => throwDisc(scene, defaultStadium("Classic")),
    () => room.startGame(),
    () => yes && few === 0 && room.stopGame(),
    () => room.pauseGame(yes && few === 0),
  )();
}

const seeds = Array.from({ length: widened(4) }, (_, seed) => seed);

it.each(seeds)("raises the official host's events, in its order, through a random evening (seed %i)", async (seed) => {
  const { alike, difference } = await compareHosts({
    seed,
    config: { noPlayer: seed % 2 === 0, maxPlayers: 8 },
    teams: [1, 2, 1, 0],
    turns: 2000,
    prepare() {},
    async turn(scene) {
      playOn(scene);
      if (scene.random() < 0.4) await somethingHappens(scene);
    },
  });
  expect(difference).toBeNull();
  expect(countOf(alike, "errors")).toBe(1);
});
