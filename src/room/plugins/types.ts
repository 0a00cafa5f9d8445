import type { KickRateLimit } from "../../engine/football/kick.ts";
import type { Side, Team } from "../../engine/team.ts";
import type { Json, MatchRecord } from "../../stats/match-record.ts";
import type { Store } from "../../storage/store.ts";
import type { Refusal } from "../actions.ts";
import type { ArgumentSpec } from "../chat/arguments.ts";
import type { CommandDefinition, Commands } from "../chat/commands.ts";
import type { Say } from "../chat/show-message.ts";
import type { Reader, Text } from "../chat/texts.ts";
import type { RoomEvents } from "../events.ts";
import type { Fields } from "../fields.ts";
import type { HostRoom } from "../host-api.ts";
import type { Game, Limits, Match, Mode, Play, SavedMatch, TeamMode } from "../match/game.ts";
import type { ReportExtras } from "../match/report.ts";
import type { Removal } from "../membership.ts";
import type { Choices } from "../parts.ts";
import type { Actor, List_of_players, Player } from "../player.ts";
import type { GameRoom } from "../seats/game-room.ts";
import type { SeatRefusal } from "../seats/substitutions.ts";
import type { SettingTable, ValuesOf } from "../setting.ts";
import type { Offers, Settings } from "../settings.ts";
import type { StatInfo, StatOptions } from "../stats.ts";
import type { Surroundings } from "../surroundings.ts";
import type { RequestDefinition } from "./remote.ts";
import type { TabDefinition } from "./tabs.ts";

type NoSettings = Record<never, never>;

export interface Plugin<Table extends SettingTable = NoSettings> extends Offers {
  /** Names it in the log, and keeps its data apart. */
  name: string;
  /** Its own keys in the room's settings. */
  settings?: Table;
  /** What the `mode` setting and `!mode` can choose. */
  modes?: Readonly<Record<string, Factory<Table, Mode>>>;
  /** What the `teams` setting and `!mode` can choose. */
  teamModes?: Readonly<Record<string, Factory<Table, TeamMode>>>;
  setup?(room: PluginRoom<Table>): unknown;
}

/** Written as a method, so that plugins with different settings fit in one list. */
type Factory<Table extends SettingTable, Made> = { make(room: PluginRoom<Table>): Made }["make"];

/** Only gives `room.settings` the types of the plugin's own settings. */
export const definePlugin = <Table extends SettingTable = NoSettings>(plugin: Plugin<Table>): Plugin<Table> => plugin;

export interface Stat {
  /** Saved with the running match. Returns false if there is none, or he has had no part in it. */
  add(player: Player, amount?: number): boolean;
}

/** The plugin's own lasting data, in the room's store and its exports. */
export interface PluginData {
  get<Value = Json>(key: string): Promise<Value | undefined>;
  /** Null deletes it. What is private never goes into an export. */
  set(key: string, value: unknown, options?: { isPrivate?: boolean }): Promise<void>;
  keys(prefix?: string): Promise<string[]>;
  /** Calls back when another room, or an import, has changed it. */
  onChange(listener: () => unknown): void;
}

/** The room as one plugin has it. All that he adds through it goes when he is removed, except his data. */
export interface PluginRoom<Table extends SettingTable = NoSettings> extends Omit<Surroundings, "stopwatch"> {
  on<Name extends keyof RoomEvents>(name: Name, listener: (event: RoomEvents[Name]) => unknown): () => void;
  emit<Name extends keyof RoomEvents>(name: Name, event: RoomEvents[Name]): void;
  /** Joins in every game from now on, whatever its mode. Return nothing to stay out of one. */
  eachGame(start: (game: Game) => Play | undefined): void;
  command<const Args extends Record<string, ArgumentSpec> = NoSettings>(definition: CommandDefinition<Args>): void;
  stat(id: string, label: Text, options?: StatOptions): Stat;
  /** Something that the panel can ask for. */
  request<Input>(definition: RequestDefinition<Input>): void;
  /** Plain JSON for the panel, under the plugin's name. It is asked for often: keep it cheap. */
  view(read: () => unknown): void;
  /** Gives the plugin one tab of its own in the panel. */
  tab(definition: TabDefinition): void;
  /** Runs when the plugin is removed or the room closes. Closing waits for a promise that it returns. */
  onClose(listener: () => unknown): void;
  readonly data: PluginData;
  /** The official room object. Handlers set on it are the plugin's own, and replace nobody's. */
  readonly host: HostRoom;
  readonly store: Store;

  readonly say: Say;
  /** Puts texts into a player's language, or the room's. */
  readerFor(player?: Player): Reader;
  /** Tells the console, the panel and the admins who are in the room. */
  alert(code: string, text: Text): void;
  /** Notes in the moderation log who did what. */
  record(by: Actor | string, action: string, target?: string, detail?: string): void;
  report(match: MatchRecord, extras?: ReportExtras): Text;
  /** Why these words of his may not reach others just now: a mute, a flood. Ask before you repeat them. */
  whySilenced(player: Player, text: string): Refusal;

  readonly settings: Settings & ValuesOf<Table>;
  /** The team size, the mode and the way of making teams, as staff have them now. Changes hold from the next game. */
  readonly choices: Choices;
  readonly modeNames: string[];
  readonly teamModeNames: string[];
  /** The mode that is being played, or is due. */
  readonly mode: Mode;
  readonly isManual: boolean;
  /** Those of the host's menu, as they were at the last kick-off. */
  readonly hostLimits: Limits;
  readonly link: string | null;
  readonly kickRateLimit: KickRateLimit;
  readonly commands: Pick<Commands, "list" | "find" | "title" | "usage">;
  readonly stats: readonly StatInfo[];
  readonly fields: Pick<Fields, "library" | "loaded" | "loadedName" | "choice" | "choose">;
  readonly game: Game | null;
  readonly match: Match | null;

  readonly players: Pick<List_of_players, "list" | "getPlayerByID" | "getPlayersByID" | "getPlayerByAuth">;
  /** The line-up that should be. Only a team mode, or whoever has opened the match, edits it; all else uses the actions below. */
  readonly lineUp: GameRoom;
  /** Those who are ready for a seat, from the front of the queue. */
  readonly queue: Player[];
  playersOn(team: Team): Player[];
  /** Red's players, then blue's. */
  seated(): Player[];
  /** A salted hash of his IP address, to compare with others. Never show, send or export it. */
  addressOf(player: Player): string;
  /** Call after editing the line-up or the choices outside an event or a command. */
  refresh(): void;

  // Each of these four checks the right of `by`, acts and logs. Left out, `by` is the plugin, which may do anything.
  move(player: Player, team: Team, by?: Actor): Refusal;
  kick(player: Player, reason?: string, by?: Actor): Refusal;
  stop(by?: Actor): Refusal;
  /** `action` is what the log calls it. */
  restart(by?: Actor, action?: string): Refusal;

  /** Disconnects him with no check and no log. With no `by`, a rule of the room did it and he keeps his side's result. */
  remove(player: Player, reason: Text, removal?: Partial<Removal>): void;
  /** Benches him as if he had typed `!afk`, or brings him back. */
  setAway(player: Player, isAway: boolean): void;
  /** His own wish for a side: granted now, or held for his next match with the reason why. */
  askForSide(player: Player, side: Side): SeatRefusal | null;
  /** Puts these on red and all others who are on the pitch on blue, for the next game. */
  setSides(red: readonly Player[]): void;
  /** Starts a game as soon as none is running. */
  start(): void;
  /** Starts afresh with the present choices if that costs nobody anything. Returns whether it did. */
  restartIfHarmless(): boolean;
  /** Opens a match of several periods, or takes up a saved one. Until you end it teams are manual, and every game is a period. */
  openMatch(saved?: SavedMatch): Match;
}
