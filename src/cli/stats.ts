import { existsSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { Argument, Command, InvalidArgumentError } from "commander";
import { CATEGORIES, type Category } from "../stats/counters.ts";
import type { Backend } from "../storage/backend.ts";
import { DEFAULT_STORAGE_NAME } from "../storage/browser/page-keys.ts";
import { openMemoryStore } from "../storage/memory-store.ts";
import { Database } from "../storage/sql/database.ts";
import { SqlBackend } from "../storage/sql/sql-backend.ts";
import { DEFAULT_DATABASE } from "../storage/sql-store.ts";
import type { ImportOptions, ImportReport, Standing } from "../storage/store.ts";
import { storeOn } from "../storage/store-on.ts";
import { csvHeader, csvRows, playersCsv } from "../storage/transfer/csv.ts";
import { exportPieces } from "../storage/transfer/export.ts";
import { importText } from "../storage/transfer/import.ts";
import { counted, IMPORT_LIMITS } from "../storage/transfer/limits.ts";
import { type Terminal, wholeNumber } from "./terminal.ts";
import { readTextFile } from "./text-file.ts";

/** Smaller jobs are over before progress could be read. */
const LARGE_TEXT = 1_000_000;
const MANY_PLAYERS = 5000;

const SKIPPED_SHOWN = 50;
const BOARD_COLUMNS = ["rank", "name", "value", "auth"] as const;

type Flags<More> = { db: string; csv?: boolean } & More;

export function statsCommand(terminal: Terminal): Command {
  const stats = new Command("stats").description("export, import or rank the players in a database");
  const subcommand = (name: string, description: string): Command =>
    stats
      .command(name)
      .description(description)
      .option("--db <target>", "an SQLite file or a postgres:// URL", DEFAULT_DATABASE);
  subcommand("export", "write all stats to standard output, in the format that the browser reads too")
    .option("--csv", "write the players' totals for a spreadsheet")
    .action((flags) => exportStats(terminal, flags));
  subcommand("import", "merge an export, or a dump of HaxBot's or Haxbotron's localStorage")
    .argument("<file>")
    .option("--dry-run", "say what would change, and change nothing")
    .option("--source <name>", "name a dump: a later one of that name replaces it, one of another name adds to it")
    .option("--access", "bring in roles and bans too")
    .action((file, flags) => importStats(terminal, file, flags));
  subcommand("top", "print a leaderboard: by default the ratings, or the games while nobody has a ranked rating")
    .addArgument(new Argument("[category]", CATEGORIES.join(", ")).argParser(parseCategory))
    .option("--week", "this week only")
    .option("--limit <count>", "how many players", wholeNumber(1, 100_000), 10)
    .option("--csv", "write it for a spreadsheet")
    .action((category, flags) => printTop(terminal, category, flags));
  return stats;
}

function parseCategory(word: string): Category {
  const category = CATEGORIES.find((name) => name.toLowerCase() === word.toLowerCase());
  if (category) return category;
  throw new InvalidArgumentError(`It takes one of ${CATEGORIES.join(", ")}.`);
}

function exportStats(terminal: Terminal, { db, csv }: Flags<unknown>): Promise<void> {
  return withBackend(terminal, existing(db), async (backend) => {
    const total = await backend.playerCount();
    const show = progressLine(terminal, "Exporting");
    async function* shown(pieces: AsyncIterable<string>): AsyncGenerator<string> {
      let lines = 0;
      for await (const piece of pieces) {
        lines += piece.split("\n").length - 1;
        if (total >= MANY_PLAYERS) show(Math.min(lines, total), total);
        yield piece;
      }
    }
    await pipeline(shown(csv ? playersCsv(backend) : exportPieces(backend)), terminal.out, { end: false });
  });
}

async function importStats(terminal: Terminal, file: string, { db, ...options }: Flags<ImportOptions>): Promise<void> {
  const text = await readTextFile(file, IMPORT_LIMITS.length);
  const onProgress = text.length >= LARGE_TEXT ? progressLine(terminal, "Importing") : undefined;
  const database = new Database(db);
  // A dry run changes nothing, so it creates no file either.
  const report =
    options.dryRun && !exists(database)
      ? await (await openMemoryStore(Date)).importStats(text, { ...options, onProgress })
      : await withBackend(terminal, database, (backend) =>
          importText(backend, DEFAULT_STORAGE_NAME, text, { ...options, onProgress }),
        );
  terminal.out.write(`${options.dryRun ? "Dry run, nothing was changed. " : ""}${reportText(report)}`);
}

function reportText({ added, updated, unchanged, skipped }: ImportReport): string {
  const lines = [
    `Players: ${counted(added)} added, ${counted(updated)} updated, ${counted(unchanged)} unchanged.`,
    ...skipped.slice(0, SKIPPED_SHOWN).map(({ key, reason }) => printable(`Skipped ${key.slice(0, 100)}: ${reason}.`)),
  ];
  if (skipped.length > SKIPPED_SHOWN) lines.push(`Skipped ${counted(skipped.length - SKIPPED_SHOWN)} more.`);
  return `${lines.join("\n")}\n`;
}

async function printTop(
  terminal: Terminal,
  asked: Category | undefined,
  { db, csv, week, limit }: Flags<{ week?: boolean; limit: number }>,
): Promise<void> {
  const { category, board } = await withBackend(terminal, existing(db), async (backend) => {
    const boardOf = (category: Category): Promise<Standing[]> =>
      storeOn(backend, Date).leaderboard({ category, period: week ? "week" : "all", limit });
    const category = asked ?? ((await boardOf("rating")).length > 0 ? "rating" : "games");
    return { category, board: await boardOf(category) };
  });
  terminal.out.write(csv ? csvHeader(BOARD_COLUMNS) + csvRows(BOARD_COLUMNS, board) : boardText(category, board));
}

/** Names come last, where no width or direction of theirs can shift a column. */
function boardText(category: Category, board: Standing[]): string {
  if (board.length === 0) return `Nobody is on the ${category} board yet.\n`;
  const row = (rank: string, value: string, name: string): string =>
    `${rank.padStart(6)}  ${value.padStart(13)}  ${name}\n`;
  const rows = board.map(({ rank, value, name, auth }) =>
    row(`${rank}`, counted(value), printable(name.trim() || auth)),
  );
  return row("rank", category, "name") + rows.join("");
}

/** Other people's text must not steer the terminal. */
const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");

/** Each percent on a terminal, and each tenth in a log. */
function progressLine({ err }: Terminal, verb: string): (done: number, total: number) => void {
  const step = err.isTTY ? 1 : 10;
  let shown = 0;
  return (done, total) => {
    const percent = Math.floor((100 * done) / total / step) * step;
    if (percent > shown) err.write(`${verb}: ${percent}%${err.isTTY && percent < 100 ? "\r" : "\n"}`);
    shown = Math.max(shown, percent);
  };
}

const exists = ({ isPostgres, label }: Database): boolean => isPostgres || existsSync(label);

/** A mistyped path must not pass for an empty database. */
function existing(target: string): Database {
  const database = new Database(target);
  if (exists(database)) return database;
  throw new Error(`There is no database at ${database.label}. Name yours with --db.`);
}

async function withBackend<T>(
  { err }: Terminal,
  database: Database,
  use: (backend: Backend) => Promise<T>,
): Promise<T> {
  const backend = new SqlBackend(database, Date, (message) => void err.write(`${message}\n`));
  try {
    await backend.prepare();
    return await use(backend);
  } finally {
    await backend.close();
  }
}
