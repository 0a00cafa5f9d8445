import { SPECTATORS, sideName } from "../../engine/team.ts";
import { messages } from "../messages.ts";
import { plainText } from "../names.ts";
import type { Parts } from "../parts.ts";
import type { Player } from "../player.ts";
import { presentPlayer } from "./arguments.ts";
import { type Commands, commandIn, isCommand, makeCommand } from "./commands.ts";

type Chat = Pick<Parts, "host" | "players" | "settings" | "lineUp" | "playersOn" | "events" | "guard" | "say"> & {
  commands: Commands;
};

/** Passes a line to the snippets, and tells what they made of it. */
type AskSnippets = () => { isHidden: boolean; isAnswered: boolean };

/** Acts on a line of chat. Returns whether the game should show it to the room. */
export function hearChat(room: Chat, player: Player, typed: string, askSnippets: AskSnippets): boolean {
  const text = plainText(typed);
  const line = { player, text };
  room.events.emit("activity", { player, isKey: false });
  if (isCommand(text) && commandIn(room, player, text)) {
    room.guard.watch(makeCommand(room, player, text));
    return false;
  }
  if (!room.events.allows("answer", line)) return false;

  const refusal = room.events.refusal("speak", line);
  if (refusal) room.say(refusal, { to: player, tone: "warning" });
  else if (/^t\s/i.test(text)) tellTeam(room, player, text.slice(1).trim());
  else if (text.startsWith("@@")) whisper(room, player, text.slice(2).trim());
  else if (isCommand(text)) passOnCommand(room, player, askSnippets);
  else return room.events.allows("chat", line) && !askSnippets().isHidden && room.events.allows("publicChat", line);
  return false;
}

/** An unknown command is never shown: it may be a mistyped `!password`. */
function passOnCommand({ say }: Chat, player: Player, askSnippets: AskSnippets): void {
  if (!askSnippets().isAnswered) say(messages.unknownCommand(), { to: player });
}

function tellTeam({ lineUp, playersOn, say }: Chat, player: Player, words: string): void {
  const team = lineUp.teamOf(player.id) ?? SPECTATORS;
  const tone = team === SPECTATORS ? "whisper" : sideName(team);
  say(messages.teamChat({ name: player.label, words }), { to: playersOn(team), tone });
}

function whisper({ players, say }: Chat, caller: Player, line: string): void {
  const [name, ...words] = line.split(/\s+/);
  const reading =
    words.length > 0 && presentPlayer.read([/^#\d+$/.test(name) ? name : `@${name}`], { players, caller });
  if (reading && "value" in reading) {
    const text = messages.whisper({ from: caller.label, to: reading.value.label, words: words.join(" ") });
    say(text, { to: [...new Set([caller, reading.value])], tone: "whisper" });
  } else {
    say(reading ? reading.refusal : messages.whisperUsage(), { to: caller, tone: "warning" });
  }
}
