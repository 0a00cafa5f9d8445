import { folded, withoutInvisibles } from "../room/names.ts";
import type { Player } from "../room/player.ts";
import type { Room } from "../room/room.ts";
import { ROLE_NAMES } from "../storage/access.ts";
import { type Command, commandNamed, type Reply, usageOf } from "./command.ts";
import { COMMANDS } from "./commands/index.ts";
import type { Text } from "./language.ts";
import { showMessage } from "./show-message.ts";

/** An exclamation mark, then a word. "!!!" and "!?" are talk. */
export const isCommand = (line: string): boolean => /^[\s!]*!\s*\p{L}/u.test(withoutInvisibles(line));

/** Runs a command and answers its caller privately. What it does to the room is done before this returns. */
export async function makeCommand(room: Room, player: Player, line: string): Promise<void> {
  const tell = (reply: Reply): void => {
    if (reply) showMessage(room, reply, { to: player });
  };
  try {
    tell(await run(room, player, line));
  } catch (error) {
    tell((m) => m.commands.failed);
    throw error;
  }
}

function run(room: Room, player: Player, line: string): Reply | Promise<Reply> {
  const [name, ...words] = line
    .replace(/^[^!]*![\s!]*/, "")
    .trim()
    .split(/\s+/);
  const command = commandNamed(COMMANDS, folded(name));
  if (!command) return (m) => m.commands.unknown;
  if (player.authorization < command.role) return (m) => m.commands.needsRole(m.roles[ROLE_NAMES[command.role]]);
  const reading = readArguments(room, command, words);
  if ("refusal" in reading) return reading.refusal;
  room.refresh();
  return command.run({ room, player, commands: COMMANDS }, reading.values);
}

function readArguments(
  room: Room,
  command: Command,
  words: readonly string[],
): { values: Record<string, unknown> } | { refusal: Text } {
  const usage: Text = (m) => m.commands.usage(usageOf(command));
  const values: Record<string, unknown> = {};
  let used = 0;
  for (const [key, argument] of Object.entries(command.args)) {
    const reading = argument.read(words.slice(used), room);
    if (!reading) return { refusal: usage };
    if ("refusal" in reading) return { refusal: (m) => `${reading.refusal(m)}\n${usage(m)}` };
    values[key] = reading.value;
    used += reading.used;
  }
  return used < words.length ? { refusal: usage } : { values };
}
