import { createReadStream, rmSync, statSync } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Command, Option } from "commander";
import type { Kind } from "../features/ledger/plan.ts";
import { CATEGORIES } from "../stats/counters.ts";
import { clockOn } from "../storage/clock.ts";
import { openMemoryStore } from "../storage/memory-store.ts";
import { counted, plural } from "../storage/notices.ts";
import { openSqlStore } from "../storage/sql-store.ts";
import type {
  ImportInput,
  ImportOptions,
  ImportReport,
  OnProgress,
  Overview,
  Period,
  Standing,
  Store,
} from "../storage/store.ts";
import { csvHeader, csvRows, playersCsv } from "../storage/transfer/csv.ts";
import { describeImport } from "../storage/transfer/import-report.ts";
import { ImportRefusal } from "../storage/transfer/limits.ts";
import { wordAmong } from "../ui/wording.ts";
import { databaseOption, existing, exists } from "./database.ts";
import { type Terminal, wholeNumber } from "./terminal.ts";

/** Smaller jobs are over before progress could be read. */
const LARGE_FILE = 1_000_000;
const MANY_RECORDS = 5000;

const SKIPPED_SHOWN = 50;
const BOARD_COLUMNS = ["rank", "name", "value", "auth"] as const;

const corrections = () => import("./stats-corrections.ts");

interface Flags {
  db: string;
  csv?: boolean;
  confirm?: boolean;
  limit: number;
  week?: boolean;
  season?: string | true;
}

export function statsCommand(terminal: Terminal): Command {
  const stats = new Command("stats");
  const subcommand = (name: string, description: string): Command =>
    stats.command(name).description(description).addOption(databaseOption());
  const print = async (flags: Flags, linesOf: (store: Store) => Promise<string[]>): Promise<void> =>
    printLines(terminal, await withStore(terminal, existing(flags.db), linesOf));
  const amendment = (kind: Kind, usage: string, description: string): unknown =>
    subcommand(usage, description)
      .option("--confirm", "do it; without this, it only says what it would do")
      .action(function (this: Command) {
        const flags = this.opts<Flags>();
        return print(flags, async (store) => (await corrections()).amend(store, kind, this.args, flags.confirm));
      });

  subcommand("export", "write all stats to standard output, in the format that the browser reads too")
    .option("--csv", "write the players' totals for a spreadsheet")
    .action((flags) => exportStats(terminal, flags));
  subcommand("import <file>", "merge an export, or a dump of HaxBot's or Haxbotron's localStorage")
    .option("--dry-run", "say what would change, and change nothing")
    .option("--source <name>", "name a dump: a later one of that name replaces it, one of another name adds to it")
    .option("--access", "bring in roles and bans too")
    .action((file, flags) => importStats(terminal, file, flags));
  subcommand("top [category]", "print a leaderboard: by default the ratings, or the games while nobody is ranked")
    .addOption(new Option("--week", "this week only").conflicts("season"))
    .option("--season [name]", "the running season, or an earlier one")
    .option("--limit <count>", "how many players", wholeNumber(1, 100_000), 10)
    .option("--csv", "write it for a spreadsheet")
    .action((category, flags) => printTop(terminal, category, flags));
  subcommand("matches", "list the latest matches with their ids")
    .option("--limit <count>", "how many matches", wholeNumber(1, 100_000), 10)
    .action((flags) => print(flags, async (store) => (await corrections()).matchLines(store, flags.limit)));
  subcommand("seasons", "list the seasons").action((flags) => print(flags, seasonLines));
  subcommand("dumps", "list the other scripts' dumps that were imported").action((flags) => print(flags, dumpLines));
  amendment("season", "season <name>", "start a season");
  amendment("void", "void <match>", 'take a match, by its id or "last", out of the stats');
  amendment("merge", "merge <old> <new>", "give a lost auth's stats to a new one");
  amendment("erase", "erase <player>", "erase a player, by his auth or name");
  amendment("removeDump", "remove-dump <source>", "take a dump out of the totals");
  return stats;
}

function exportStats(terminal: Terminal, { db, csv }: Flags): Promise<void> {
  const show = progressLine(terminal, "Exporting");
  const onProgress: OnProgress = (done, total) => total >= MANY_RECORDS && show(done, total);
  return withStore(terminal, existing(db), (store) =>
    pipeline(csv ? playersCsv(store, onProgress) : store.exportPieces(onProgress), terminal.out, { end: false }),
  );
}

async function importStats(
  terminal: Terminal,
  file: string,
  { db, ...options }: { db: string } & ImportOptions,
): Promise<void> {
  const facts = statSync(file, { throwIfNoEntry: false });
  if (!facts?.isFile()) throw new Error(`There is no file at ${file}.`);
  const input: ImportInput = {
    size: facts.size,
    stream: () => Readable.toWeb(createReadStream(file)) as ReadableStream,
  };
  const onProgress = facts.size >= LARGE_FILE ? progressLine(terminal, "Importing") : undefined;
  const run = (store: Store): Promise<ImportReport> => store.importStats(input, { ...options, onProgress });
  const isNew = !exists(db);
  try {
    // Neither a dry run nor a refused file leaves a new database behind.
    const report = await (options.dryRun && isNew
      ? openMemoryStore(Date).then(run)
      : withStore(terminal, db, run, !options.dryRun));
    const [first, ...rest] = reportLines(report);
    printLines(terminal, [options.dryRun ? `Dry run, nothing was changed. ${first}` : first, ...rest]);
  } catch (error) {
    if (isNew && error instanceof ImportRefusal) rmSync(db, { force: true });
    throw error;
  }
}

function reportLines(report: ImportReport): string[] {
  const skipped = report.skipped
    .slice(0, SKIPPED_SHOWN)
    .map(({ key, reason }) => `Skipped ${key.slice(0, 100)}: ${reason}.`);
  const more = report.skippedCount - skipped.length;
  return [...describeImport(report), ...skipped, ...(more > 0 ? [`Skipped ${counted(more)} more.`] : [])];
}

async function printTop(terminal: Terminal, asked: string | undefined, flags: Flags): Promise<void> {
  const { category, board } = await withStore(terminal, existing(flags.db), async (store) => {
    const { stats, seasons } = await store.overview();
    const period = periodOf(flags, seasons);
    const boardOf = (category: string): Promise<Standing[]> =>
      store.leaderboard({ category, period, limit: flags.limit });
    const usual = async (): Promise<string> => ((await boardOf("rating")).length > 0 ? "rating" : "games");
    const category = asked ? oneOf("category", asked, [...new Set([...CATEGORIES, ...stats])]) : await usual();
    return { category, board: await boardOf(category) };
  });
  if (flags.csv) terminal.out.write(csvHeader(BOARD_COLUMNS) + csvRows(BOARD_COLUMNS, board));
  else printLines(terminal, boardLines(category, board));
}

function periodOf({ season, week }: Flags, seasons: Overview["seasons"]): Period {
  if (typeof season !== "string") return season ? "season" : week ? "week" : "all";
  const names = seasons.map((it) => it.season);
  return { season: oneOf("season", season, names) };
}

function oneOf(kind: string, word: string, names: string[]): string {
  const name = wordAmong(names, word);
  if (name) return name;
  throw new Error(`There is no ${kind} "${word}".${names.length > 0 ? ` It takes one of ${names.join(", ")}.` : ""}`);
}

/** Names come last, where no width or direction of theirs can shift a column. */
function boardLines(category: string, board: Standing[]): string[] {
  if (board.length === 0) return [`Nobody is on the ${category} board yet.`];
  const row = (rank: string, value: string, name: string): string =>
    `${rank.padStart(6)}  ${value.padStart(13)}  ${name}`;
  return [
    row("rank", category, "name"),
    ...board.map(({ rank, value, name, auth }) => row(`${rank}`, counted(value), name.trim() || auth)),
  ];
}

async function seasonLines(store: Store): Promise<string[]> {
  const lines = (await store.overview()).seasons.map(
    ({ season, at }) => `${new Date(at).toISOString().slice(0, 10)}  ${season}`,
  );
  return lines.length > 0 ? lines : ["No season has begun."];
}

async function dumpLines(store: Store): Promise<string[]> {
  const lines = (await store.overview()).dumps.map(({ source, players }) => `${source}: ${plural(players, "player")}`);
  return lines.length > 0 ? lines : ["No dump has been imported."];
}

/** Other people's text must not steer the terminal. */
function printLines({ out }: Terminal, lines: string[]): void {
  out.write(lines.map((line) => `${line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd")}\n`).join(""));
}

/** Each percent on a terminal, and each tenth in a log. */
function progressLine({ err }: Terminal, verb: string): OnProgress {
  const step = err.isTTY ? 1 : 10;
  let shown = 0;
  return (done, total) => {
    while (shown + step <= (100 * done) / total) {
      shown += step;
      err.write(`${verb}: ${shown}%${err.isTTY && shown < 100 ? "\r" : "\n"}`);
    }
  };
}

async function withStore<T>(
  { err }: Terminal,
  target: string,
  use: (store: Store) => Promise<T>,
  isRestoring = false,
): Promise<T> {
  const warn = (text: string): void => void err.write(`${text}\n`);
  const clock = clockOn({ setTimeout, clearTimeout }, Date.now);
  const store = await openSqlStore(target, { clock, warn, isCommand: true, isRestoring });
  for (const { text } of store.notices) warn(text);
  return use(store).finally(() => store.close());
}
