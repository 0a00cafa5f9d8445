import { labelFor, looksLike, type Player, type PluginRoom, visibleName } from "../../room/plugin.ts";
import { messages } from "./messages.ts";
import type { Roles } from "./roles.ts";

const hasPlainLabel = ({ label, name }: Player): boolean => label === visibleName(name);

/** A name is his who has the higher role, present or not, and else his who came first. Others get their id beside it. */
export function guardNames(room: PluginRoom, roles: Roles): void {
  room.on("join", ({ player }) => {
    const namesakes = room.players.list.filter((it) => it !== player && looksLike(it.name, player.name));
    player.label = labelFor(player, [
      ...roles.grants().filter(({ role }) => role > player.authorization),
      ...namesakes.filter((it) => it.authorization >= player.authorization && hasPlainLabel(it)),
    ]);
    for (const other of namesakes)
      if (other.authorization < player.authorization) other.label = labelFor(other, [player]);
  });
  // The game would show his line under the bare name.
  room.on("publicChat", ({ player, text: words }) => {
    if (hasPlainLabel(player)) return true;
    room.say(messages.namesakeChat({ name: player.label, words }), { tone: "chat" });
    return false;
  });
}
