import { definePlugin, type Player, type PluginRoom, wholeSetting } from "../../room/plugin.ts";
import { MODERATOR } from "../../storage/access.ts";
import { Idleness } from "./idleness.ts";
import { messages } from "./messages.ts";

/** Someone who has been away this long gives up his place in a full room. */
const AWAY_MS = 60_000;

/** People who do nothing make way: on the pitch for the queue, and in a full room for newcomers. */
export const idle = definePlugin({
  name: "idle",
  messages,
  settings: { idleSeconds: wholeSetting(15, 0, 3600, "0 is off") },
  setup(room) {
    let idleness: Idleness | undefined;
    room.eachGame((game) => {
      idleness = game.isPractice || room.isManual ? undefined : new Idleness(room, game, room.settings.idleSeconds);
      return idleness;
    });
    room.on("activity", ({ player }) => idleness?.noteActivity(player.id));
    keepPlaceFree(room);
  },
});

function keepPlaceFree(room: PluginRoom): void {
  /** Longest away first. */
  const awaySince = new Map<Player, number>();
  let cancel = (): void => {};

  function check(): void {
    cancel();
    if (room.players.list.length < room.settings.maxPlayers - room.settings.reservedSlots) return;
    const longestAway = [...awaySince].find(([it]) => it.authorization < MODERATOR);
    if (!longestAway) return;
    const [player, since] = longestAway;
    // Nobody is kicked while the teams are manual, but they may not stay so.
    const wait = room.isManual ? AWAY_MS : since + AWAY_MS - room.clock.now();
    if (wait > 0) cancel = room.clock.after(wait, check);
    else room.remove(player, messages.makeWay());
  }

  room.on("away", ({ player, isAway }) => {
    if (isAway) awaySince.set(player, room.clock.now());
    else awaySince.delete(player);
    check();
  });
  room.on("leave", ({ player }) => {
    awaySince.delete(player);
    // With reserved places taken, one who goes may not be enough.
    check();
  });
  room.on("join", check);
}
