import { definePlugin } from "../../room/plugin.ts";
import { Books } from "./books.ts";
import { addCommands } from "./commands.ts";
import { MatchNight } from "./match-night.ts";
import { messages } from "./messages.ts";
import { addRequests } from "./requests.ts";
import { leagueSetting } from "./setting.ts";

/** Clubs, fixtures and a table, and matches of two halves that run by themselves. */
export const league = definePlugin({
  name: "league",
  messages,
  settings: { league: leagueSetting },
  setup(room) {
    const books = new Books(room, room.settings.league);
    const night = new MatchNight(room, books);
    addCommands(room, books, night);
    addRequests(room, books, night);
    // Not waited for: a room opens while its database is down, and the league is read when it is back.
    night.open().catch((error) => books.hasLeague && room.log.warn(`The league could not be read. ${error.message}`));
  },
});
