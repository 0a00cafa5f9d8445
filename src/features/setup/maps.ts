import {
  type FieldBySize,
  optional,
  type Player,
  type PluginRoom,
  RateLimiter,
  remainder,
  roomMessages,
  squeezed,
  type Text,
  visibleName,
} from "../../room/plugin.ts";
import { messages } from "./messages.ts";

/** No stadium's name: it stands for the `stadiums` setting. */
const AUTO = "auto";
const VOTES_BY_ONE = { count: 1, seconds: 120 };

/** The room's own come first. */
export function mapsOf({ fields, settings }: PluginRoom): string[] {
  const own = [...settings.stadiums.map(({ field }) => field.stadium.name), ...Object.keys(settings.maps)];
  return fields.library.names.toSorted((a, b) => Number(own.includes(b)) - Number(own.includes(a)));
}

/** By its whole name, else its start, else any part. Of "Big", "Big Easy" and "Big Hockey", "bi" is the first. */
export function mapCalled(
  maps: readonly string[],
  typed: string,
  command: string,
): { name: string } | { refusal: Text } {
  const [names, part] = [[AUTO, ...maps], squeezed(typed)];
  const starting = names.filter((name) => squeezed(name).startsWith(part));
  const found = starting.length > 0 ? starting : names.filter((name) => squeezed(name).includes(part));
  const listed = (shown: string[]): string => shown.map(visibleName).join(", ");
  if (part === "" || found.length === 0) return { refusal: messages.maps({ command, names: listed(names) }) };
  const name = found.findLast((it) => found.every((other) => squeezed(other).startsWith(squeezed(it))));
  return name ? { name } : { refusal: messages.whichMap({ names: listed(found) }) };
}

/** More than half of the players choose the stadium of one match. The running match is never cut short for it. */
export function addMapVote(room: PluginRoom): void {
  const { fields, settings } = room;
  const limit = new RateLimiter(room.clock, VOTES_BY_ONE);
  const wishes = new Map<Player, string>();
  const playNext = oneMatchOn(room);
  // A private room may be an office behind one address.
  const voterOf = (player: Player): string => (settings.public ? room.addressOf(player) : player.identity);
  const count = (players: Player[]): number => new Set(players.map(voterOf)).size;

  function vote(player: Player, name: string): void {
    const isFirst = ![...wishes.values()].includes(name);
    wishes.set(player, name);
    const voters = room.players.list.filter((it) => !it.afk || wishes.has(it));
    const votes = count(voters.filter((it) => wishes.get(it) === name));
    const needed = Math.floor(count(voters) / 2) + 1;
    const map = visibleName(name);
    if (votes < needed) {
      room.say(messages.mapVotes({ map, votes, needed }), isFirst ? {} : { to: player });
      return;
    }
    wishes.clear();
    playNext(fields.library.family(name) ?? settings.stadiums);
    room.say(messages.mapVoted({ map }), { tone: "good" });
    if (!room.match) room.restartIfHarmless();
  }

  room.on("leave", ({ player }) => wishes.delete(player));
  room.command({
    name: "votemap",
    aliases: ["nextmap"],
    translations: { es: "votarmapa", pt: "votarmapa", tr: "sahaoyla" },
    args: { typed: optional(remainder("name")) },
    help: messages.votemapHelp(),
    group: roomMessages.groupPlay(),
    applies: () => !room.isManual,
    run({ player }, { typed = "" }) {
      if (room.isManual) return messages.staffChoose();
      const own = Object.keys(settings.maps);
      const map = mapCalled(own.length > 0 ? own : mapsOf(room), typed, "!votemap");
      if ("refusal" in map) return map.refusal;
      return limit.take(voterOf(player)) ? vote(player, map.name) : messages.votedAlready();
    },
  });
}

/** Gives a function that changes the stadium until one match has been played out on it. */
function oneMatchOn(room: PluginRoom): (family: readonly FieldBySize[]) => void {
  const { fields } = room;
  let turn: { family: readonly FieldBySize[]; before?: readonly FieldBySize[]; hasBegun: boolean } | null = null;
  // False also once an admin has chosen another stadium.
  const isOn = (): boolean => fields.choice === turn?.family;

  room.on("matchStart", () => {
    if (turn) turn.hasBegun = true;
  });
  room.on("matchEnd", ({ outcome }) => {
    if (!outcome || !turn?.hasBegun) return;
    if (isOn()) fields.choose(turn.before);
    turn = null;
  });
  return (family) => {
    turn = { family: [...family], before: isOn() ? turn?.before : (fields.choice ?? undefined), hasBegun: false };
    fields.choose(turn.family);
  };
}
