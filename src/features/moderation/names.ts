import { isMarked, labelFor, looksLike, type PluginRoom, savedName } from "../../room/plugin.ts";
import { messages } from "./messages.ts";
import type { Roles } from "./roles.ts";

/** A name is his who has the higher role, present or not, and else his who came first. Others get their id beside it. */
export function guardNames(room: PluginRoom, roles: Roles): void {
  room.on("join", ({ player }) => {
    const namesakes = room.players.list.filter((it) => it !== player && looksLike(it.name, player.name));
    player.label = labelFor(player, [
      ...roles.grants().filter(({ role }) => role > player.authorization),
      ...namesakes.filter((it) => it.authorization >= player.authorization && !isMarked(it)),
    ]);
    const outranked = namesakes.filter(({ authorization }) => authorization < player.authorization);
    for (const other of outranked) other.label = labelFor(other, [player]);
    return Promise.all(outranked.map((other) => other.auth && room.store.noteVisit(other.auth, savedName(other))));
  });

  // The game would show his line under the bare name.
  room.on("publicChat", ({ player, text: words }) => {
    if (!isMarked(player)) return true;
    room.say(messages.namesakeChat({ name: player.label, words }), { tone: "chat" });
    return false;
  });
}
