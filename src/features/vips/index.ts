import {
  definePlugin,
  duration,
  folded,
  inEnglish,
  joined,
  type Player,
  type PluginRoom,
  playersCalled,
  remainder,
  roomMessages,
  type Text,
  timeSpan,
  visibleName,
  whichOf,
} from "../../room/plugin.ts";
import { MODERATOR } from "../../storage/access.ts";
import { playersCalled as storedPlayersCalled } from "../../storage/search.ts";
import { messages } from "./messages.ts";
import { VipList } from "./vip-list.ts";

/** More would scroll out of the chat. */
const LISTED = 40;

const termText = (minutes: number | null): Text => (minutes === null ? messages.forGood() : timeSpan(minutes));

/** Regulars who may take the `reservedSlots`. */
export const vips = definePlugin({
  name: "vips",
  messages,
  async setup(room) {
    const list = new VipList(room);
    reservePlaces(room, list);
    room.on("playerCard", ({ summary, headline }) => list.has(summary.auth) && headline.push(messages.badge()));
    room.command({
      name: "vip",
      role: "admin",
      args: { typed: { ...remainder(""), usage: "<player> [7d|off]" } },
      help: messages.vipHelp(),
      run: ({ player }, { typed }) => appoint(room, list, player, typed),
    });
    room.command({
      name: "vips",
      role: "admin",
      help: messages.vipsHelp(),
      run() {
        const all = list.current.map((vip) => joined([visibleName(vip.name), termText(list.minutesLeft(vip))], ": "));
        const shown = [...all.slice(0, LISTED), all.length > LISTED && `+${all.length - LISTED}`];
        return all.length > 0 ? joined(shown, " · ") : messages.none();
      },
    });
    await list.reload();
  },
});

function reservePlaces(room: PluginRoom, list: VipList): void {
  const { maxPlayers, reservedSlots } = room.settings;
  if (reservedSlots === 0) return;
  if (reservedSlots >= maxPlayers) room.alert("allReserved", messages.allReserved());
  /** Those who dropped out of the running match: kept out, they would lose it. */
  const dropouts = new Set<string>();
  room.on("leave", ({ player, cause }) => {
    if (cause === "left" && room.match?.tally.has(player.id)) dropouts.add(player.identity);
  });
  room.on("matchEnd", () => dropouts.clear());
  room.on("admit", ({ player: { auth, identity, authorization } }) => {
    const others = room.players.list.filter((it) => it.identity !== identity);
    const hadPlace = others.length < room.players.list.length || dropouts.has(identity);
    const mayEnter =
      others.length < maxPlayers - reservedSlots || hadPlace || authorization >= MODERATOR || list.has(auth);
    return !mayEnter && messages.reserved();
  });
}

async function appoint(room: PluginRoom, list: VipList, by: Player, typed: string): Promise<Text | null> {
  const words = typed.split(" ");
  // A name may itself end in a number, or in "off".
  const last = words.length > 1 && playersCalled(room.players, typed).length === 0 ? words.slice(-1) : [];
  const isOff = folded(last.join()) === "off";
  const term = duration("").read(last, { players: room.players, caller: by });
  if (term && "refusal" in term) return term.refusal;
  const person = await personCalled(room, list, (isOff || term ? words.slice(0, -1) : words).join(" "));
  if ("refusal" in person) return person.refusal;

  const name = visibleName(person.name);
  if (isOff && !list.has(person.auth)) return messages.notVip({ name });
  const minutes = term?.value ?? null;
  if (isOff) list.remove(person.auth);
  else list.add(person, minutes);
  room.record(by, "vip", name, isOff ? "off" : inEnglish(termText(minutes)));
  if (isOff) return messages.notVip({ name });
  const to = room.players.list.filter((it) => it === by || it.auth === person.auth);
  room.say(messages.appointed({ name, time: termText(minutes) }), { to, tone: "good" });
  return null;
}

/** Someone in the room; else a VIP, who may have no stats; else anyone whom the store knows, or a bare auth. */
async function personCalled(
  room: PluginRoom,
  list: VipList,
  typed: string,
): Promise<{ auth: string; name: string } | { refusal: Text }> {
  const present = [...playersCalled(room.players, typed), ...room.players.list.filter(({ auth }) => auth === typed)];
  if (present.length > 1) return { refusal: whichOf(present) };
  if (present.length === 1) {
    const [{ auth, name, label }] = present;
    return auth === null ? { refusal: messages.noAuth({ name: label }) } : { auth, name };
  }
  const name = typed.replace(/^@/, "");
  const listed = list.current.filter((vip) => vip.auth === typed || folded(vip.name) === folded(name));
  const found = listed.length > 0 ? listed : await storedPlayersCalled(room.store, typed);
  if (found.length === 1) return { auth: found[0].auth, name: found[0].name || `${name.slice(0, 6)}…` };
  const players = found.map((it) => `${it.auth} ${visibleName(it.name)}`).join(", ");
  return { refusal: players ? roomMessages.ambiguous({ players }) : roomMessages.noSuchPlayer({ name: typed }) };
}
