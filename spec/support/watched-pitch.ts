import { PlayWatcher } from "../../src/analysis/play-watcher.ts";
import { defaultStadium } from "../../src/engine/stadium/default-stadiums.ts";
import { parseStadium } from "../../src/engine/stadium/parse-stadium.ts";
import { officialHost, settle } from "./official-host/index.ts";

/** Wires a new PlayWatcher to each game of this host room. */
export function watchGames(room, stadium) {
  const watch = { watcher: null, credits: [], kickers: [], touches: [], isCelebrating: false };
  const seatsChanged = () => watch.watcher?.seatsChanged();
  Object.assign(room, {
    onGameStart() {
      Object.assign(watch, { watcher: new PlayWatcher(room, stadium), credits: [], kickers: [], isCelebrating: false });
      watch.touches = [];
      watch.watcher.onTouch = (touch) => watch.touches.push(touch);
      seatsChanged();
    },
    onPlayerTeamChange: seatsChanged,
    onPlayerLeave: seatsChanged,
    onGameTick: () => watch.isCelebrating || watch.watcher.tick(),
    onPlayerBallKick(player) {
      watch.kickers.push(player.id);
      watch.watcher.kick(player);
    },
    onTeamGoal(side) {
      watch.isCelebrating = true;
      watch.credits.push(watch.watcher.goal(side));
    },
    onPositionsReset() {
      watch.isCelebrating = false;
      watch.watcher.positionsReset();
    },
  });
  return watch;
}

/**
 * The official host with players A and B on red and K and D on blue, for setting up situations by hand.
 * Situations are written with red attacking to the right; `mirrored` swaps both the sides and the ends.
 */
export async function watchedPitch({ hbs = null, known = true, batched = false, mirrored = false } = {}) {
  const host = await officialHost();
  const room = host.HBInit({ noPlayer: true });
  const sideOf = (name) => ("AB".includes(name) === mirrored ? 2 : 1);
  const guests = {};
  for (const name of "ABKD") {
    guests[name] = await host.join(name);
    room.setPlayerTeam(guests[name].id, sideOf(name));
  }
  if (hbs) room.setCustomStadium(hbs);
  const stadium = hbs ? parseStadium(hbs) : defaultStadium("Classic");
  const watch = watchGames(room, known ? stadium : null);
  const nameOf = (id) => Object.keys(guests).find((name) => guests[name].id === id) ?? (id < 0 ? `disc ${-id}` : null);
  const turned = ([x, y, xspeed = 0, yspeed = 0]) =>
    mirrored ? { x: -x, y, xspeed: -xspeed, yspeed } : { x, y, xspeed, yspeed };

  const pitch = {
    room,
    guests,
    watch,
    /** The names of those whose kicks the host has reported since the start. */
    kicks: () => watch.kickers.map(nameOf).join(""),
    /** Each disc is `[x, y, xspeed, yspeed]`, under a player's name, "ball" or a disc's index. */
    place(discs) {
      for (const [name, disc] of Object.entries(discs)) {
        if (name in guests) room.setPlayerDiscProperties(guests[name].id, turned(disc));
        else room.setDiscProperties(name === "ball" ? 0 : Number(name), turned(disc));
      }
    },
    /** Starts a new game, with those who are not placed out of the way. Kickers kick once, as soon as they can. */
    async start(discs, kickers = "") {
      room.stopGame();
      room.startGame();
      await settle();
      pitch.place({ A: [-200, -190], B: [-100, -190], K: [-200, 190], D: [-100, 190] });
      for (const name in guests) guests[name].press(kickers.includes(name) ? 16 : 0);
      await pitch.run(6);
      pitch.place(discs);
    },
    /** Stops early at a goal. */
    async run(ticks) {
      const goals = watch.credits.length;
      for (let tick = 0; tick < ticks && watch.credits.length === goals; tick += batched ? 3 : 1) {
        await (batched ? host.seconds(0.05) : host.tick());
        if (!watch.isCelebrating) watch.watcher.afterTicks();
      }
      if (host.clock.errors.length > 0) throw host.clock.errors[0];
    },
    /** The latest goal in words, such as "B from A" or "own goal by D". */
    credit() {
      if (watch.credits.length === 0) return "no goal";
      const { scorer, assist, ownGoal } = watch.credits.at(-1);
      return `${ownGoal ? "own goal by " : ""}${nameOf(scorer) ?? "nobody"}${assist ? ` from ${nameOf(assist)}` : ""}`;
    },
    summary: () => watch.watcher.summary(),
    earned: () => Object.fromEntries([...pitch.summary().earned].map(([id, deeds]) => [nameOf(id), deeds])),
  };
  return pitch;
}
