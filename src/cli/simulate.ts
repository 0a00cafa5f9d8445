import { Command, InvalidArgumentError } from "commander";
import { FEATURES } from "../features/index.ts";
import { minutesAndSeconds } from "../room/chat/figures.ts";
import { MAX_TEAM_SIZE, parseSettings } from "../room/settings.ts";
import type { Counter } from "../stats/counters.ts";
import type { MatchRecord, Sport } from "../stats/match-record.ts";
import { wordAmong } from "../ui/wording.ts";
import { aligned } from "./columns.ts";
import { type BotSummary, SimulatedRoom, type SimulationPlan } from "./simulated-room.ts";
import { type Terminal, wholeNumber } from "./terminal.ts";

const MOST_MATCHES = 10_000;
/** With manual teams nobody would start a game. */
const TEAM_MODES = ["rotation", "picks", "balanced"];
const LARGEST_SEED = 2 ** 32 - 1;

interface SimulateOptions extends SimulationPlan {
  matches: number;
  json?: boolean;
}

/** Headings, and the stats under them. The first ranks the table. */
const COLUMNS: Record<Sport, Record<string, Counter | "rating">> = {
  football: {
    rating: "rating",
    games: "games",
    won: "wins",
    drawn: "draws",
    lost: "losses",
    goals: "goals",
    assists: "assists",
    passes: "passes",
    saves: "saves",
    mvp: "mvps",
  },
  flag: {
    won: "flagWins",
    drawn: "flagDraws",
    lost: "flagLosses",
    captures: "captures",
    tags: "tags",
    releases: "releases",
  },
};

export function simulateCommand(terminal: Terminal): Command {
  const { teamSize, teams, mode } = parseSettings(FEATURES);
  const modes = FEATURES.flatMap((feature) => Object.keys(feature.modes ?? {}));
  return new Command("simulate")
    .option("--matches <count>", "how many to play", wholeNumber(1, MOST_MATCHES), 10)
    .option("--seed <number>", "the same seed gives the same matches", wholeNumber(0, LARGEST_SEED), 1)
    .option("--team-size <players>", "players a side", wholeNumber(1, MAX_TEAM_SIZE), teamSize)
    .option("--teams <mode>", TEAM_MODES.join(", "), oneOf(TEAM_MODES), teams)
    .option("--mode <sport>", modes.join(", "), oneOf(modes), mode)
    .option("--json", "print the matches and every player's stats as JSON")
    .action((options: SimulateOptions) => simulate(terminal, options));
}

/** When interrupted, it finishes the match and prints the table so far. */
async function simulate(terminal: Terminal, { matches: wanted, json, ...plan }: SimulateOptions): Promise<void> {
  let isInterrupted = false;
  void terminal.interrupted().then(() => {
    isInterrupted = true;
  });
  const room = await SimulatedRoom.open(plan);
  const matches: MatchRecord[] = [];
  while (matches.length < wanted && !isInterrupted) {
    const match = await room.playMatch();
    terminal.err.write(`Match ${matches.push(match)} of ${wanted}: ${resultLine(match)}\n`);
  }
  const columns = COLUMNS[matches[0]?.sport ?? "football"];
  const [ranking] = Object.values(columns);
  const table = (await room.summaries()).sort((a, b) => b[ranking] - a[ranking] || (a.name < b.name ? -1 : 1));
  terminal.out.write(json ? `${JSON.stringify({ ...plan, matches, table })}\n` : tableText(table, columns));
}

const resultLine = ({ score, seconds }: MatchRecord): string =>
  `red ${score.red}, blue ${score.blue} after ${minutesAndSeconds(seconds)}`;

function tableText(table: readonly BotSummary[], columns: (typeof COLUMNS)[Sport]): string {
  const rows = [
    ["name", "level", ...Object.keys(columns)],
    ...table.map((player) => [player.name, player.level, ...Object.values(columns).map((stat) => `${player[stat]}`)]),
  ];
  return aligned(rows, 2);
}

const oneOf =
  (words: readonly string[]) =>
  (typed: string): string => {
    const word = wordAmong(words, typed);
    if (word) return word;
    throw new InvalidArgumentError(`It takes one of ${words.join(", ")}.`);
  };
