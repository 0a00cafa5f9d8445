import { COUNTERS } from "../../stats/counters.ts";
import { summaryOf } from "../../stats/summary.ts";
import type { Backend } from "../backend.ts";

/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** Where a spreadsheet would see a formula: at the start, or after what some locales take for a separator. */
const FORMULA = /(?<=^|[;\t\r\n])(?=[ "]{0,99}[=+\-@＝＋－＠])|^(?=\s)/g;

const PLAYER_COLUMNS = ["auth", "name", "rating", "placementLeft", ...COUNTERS, "streak", "bestStreak"] as const;

const cell = (value: string | number): string =>
  typeof value === "number" ? `${value}` : `"${value.replace(FORMULA, "'").replaceAll('"', '""')}"`;

export const csvHeader = (columns: readonly string[]): string => `${BYTE_ORDER_MARK}${columns.join(",")}\r\n`;

export const csvRows = <Column extends string>(
  columns: readonly Column[],
  rows: Record<Column, string | number>[],
): string => rows.map((row) => `${columns.map((column) => cell(row[column])).join(",")}\r\n`).join("");

/** Every player's totals, piece by piece. */
export async function* playersCsv(backend: Backend): AsyncGenerator<string> {
  yield csvHeader(PLAYER_COLUMNS);
  for await (const records of backend.allPlayers()) yield csvRows(PLAYER_COLUMNS, records.map(summaryOf));
}
