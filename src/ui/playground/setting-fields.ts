import { FEATURES } from "../../features/index.ts";
import { defaultsOf, parseSettings, SettingsError, settingsOf } from "../../room/settings.ts";

const TABLE = settingsOf(FEATURES);
export const DEFAULT_SETTINGS = defaultsOf(TABLE);
const wordsOf = (key: string): readonly string[] =>
  TABLE[key].control?.kind === "choice" ? TABLE[key].control.words : [];

export type SettingKey = string;

export interface SettingField {
  label: string;
  /** A list is the words to choose from. */
  kind: "text" | "secret" | "number" | "switch" | "stadiums" | "owners" | "geo" | "discord" | readonly string[];
  hint?: string;
}

export const SETTING_FIELDS: Record<SettingKey, SettingField> = {
  roomName: { label: "Room name", kind: "text" },
  mode: { label: "Game", kind: wordsOf("mode") },
  teamSize: { label: "Players a side", kind: "number" },
  scoreLimit: { label: "Score limit", kind: "number" },
  timeLimit: { label: "Time limit in minutes", kind: "number" },
  teams: { label: "Teams", kind: wordsOf("teams") },
  streakCap: { label: "Most wins in a row", kind: "number" },
  bots: { label: "Practice bot", kind: wordsOf("bots") },
  idleSeconds: { label: "Idle limit in seconds", kind: "number" },
  language: { label: "Language", kind: wordsOf("language") },
  maxPlayers: { label: "Most players", kind: "number" },
  stadiums: { label: "Stadiums", kind: "stadiums" },
  countSmallMatches: { label: "Matches with empty seats count in the totals", kind: "switch" },
  public: { label: "List the room in the game's lobby", kind: "switch" },
  password: { label: "Password", kind: "secret" },
  token: { label: "Token", kind: "secret", hint: "From haxball.com/headlesstoken. Without one you solve a captcha." },
  owners: { label: "Owners", kind: "owners", hint: "One auth a line. With none, the panel shows a claim code." },
  discord: { label: "Discord webhooks", kind: "discord" },
  geo: { label: "Location in the lobby", kind: "geo" },
  storageName: { label: "Storage name", kind: "text", hint: "Rooms with the same name share stats and bans." },
};

/** The room's own check, on one setting. Null if it passes. */
export function mistakeIn(key: SettingKey, value: unknown): string | null {
  try {
    parseSettings(FEATURES, { [key]: value });
    return null;
  } catch (error) {
    if (error instanceof SettingsError) return `This ${error.mistakes[0].problem}`;
    throw error;
  }
}
