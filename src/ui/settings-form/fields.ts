// How the form words and lays out each setting. Defaults, limits and choices come from the settings themselves.
import { FEATURES } from "../../features/index.ts";
import type { Control } from "../../room/setting.ts";
import { defaultsOf, messagesOf, settingsOf } from "../../room/settings.ts";
import { LANGUAGE_NAMES } from "../wording.ts";

export const SETTINGS = settingsOf(FEATURES);
export const DEFAULTS = defaultsOf(SETTINGS);
export const MESSAGES = messagesOf(FEATURES);

export type Values = Record<string, unknown>;

type PartKind = "line" | "number" | "secret" | "playerText" | "kit" | "otherNames";

export type Shape =
  | Control
  | { kind: PartKind | "stadiums" | "script" }
  | { kind: "words"; separator: RegExp }
  /** An object with fixed keys; or, if they are 0, 1, 2, a list of fixed length. */
  | { kind: "group"; fields: Record<string, Field> }
  /** `none` offers the empty list, where that is not the default. */
  | { kind: "list"; item: Field; add: string; none?: string }
  /** An object whose keys he chooses. */
  | { kind: "table"; name: string; item: Field; add: string; isOfMessages?: boolean };

export interface Field {
  label: string;
  shape: Shape;
  hint?: string;
  example?: string;
  /** What a choice's words are shown as. */
  titles?: Record<string, string>;
}

const part = (label: string, kind: PartKind, example?: string): Field => ({ label, shape: { kind }, example });
const group = (fields: Record<string, Field>): Shape => ({ kind: "group", fields });
const AUTHS: Shape = { kind: "words", separator: /[\s,;"']+/ };
const WORDS: Shape = { kind: "words", separator: /[\n,;]+/ };
const COLORS_LINE = "/colors red 60 FFFFFF D7263D 8F1424";

const LAYOUT: Record<string, Record<string, Omit<Field, "shape"> & Partial<Field>>> = {
  Room: {
    roomName: { label: "Room name" },
    language: { label: "Language", titles: LANGUAGE_NAMES },
    maxPlayers: { label: "Most players" },
    public: { label: "List the room in the game's lobby" },
    password: { label: "Password", shape: { kind: "secret" } },
    token: {
      label: "Token",
      shape: { kind: "secret" },
      hint: "From haxball.com/headlesstoken. Without one you solve a captcha.",
    },
    owners: {
      label: "Owners",
      shape: AUTHS,
      hint: "One auth a line: the 43-character public id from haxball.com/playerauth. With none, the panel shows a claim code.",
    },
  },
  Matches: {
    mode: { label: "Game", titles: { football: "Football", flag: "Capture the flag", realSoccer: "Real Soccer" } },
    teamSize: { label: "Players a side" },
    scoreLimit: { label: "Score limit" },
    timeLimit: { label: "Time limit in minutes" },
    teams: {
      label: "Teams",
      titles: { rotation: "Winners stay", picks: "Captains pick", balanced: "By rating", manual: "Staff do it all" },
    },
    streakCap: { label: "Most wins in a row" },
    bots: { label: "Bots", titles: { off: "None", easy: "Easy", normal: "Normal", hard: "Hard" } },
    oddPlayer: { label: "The odd player", titles: { bot: "Gets a bot", waits: "Waits", plays: "Plays anyway" } },
    powerShot: { label: "Power shots" },
    offside: { label: "Offside, in Real Soccer" },
    countSmallMatches: { label: "Matches with empty seats count in the totals" },
    stadiums: { label: "Stadiums", shape: { kind: "stadiums" } },
  },
  Words: {
    welcome: { ...part("Welcome", "playerText", "Hi {name}! Type !rules."), hint: "{name} is the newcomer's name." },
    replies: {
      label: "Your own commands",
      hint: "For your rules or your Discord invite. !help lists them.",
      shape: { kind: "table", name: "Command", item: part("Answer", "playerText"), add: "Add a command" },
    },
    announcements: {
      label: "Announcements",
      shape: group({
        lines: {
          label: "",
          shape: { kind: "list", item: part("Announcement", "playerText"), add: "Add an announcement" },
        },
        everyMinutes: part("Minutes between them", "number", "10"),
      }),
    },
    texts: {
      label: "The room's messages, in your words",
      shape: {
        kind: "table",
        name: "Message",
        item: part("Your text", "playerText"),
        add: "Change a message",
        isOfMessages: true,
      },
    },
    commands: {
      label: "Other names for commands",
      hint: 'Write "off" to turn a command off.',
      shape: { kind: "table", name: "Our command", item: part("Other names", "otherNames"), add: "Rename a command" },
    },
  },
  Looks: {
    kits: {
      label: "Your kits",
      hint: "Paste a /colors line from the game, or pick the colours.",
      shape: { kind: "table", name: "Kit name", item: part("Colours", "kit", COLORS_LINE), add: "Add a kit" },
    },
    drawKits: { label: "Each match draws from", titles: { all: "All kits", own: "Only your kits", off: "No kits" } },
    tiers: {
      label: "Your own ranks",
      hint: "Without your own, the room has ours.",
      shape: {
        kind: "list",
        add: "Add a rank",
        none: "No ranks at all",
        item: {
          label: "",
          shape: group({
            name: part("Rank", "playerText"),
            badge: part("Badge", "line", "🔥"),
            from: part("From rating", "number", "1200"),
          }),
        },
      },
    },
    tierAvatars: { label: "Rank badges as avatars" },
    tierTags: { label: "Rank badges in the chat" },
  },
  Rules: {
    bannedWords: { label: "Banned words", shape: WORDS, hint: "In chat and in names. Put commas between them." },
    allowedWords: { label: "Allowed words", shape: WORDS, hint: "Harmless words that look like a banned one." },
    idleSeconds: { label: "Idle limit in seconds" },
    reservedSlots: { label: "Places for staff and VIPs" },
    playersPerAddress: { label: "Players from one address" },
  },
  League: {
    league: {
      label: "",
      hint: "Or leave this empty, and make the league in the panel's League tab.",
      shape: group({
        name: part("League name", "line"),
        halfMinutes: part("Minutes a half", "number", "7"),
        timeouts: part("Timeouts", "number", "2"),
        rounds: part("Rounds", "number", "1"),
        clubs: {
          label: "Clubs",
          shape: {
            kind: "table",
            name: "Club name",
            add: "Add a club",
            item: {
              label: "",
              shape: group({
                players: { label: "Players", shape: AUTHS, example: "One auth a line" },
                kit: part("Club kit", "kit", "A kit's name, or a /colors line"),
              }),
            },
          },
        },
      }),
    },
  },
  More: {
    discord: {
      label: "Discord webhook URLs",
      shape: group({
        reports: part("Match reports", "secret"),
        moderation: part("Moderation log", "secret"),
        link: part("The room's link", "secret"),
      }),
    },
    geo: {
      label: "Location in the lobby",
      shape: group({
        code: part("Country", "line", "de"),
        lat: part("Latitude", "number", "52.5"),
        lon: part("Longitude", "number", "13.4"),
      }),
    },
    kickRateLimit: {
      label: "Kick rate limit",
      shape: group({ 0: part("Min", "number"), 1: part("Rate", "number"), 2: part("Burst", "number") }),
    },
    pitchLines: {
      label: "The lines of your own Real Soccer stadium",
      shape: group({
        width: part("Centre to goal line", "number", "1150"),
        height: part("Centre to touchline", "number", "600"),
      }),
    },
    siteUrl: { label: "Your stats site", shape: { kind: "line" }, hint: "Its public address, for the link in !me." },
    storageName: { label: "Storage name", hint: "Rooms with the same name share stats and bans." },
  },
};

/** `maps` is edited with the stadiums, and plugins are code. */
const placed = ["maps", "plugins", ...Object.values(LAYOUT).flatMap(Object.keys)];

/** A setting that has no place above still gets a field, under its own key. */
export const UNPLACED = Object.keys(SETTINGS).filter((key) => !placed.includes(key));

const unplaced = UNPLACED.map((key) => [key, { label: key, hint: `This takes ${SETTINGS[key].takes}.` }]);

export const SECTIONS = Object.entries<(typeof LAYOUT)[string]>({
  ...LAYOUT,
  More: { ...LAYOUT.More, ...Object.fromEntries(unplaced) },
})
  .map(([title, section]) => ({
    title,
    fields: Object.entries(section)
      .filter(([key]) => key in SETTINGS)
      .map(([key, field]): [string, Field] => [key, { shape: SETTINGS[key].control ?? { kind: "script" }, ...field }]),
  }))
  .filter(({ fields }) => fields.length > 0);

/** The kinds of room to start from. Choosing one puts the others' settings back to their defaults. */
export const PRESETS: Record<string, Values> = {
  Classic: {},
  Futsal: { stadiums: "Futsal", teamSize: 4 },
  "Real Soccer": { mode: "realSoccer", teamSize: 4, scoreLimit: 0, timeLimit: 7, powerShot: true },
  League: { stadiums: "Futsal", teamSize: 4, teams: "manual", bots: "off" },
};
