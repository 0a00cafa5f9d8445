import { setImmediate } from "node:timers/promises";
import type { Place, Score } from "../../stats/leaderboards.ts";
import type { PlayerRecord } from "../../stats/player-record.ts";
import { BOARD_PRECISION, boardValues } from "../../stats/summary.ts";
import {
  type Backend,
  batchesOf,
  type Changes,
  type PlayerChange,
  type Range,
  type Row,
  TAB,
  type Table,
  type Value,
  type View,
} from "../backend.ts";
import type { Database } from "./database.ts";
import type { Run } from "./driver.ts";
import { nameOf, prepareSchema } from "./schema.ts";

/** Sorts after any character that can follow a prefix. */
const LAST_CHARACTER = "\u{10ffff}";

/** Rows in one statement. */
const ROWS_AT_ONCE = 500;

/** The minus puts the best first in an index, and whole numbers mean the same to every database. */
const costOf = (value: number): number => -Math.round(value * BOARD_PRECISION);

/**
 * The least cost that shares its first nine bits with this one. The players in each such band are kept counted,
 * so a rank adds up a few thousand bands at most, and counts players only within its own.
 */
function bandOf(cost: number): number {
  const width = 2 ** Math.max(0, Math.abs(cost).toString(2).length - 9);
  return Math.floor(cost / width) * width;
}

type ScoreRow = [board: string, cost: number, auth: string];

/** Holds nothing in memory: every answer comes from the database. */
export class SqlBackend implements Backend {
  readonly label: string;
  readonly #database: Database;

  constructor(database: Database) {
    this.label = `the database ${database.label}`;
    this.#database = database;
  }

  prepare(): Promise<void> {
    return prepareSchema(this.#database);
  }

  read<T>(look: (view: View) => Promise<T>): Promise<T> {
    return this.#database.read((run) => look(new Statements(run, this.#database.isPostgres)));
  }

  write(decide: (view: View) => Promise<Changes>): Promise<void> {
    return this.#database.write(async (run) => {
      const statements = new Statements(run, this.#database.isPostgres);
      const { rows, players } = await decide(statements);
      for (const [table, values] of rows) await statements.put(table, [...values]);
      for (const batch of batchesOf([...players], ROWS_AT_ONCE)) await statements.moveScores(batch);
    });
  }

  async top(period: string, category: string, limit: number, offset: number): Promise<Score[]> {
    const query = "select auth, cost from scores where board = ? order by cost, auth limit ? offset ?";
    const rows = await this.#database.read((run) => run(query, period + TAB + category, limit, offset));
    return rows.map(({ auth, cost }) => ({ auth, value: -Number(cost) / BOARD_PRECISION }));
  }

  async placeOf(period: string, category: string, value: number): Promise<Place> {
    const [board, cost] = [period + TAB + category, costOf(value)];
    const query = `select sum(players) as total, sum(players) filter (where band < ?) as before,
      (select count(*) from scores where board = ? and cost >= ? and cost < ?) as within
      from score_bands where board = ?`;
    const [{ total, before, within }] = await this.#database.read((run) =>
      run(query, bandOf(cost), board, bandOf(cost), cost, board),
    );
    return { rank: 1 + Number(before) + Number(within), of: Number(total) };
  }

  pause(): Promise<void> {
    return setImmediate();
  }

  dropFormat1(): Promise<void> {
    return this.#database.write(async (run) => {
      for (const table of ["player", "match", "log"] as const) await run(`drop table if exists ${nameOf(table)}`);
    });
  }

  close(): Promise<void> {
    return this.#database.close();
  }
}

/** Many rows travel as one JSON text, which both databases take apart faster than they read a long statement. */
class Statements implements View {
  readonly #run: Run;
  readonly #isPostgres: boolean;
  /** Tables made of a parameter: a list of texts, an object of texts, and a list of lists. */
  readonly #from: { texts: string; pairs: string; lists: string };

  constructor(run: Run, isPostgres: boolean) {
    this.#run = run;
    this.#isPostgres = isPostgres;
    this.#from = isPostgres
      ? { texts: "json_array_elements_text(?)", pairs: "json_each_text(?)", lists: "json_array_elements(?)" }
      : { texts: "json_each(?)", pairs: "json_each(?)", lists: "json_each(?)" };
  }

  async get(table: Table, keys: string[]): Promise<(Value | undefined)[]> {
    const rows = await this.#run(`select key, value from ${nameOf(table)} where ${this.#keyIn}`, JSON.stringify(keys));
    const values = new Map(rows.map(({ key, value }) => [key, value]));
    return keys.map((key) => values.get(key));
  }

  async range(table: Table, { prefix = "", after, limit, isReversed }: Range): Promise<Row[]> {
    const isAfter = after !== undefined && !isReversed;
    const high = isReversed && after !== undefined ? after : prefix + LAST_CHARACTER;
    const query = `select key, value from ${nameOf(table)} where key ${isAfter ? ">" : ">="} ? and key < ?
      order by key ${isReversed ? "desc" : ""} limit ?`;
    return (await this.#run(query, isAfter ? after : prefix, high, limit)).map(({ key, value }) => [key, value]);
  }

  async put(table: Table, rows: [string, Value | undefined][]): Promise<void> {
    const upsert = (values: string): string =>
      `insert into ${nameOf(table)} (key, value) ${values} on conflict (key) do update set value = excluded.value
        where ${nameOf(table)}.value <> excluded.value`;
    for (const batch of batchesOf(rows, ROWS_AT_ONCE)) {
      const gone = batch.flatMap(([key, value]) => (value === undefined ? key : []));
      if (gone.length > 0) await this.#run(`delete from ${nameOf(table)} where ${this.#keyIn}`, JSON.stringify(gone));
      const members: string[] = [];
      for (const [key, value] of batch) {
        if (typeof value === "string") members.push(`${JSON.stringify(key)}:${JSON.stringify(value)}`);
        else if (value) await this.#run(upsert("values (?, ?)"), key, value);
      }
      if (members.length > 0)
        await this.#run(upsert(`select key, value from ${this.#from.pairs} where true`), `{${members}}`);
    }
  }

  async moveScores(players: [auth: string, change: PlayerChange][]): Promise<void> {
    const [gone, come, lost]: ScoreRow[][] = [[], [], []];
    for (const [auth, { before, after }] of players) {
      if (before === "lost") {
        const rows = await this.#run("delete from scores where auth = ? returning board, cost", auth);
        lost.push(...rows.map(({ board, cost }): ScoreRow => [board, Number(cost), auth]));
      }
      const [old, now] = [costsOf(before === "lost" ? undefined : before), costsOf(after)];
      for (const [board, cost] of old) if (now.get(board) !== cost) gone.push([board, cost, auth]);
      for (const [board, cost] of now) if (old.get(board) !== cost) come.push([board, cost, auth]);
    }
    const rowsOf = (third: string): string =>
      `select value->>0, cast(value->>1 as bigint), ${third} from ${this.#from.lists} where true`;
    const withRows = (rows: unknown[], query: string): unknown =>
      rows.length > 0 && this.#run(query, JSON.stringify(rows));
    await withRows(gone, `delete from scores where (board, cost, auth) in (${rowsOf("value->>2")})`);
    await withRows(come, `insert into scores ${rowsOf("value->>2")} on conflict do nothing`);
    await withRows(
      bandChanges([...gone, ...lost], come),
      `insert into score_bands ${rowsOf("cast(value->>2 as integer)")}
        on conflict (board, band) do update set players = score_bands.players + excluded.players`,
    );
  }

  /** PostgreSQL takes an array to its index whatever its statistics say. */
  get #keyIn(): string {
    const keys = `(select value from ${this.#from.texts})`;
    return this.#isPostgres ? `key = any(array${keys})` : `key in ${keys}`;
  }
}

/** By board. */
function costsOf(record: PlayerRecord | undefined): Map<string, number> {
  const costs = new Map<string, number>();
  for (const [period, values] of boardValues(record?.career)) {
    for (const category in values) costs.set(period + TAB + category, costOf(values[category]));
  }
  return costs;
}

function bandChanges(gone: ScoreRow[], come: ScoreRow[]): [board: string, band: number, players: number][] {
  const changes = new Map<string, [string, number, number]>();
  const count = ([board, cost]: ScoreRow, step: number): void => {
    const band = bandOf(cost);
    changes.set(band + TAB + board, [board, band, (changes.get(band + TAB + board)?.[2] ?? 0) + step]);
  };
  for (const row of gone) count(row, -1);
  for (const row of come) count(row, 1);
  return [...changes.values()].filter(([, , players]) => players !== 0);
}
