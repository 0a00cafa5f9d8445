import * as v from "valibot";
import { ROLE_NAMES, type Role } from "../../storage/access.ts";
import { messages } from "../messages.ts";
import { folded, withoutInvisibles } from "../names.ts";
import type { Player } from "../player.ts";
import type { Guard } from "../plugins/guard.ts";
import { type Argument, type ArgumentSpec, argumentOf, type ValueOf } from "./arguments.ts";
import { type Audience, readerFor, showMessage } from "./show-message.ts";
import { isText, joined, type Language, type Text, TextSchema, type Translations } from "./texts.ts";

type RoleName = (typeof ROLE_NAMES)[number];

export interface Call {
  /** Who typed it. */
  player: Player;
  /** Answers him alone, as does a text that `run` returns. */
  reply(text: Text): void;
}

export interface CommandDefinition<Args extends Record<string, ArgumentSpec> = Record<string, ArgumentSpec>> {
  name: string;
  aliases?: readonly string[];
  /** Its name in other languages. */
  translations?: Translations;
  help?: Text;
  /** The least role that may use it. */
  role?: RoleName;
  /** Its heading in `!help`. */
  group?: Text;
  /** While false, `!help` leaves it out. */
  applies?(): boolean;
  /** In the order that they are typed. */
  args?: Args;
  run(call: Call, values: { [Key in keyof Args]: ValueOf<Args[Key]> }): unknown;
}

export interface Command extends Required<Omit<CommandDefinition, "role" | "args" | "run">> {
  role: Role;
  args: Record<string, Argument<unknown>>;
  run(call: Call, values: Record<string, unknown>): unknown;
}

/** By a command's own name: the admin's names for it, or `false` to turn it off. */
type CommandNames = Readonly<Record<string, readonly string[] | false>>;

export const COMMAND_NAME = /^\p{L}[\p{L}\p{N}_-]*$/u;

/** The one table from which come parsing, permission, usage, `!help` and the manual's command page. */
export class Commands {
  readonly #on = new Set<Command>();
  readonly #off = new Set<Command>();
  readonly #adminsNames: CommandNames;

  constructor(adminsNames: CommandNames) {
    this.#adminsNames = adminsNames;
  }

  /** Those that are not turned off. */
  get list(): Command[] {
    return [...this.#on];
  }

  /** The names in the `commands` setting that no command has. */
  get strayNames(): string[] {
    return Object.keys(this.#adminsNames).filter((name) => ![...this.#on, ...this.#off].some((it) => it.name === name));
  }

  /** Returns the function that removes it. */
  add(definition: CommandDefinition, guard: Guard): () => void {
    const command = commandOf(definition, guard);
    // Turning a command off frees its name for the next that wants it.
    const isOff =
      this.#adminsNames[command.name] === false && ![...this.#off].some(({ name }) => name === command.name);
    const taken = ownNamesOf(command).find((name) => this.#called(name, ownNamesOf));
    if (taken && !isOff) {
      throw new Error(`!${taken} is a command already. Choose another name, or turn that one off in the settings.`);
    }
    const commands = isOff ? this.#off : this.#on;
    commands.add(command);
    return () => void commands.delete(command);
  }

  /** The admin's names come first, and translations last. */
  find(word: string, ...languages: Language[]): Command | undefined {
    return (
      this.#called(word, (command) => this.#adminsNamesOf(command)) ??
      this.#called(word, ownNamesOf) ??
      this.#called(word, ({ translations }) => languages.flatMap((language) => translations[language] || []))
    );
  }

  /** As its reader would type it: `!ayuda`. */
  title(command: Command): Text {
    const [adminsName] = this.#adminsNamesOf(command);
    return ({ language }) => `!${adminsName ?? command.translations[language] ?? command.name}`;
  }

  usage(command: Command): Text {
    return joined([this.title(command), ...Object.values(command.args).map(({ usage }) => usage)], " ");
  }

  #adminsNamesOf({ name }: Command): readonly string[] {
    return (Object.hasOwn(this.#adminsNames, name) && this.#adminsNames[name]) || [];
  }

  #called(word: string, namesOf: (command: Command) => readonly string[]): Command | undefined {
    const meant = folded(word);
    return this.list.find((command) => namesOf(command).some((name) => folded(name) === meant));
  }
}

const ownNamesOf = ({ name, aliases }: Command): string[] => [name, ...aliases];

/** Every line of chat and every `!help` reads these, so one malformed command would break the others. */
const Extras = v.object({
  aliases: v.optional(v.array(v.string()), []),
  translations: v.optional(v.record(v.string(), v.string()), {}),
  help: v.optional(TextSchema, ""),
  group: v.optional(TextSchema, messages.groupRoom),
  applies: v.optional(v.function()),
});

function commandOf(definition: CommandDefinition, guard: Guard): Command {
  const { name, role = "player", args = {}, run } = definition;
  const extras = v.safeParse(Extras, definition);
  if (!extras.success) {
    throw new TypeError(`!${name} has a malformed ${v.getDotPath(extras.issues[0])}: see docs/plugins.md.`);
  }
  for (const word of [name, ...extras.output.aliases]) {
    if (typeof word === "string" && COMMAND_NAME.test(word)) continue;
    throw new TypeError(`A command's name is one word with no "!", such as "wave", not ${JSON.stringify(word)}.`);
  }
  if (typeof run !== "function") throw new TypeError(`!${name} needs a run function.`);
  if (!ROLE_NAMES.includes(role)) throw new TypeError(`The role of !${name} must be one of ${ROLE_NAMES.join(", ")}.`);
  const applies = guard.wrap(`command !${name}`, extras.output.applies ?? (() => true));
  return {
    ...extras.output,
    name,
    applies: () => Boolean(applies()),
    role: ROLE_NAMES.indexOf(role) as Role,
    args: Object.fromEntries(Object.entries(args).map(([key, spec]) => [key, argumentOf(key, spec)])),
    async run(call, values) {
      try {
        return await guard.timed(`command !${name}`, run)(call, values as never);
      } catch (error) {
        guard.report(error, `command !${name}`);
        return messages.commandFailed();
      }
    },
  };
}

type CommandRoom = Audience & { commands: Commands };

/** An exclamation mark, then a word. "!!!" and "!?" are talk. */
export const isCommand = (line: string): boolean => /^[\s!]*!\s*\p{L}/u.test(withoutInvisibles(line));

const wordsOf = (line: string): string[] =>
  line
    .replace(/^[^!]*![\s!]*/, "")
    .trim()
    .split(/\s+/);

export const commandIn = (room: CommandRoom, player: Player, line: string): Command | undefined =>
  room.commands.find(wordsOf(line)[0], readerFor(room, player).language, room.settings.language);

/** Runs a command and answers its caller privately. What it does to the room is done before this returns. */
export async function makeCommand(room: CommandRoom, player: Player, line: string): Promise<void> {
  const reply = (text: Text): void => showMessage(room, text, { to: player });
  const answer = await run(room, { player, reply }, line);
  if (isText(answer)) reply(answer);
}

function run(room: CommandRoom, call: Call, line: string): unknown {
  const command = commandIn(room, call.player, line);
  if (!command) return messages.unknownCommand();
  if (call.player.authorization < command.role) return needsRole(command.role);

  const usage = messages.usage({ usage: room.commands.usage(command) });
  const values: Record<string, unknown> = {};
  let words = wordsOf(line).slice(1);
  for (const [key, argument] of Object.entries(command.args)) {
    const reading = argument.read(words, { players: room.players, caller: call.player });
    if (!reading) return usage;
    if ("refusal" in reading) return joined([reading.refusal, usage], "\n");
    values[key] = reading.value;
    words = words.slice(reading.used);
  }
  return words.length > 0 ? usage : command.run(call, values);
}

export const roleText = (role: Role): Text => messages[ROLE_NAMES[role]]();

export const needsRole = (role: Role): Text => messages.needsRole({ role: roleText(role) });
