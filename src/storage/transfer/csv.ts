import { COUNTERS } from "../../stats/counters.ts";
import { statOf } from "../../stats/summary.ts";
import type { OnProgress, Store } from "../store.ts";

/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** Where a spreadsheet would see a formula: at the start, or after what some locales take for a separator. */
const FORMULA = /(?<=^|[;\t\r\n])(?=[ "]{0,99}[=+\-@＝＋－＠])|^(?=\s)/g;

const cell = (value: string | number): string =>
  typeof value === "number" ? `${value}` : `"${value.replace(FORMULA, "'").replaceAll('"', '""')}"`;

export const csvHeader = (columns: readonly string[]): string => `${BYTE_ORDER_MARK}${columns.join(",")}\r\n`;

export const csvRows = <Column extends string>(
  columns: readonly Column[],
  rows: Record<Column, string | number>[],
): string => rows.map((row) => `${columns.map((column) => cell(row[column])).join(",")}\r\n`).join("");

/** Every player's totals, piece by piece. */
export async function* playersCsv(store: Store, onProgress: OnProgress): AsyncGenerator<string> {
  const { stats, players: total } = await store.overview();
  const figures = [...new Set(["rating", "placementLeft", ...COUNTERS, "streak", "bestStreak", ...stats.toSorted()])];
  const columns = ["auth", "name", ...figures];
  let done = 0;
  yield csvHeader(columns);
  for await (const players of store.allPlayers()) {
    const rows = players.map((it) => ({
      ...Object.fromEntries(figures.map((id) => [id, statOf(it, id)])),
      auth: it.auth,
      name: it.name,
    }));
    yield csvRows(columns, rows);
    done += players.length;
    await onProgress(done, total);
  }
}
