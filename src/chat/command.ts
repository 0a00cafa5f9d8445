import type { Player } from "../room/player.ts";
import type { Room } from "../room/room.ts";
import { PLAYER, type Role } from "../storage/access.ts";
import type { Argument } from "./arguments.ts";
import type { Text } from "./language.ts";

export interface Call {
  room: Room;
  /** Who typed it. */
  player: Player;
  commands: readonly Command[];
}

/** Shown to the caller alone. */
export type Reply = Text | null;

type Values<Args> = { [Key in keyof Args]: Args[Key] extends Argument<infer Value> ? Value : never };

export interface Command<Args = Record<string, Argument<unknown>>> {
  name: string;
  aliases: readonly string[];
  role: Role;
  /** In the order that they are typed. */
  args: Args;
  help: Text;
  run(call: Call, values: Values<Args>): Reply | Promise<Reply>;
}

type Definition<Args> = Pick<Command<Args>, "name" | "help" | "run"> & Partial<Command<Args>>;

export function command<Args extends Record<string, Argument<unknown>>>(definition: Definition<Args>): Command {
  return { aliases: [], role: PLAYER, args: {}, ...definition } as Command;
}

export const usageOf = ({ name, args }: Command): string =>
  [`!${name}`, ...Object.values(args).map(({ usage }) => usage)].join(" ");

export const commandNamed = (commands: readonly Command[], word: string): Command | undefined =>
  commands.find(({ name, aliases }) => name === word || aliases.includes(word));

/** The refusal, if the target's role is equal or higher. */
export const outranked = (player: Player, target: Player): Reply =>
  target.authorization >= player.authorization ? (m) => m.moderation.outranked(target.label) : null;
