/** What a terminal draws two cells wide, and what it draws in none. */
const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\uff01-\uff60]/gu;
const UNSEEN = /[\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}]/gu;

const widthOf = (text: string): number => [...text.replace(UNSEEN, "").replace(WIDE, "  ")].length;

/** Lines of a table whose first few columns are words, and the others figures. */
export function aligned(rows: readonly (readonly (string | number)[])[], wordColumns: number): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(`${cell}`));
  }
  const padded = (cell: string | number, column: number): string => {
    const gap = " ".repeat(widths[column] - widthOf(`${cell}`));
    return column < wordColumns ? cell + gap : gap + cell;
  };
  return rows.map((row) => `${row.map(padded).join("  ").trimEnd()}\n`).join("");
}
