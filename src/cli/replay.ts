import { createHash } from "node:crypto";
import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { Command, Option } from "commander";
import { sideName } from "../engine/team.ts";
import { analyseReplay } from "../replay/analyse.ts";
import { joinHalves } from "../replay/halves.ts";
import { checkFileSize } from "../replay/recording.ts";
import { redactReplay } from "../replay/redact.ts";
import { COUNTS, type Counts, playerLinesOf, type ReplayReport, Totals } from "../replay/report.ts";
import { plainText } from "../room/names.ts";
import { built } from "../server/built.ts";
import { csvHeader, csvRows } from "../storage/transfer/csv.ts";
import { type PageData, pageOf } from "../ui/replay/page.ts";
import { type GameInFile, gameText, headlineOf, matchText, totalsText } from "./replay-tables.ts";
import type { Terminal } from "./terminal.ts";

const CLEAR_LINE = "\x1b[K";
const IS_REPLAY = /\.hbr2$/i;
/** A browser opens a page of this size in a few seconds. */
const MAX_PAGE_MB = 100;

interface Options {
  json?: boolean;
  csv?: boolean;
  html?: string;
  each?: boolean;
  halves?: boolean;
  chat?: boolean;
}

interface Analysed {
  file: string;
  bytes: Uint8Array;
  report: ReplayReport;
}

type Results = AsyncIterable<Analysed>;

export function replayCommand(terminal: Terminal): Command {
  return new Command("replay")
    .argument("<files...>", "replays, or folders of them")
    .addOption(new Option("--json", "print everything as JSON").conflicts(["csv", "html"]))
    .addOption(new Option("--csv", "print the totals by player, for a spreadsheet").conflicts(["html", "halves"]))
    .option("--html <out>", "write one page with the report, the pictures and the viewer")
    .option("--each", "give every game's players, not only their totals")
    .option("--halves", "join games of the same two line-ups into one match")
    .option("--chat", "keep the chat in the page")
    .action((paths: string[], options: Options) => run(paths, options, terminal));
}

async function run(paths: string[], options: Options, terminal: Terminal): Promise<void> {
  const { out, err } = terminal;
  // In `--html *.hbr2` the first replay stands where the page's name belongs.
  if (IS_REPLAY.test(options.html ?? "")) throw new Error("--html takes the page's name, such as report.html.");
  const files = (await Promise.all(paths.map(filesAt))).flat();
  const failures: string[] = [];
  // Plain JSON adds nothing up, and has an entry for each file.
  const keepsCopies = Boolean(options.json && !options.halves);
  const results = analyseEach(files, terminal, failures, keepsCopies);

  if (options.html) err.write(await writePage(results, options.html, options));
  else
    for await (const piece of textOf(results, options, files.length))
      await new Promise((done) => out.write(piece, done));
  const count = files.length > 1 ? `${failures.length} of ${files.length} files could not be read:\n` : "";
  if (failures.length > 0) throw new Error(count + failures.join("\n"));
}

function textOf(results: Results, { halves, json, csv, each }: Options, fileCount: number): AsyncIterable<string> {
  if (halves) return matchesOf(results, Boolean(json));
  if (json) return jsonOf(results);
  if (csv) return each ? csvByGame(results) : csvOfTotals(results);
  return tablesOf(results, each || fileCount === 1);
}

/** A folder's replays come in the order of their names, which for the game's own is the order of play. */
async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => null))?.isDirectory()) return [path];
  const names = (await readdir(path, { recursive: true })).filter((name) => IS_REPLAY.test(name));
  return names.length === 0
    ? [path]
    : names.sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => join(path, name));
}

async function analyseFile(file: string): Promise<Analysed> {
  const facts = await stat(file).catch(() => null);
  if (facts?.isDirectory()) throw new Error("The folder holds no .hbr2 file.");
  if (!facts?.isFile()) throw new Error("There is no such file.");
  checkFileSize(facts.size);
  const bytes = await readFile(file);
  return { file, bytes, report: analyseReplay(bytes) };
}

/** One at a time, so that a season of files takes no more memory than one. A copy would double its players' totals. */
async function* analyseEach(
  files: string[],
  { err }: Terminal,
  failures: string[],
  keepsCopies: boolean,
): AsyncGenerator<Analysed> {
  const originals = new Map<string, string>();
  const tell = (file: string, sentence: string): unknown => err.write(`${plainText(file)}: ${sentence}\n`);
  for (const [place, file] of files.entries()) {
    const isShown = files.length > 1 && (err.isTTY || place % Math.ceil(files.length / 10) === 0);
    if (isShown) err.write(`Reading ${place + 1} of ${files.length}${err.isTTY ? "\r" : "\n"}`);
    const result = await analyseFile(file).catch(({ message }) => void failures.push(`${plainText(file)}: ${message}`));
    if (isShown && err.isTTY) err.write(CLEAR_LINE);
    if (!result) continue;
    for (const warning of result.report.warnings) tell(file, warning);
    const hash = createHash("sha256").update(result.bytes).digest("hex");
    const original = originals.get(hash);
    if (original === undefined) originals.set(hash, file);
    if (original === undefined || keepsCopies) yield result;
    else tell(file, `It is a copy of ${plainText(original)}, and is left out.`);
  }
}

const gamesOf = ({ file, report }: Analysed): GameInFile[] =>
  report.games.map((game, place) => ({ file, number: place + 1, ...game }));

async function* jsonOf(results: Results): AsyncGenerator<string> {
  let count = 0;
  for await (const { file, report } of results) {
    yield (count++ === 0 ? "[" : ",\n") + JSON.stringify({ file, ...report });
  }
  yield count === 0 ? "[]\n" : "]\n";
}

async function* tablesOf(results: Results, each: boolean): AsyncGenerator<string> {
  const totals = new Totals();
  for await (const result of results) {
    const games = gamesOf(result);
    for (const game of games) totals.addGame(game);
    if (games.length === 0) yield `${plainText(result.file)} holds no game.\n`;
    yield games.map((game) => (each ? `${gameText(game)}\n` : headlineOf(game))).join("");
  }
  if (totals.games > (each ? 1 : 0)) yield `${each ? "" : "\n"}Totals by player\n\n${totalsText(totals.players)}`;
}

async function* matchesOf(results: Results, json: boolean): AsyncGenerator<string> {
  const games: GameInFile[] = [];
  for await (const result of results) games.push(...gamesOf(result));
  const matches = joinHalves(games);
  yield json ? `${JSON.stringify(matches)}\n` : matches.map(matchText).join("\n");
}

const withSuccess = <Line extends Counts>(line: Line) => ({
  ...line,
  passSuccess: line.passSuccess === null ? "" : Number(line.passSuccess.toFixed(3)),
});

async function* csvByGame(results: Results): AsyncGenerator<string> {
  const columns = ["file", "game", "stadium", "name", "team", ...COUNTS, "passSuccess"] as const;
  yield csvHeader(columns);
  for await (const result of results) {
    for (const game of gamesOf(result)) {
      const where = { file: game.file, game: game.number, stadium: game.stadium };
      const rows = playerLinesOf(game).map((line) => ({ ...where, ...withSuccess(line), team: sideName(line.team) }));
      yield csvRows(columns, rows);
    }
  }
}

async function* csvOfTotals(results: Results): AsyncGenerator<string> {
  const columns = ["name", "games", ...COUNTS, "passSuccess"] as const;
  const totals = new Totals();
  for await (const { report } of results) for (const game of report.games) totals.addGame(game);
  yield csvHeader(columns) + csvRows(columns, totals.players.map(withSuccess));
}

/** A page is made to be passed on, so it names no folder, and holds the chat only if asked to. */
async function writePage(results: Results, path: string, { chat, halves }: Options): Promise<string> {
  const data: PageData = { joinsHalves: Boolean(halves), files: [] };
  let size = 0;
  for await (const { file, bytes, report } of results) {
    const base64 = Buffer.from(chat ? bytes : redactReplay(bytes)).toString("base64");
    size += base64.length + JSON.stringify(report).length;
    if (size > MAX_PAGE_MB * 2 ** 20)
      throw new Error(`The page would be larger than ${MAX_PAGE_MB} MB. Give it fewer files.`);
    data.files.push({ name: basename(file), base64, report });
  }
  if (data.files.length === 0) return "";
  await writeFile(path, pageOf(data, await built("#replay-page"))).catch(({ message }) => {
    throw new Error(`The page could not be written (${message}).`);
  });
  return `Wrote ${path}. Open it in a browser.\n`;
}
