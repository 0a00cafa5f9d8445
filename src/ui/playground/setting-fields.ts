import { LANGUAGES } from "../../room/chat/texts.ts";
import {
  BOT_LEVELS,
  GAME_MODES,
  parseSettings,
  type Settings,
  SettingsError,
  TEAM_MODES,
} from "../../room/settings.ts";

export type SettingKey = keyof Settings;

export interface SettingField {
  label: string;
  /** A list is the words to choose from. */
  kind: "text" | "secret" | "number" | "switch" | "stadiums" | "owners" | "geo" | "discord" | readonly string[];
  hint?: string;
}

/** Typed by the settings' own keys, so that a new setting cannot be left out of the form. */
export const SETTING_FIELDS: Record<SettingKey, SettingField> = {
  roomName: { label: "Room name", kind: "text" },
  mode: { label: "Game", kind: GAME_MODES },
  teamSize: { label: "Players a side", kind: "number" },
  scoreLimit: { label: "Score limit", kind: "number" },
  timeLimit: { label: "Time limit in minutes", kind: "number" },
  teams: { label: "Teams", kind: TEAM_MODES },
  streakCap: { label: "Most wins in a row", kind: "number" },
  bots: { label: "Practice bot", kind: BOT_LEVELS },
  idleSeconds: { label: "Idle limit in seconds", kind: "number" },
  language: { label: "Language", kind: LANGUAGES },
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
    parseSettings({ [key]: value });
    return null;
  } catch (error) {
    if (error instanceof SettingsError) return `This ${error.mistakes[0].problem}`;
    throw error;
  }
}
