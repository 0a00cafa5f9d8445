import { labelFor, looksLike, type Match, type Player, type PluginRoom, visibleName } from "../../room/plugin.ts";
import { messages } from "./messages.ts";
import type { Roles } from "./roles.ts";

type Named = Pick<Player, "auth" | "name" | "label">;

const hasPlainLabel = ({ label, name }: Named): boolean => label === visibleName(name);

/** Some names, such as a blank one, are marked whoever has them. */
const hasAnothersName = (it: Named): boolean =>
  !hasPlainLabel(it) && labelFor({ id: 0, name: it.name }, []) === visibleName(it.name);

/** A name is his who has the higher role, present or not, and else his who came first. Others get their id beside it. */
export function guardNames(room: PluginRoom, roles: Roles): void {
  /** Each visit and each match gives the store his bare name, which would pass for its owner's on the boards. */
  function markOnBoards(people: Named[]): Promise<unknown> {
    return Promise.all(
      people.filter(hasAnothersName).map(({ auth, label }) => auth && room.store.noteVisit(auth, label)),
    );
  }

  room.on("join", ({ player }) => {
    const namesakes = room.players.list.filter((it) => it !== player && looksLike(it.name, player.name));
    player.label = labelFor(player, [
      ...roles.grants().filter(({ role }) => role > player.authorization),
      ...namesakes.filter((it) => it.authorization >= player.authorization && hasPlainLabel(it)),
    ]);
    const outranked = namesakes.filter(({ authorization }) => authorization < player.authorization);
    for (const other of outranked) other.label = labelFor(other, [player]);
    return markOnBoards([player, ...outranked]);
  });

  let ended: Match | undefined;
  room.on("matchEnd", ({ match, outcome }) => {
    if (outcome) ended = match;
  });
  room.on("matchReport", () => {
    const played = Array.from(ended?.tally.labels ?? [], ([{ auth, name }, label]) => ({ auth, name, label }));
    return markOnBoards([...played, ...room.players.list]);
  });

  // The game would show his line under the bare name.
  room.on("publicChat", ({ player, text: words }) => {
    if (hasPlainLabel(player)) return true;
    room.say(messages.namesakeChat({ name: player.label, words }), { tone: "chat" });
    return false;
  });
}
