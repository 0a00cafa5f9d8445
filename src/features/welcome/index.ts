import * as v from "valibot";
import {
  commandName,
  definePlugin,
  filledIn,
  joined,
  notList,
  type PluginRoom,
  playerText,
  type Text,
  wholeBetween,
} from "../../room/plugin.ts";
import { messages } from "./messages.ts";

/** The admin's own words: to a newcomer, on request, and now and then to all. */
export const welcome = definePlugin({
  name: "welcome",
  messages,
  settings: {
    welcome: {
      default: null,
      takes: 'a text, in which {name} is the newcomer\'s name; or one for each language, as in { en: "…", es: "…" }',
      schema: v.nullable(playerText),
    },
    replies: {
      default: {},
      takes: 'an object from a command\'s name to its answer, as in { discord: "Join us at …" }',
      schema: v.pipe(notList, v.record(commandName, playerText)),
    },
    announcements: {
      default: null,
      takes: '{ everyMinutes: 10, lines: ["…", "…"] }, or null',
      schema: v.nullable(v.strictObject({ everyMinutes: wholeBetween(1, 1440), lines: v.array(playerText) })),
    },
  },
  setup(room) {
    const { welcome, replies, announcements } = room.settings;
    room.on("join", ({ player }) => {
      const values = { name: player.label };
      const place = room.queue.indexOf(player) + 1;
      const mustWait = place > 0 && room.match !== null && !room.isManual;
      const greeting =
        welcome === null ? messages[room.isManual ? "manualWelcome" : "welcome"](values) : filledIn(welcome, values);
      room.say(joined([greeting, mustWait && messages.placeInQueue({ place })], " "), { to: player, tone: "good" });
      if (player.auth === null) room.say(messages.nothingSaved(), { to: player, tone: "warning" });
    });
    for (const [name, text] of Object.entries(replies)) addReply(room, name, text);
    if (announcements?.lines.length) announceInTurn(room, announcements.everyMinutes, announcements.lines);
  },
});

function addReply(room: PluginRoom, name: string, text: Text): void {
  if (room.commands.find(name)) room.alert(`reply ${name}`, messages.replyTaken({ name }));
  else room.command({ name, help: messages.replyHelp(), run: ({ player }) => filledIn(text, { name: player.label }) });
}

function announceInTurn(room: PluginRoom, minutes: number, lines: readonly Text[], turn = 0): void {
  room.clock.after(minutes * 60_000, () => {
    room.say(lines[turn], { tone: "good" });
    announceInTurn(room, minutes, lines, (turn + 1) % lines.length);
  });
}
