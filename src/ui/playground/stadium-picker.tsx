import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DEFAULT_STADIUM_NAMES } from "../../engine/stadium/default-stadiums.ts";
import { parseStadium } from "../../engine/stadium/parse-stadium.ts";
import { MAX_TEAM_SIZE } from "../../room/settings.ts";
import { messageOf } from "../wording.ts";

const SIZES = Array.from({ length: MAX_TEAM_SIZE }, (_, place) => place + 1);
/** Beyond the largest stadium, in any encoding. */
const MAX_FILE_MB = 8;

interface Row {
  from: number;
  /** A default stadium's name, or a file's. */
  title: string;
}

interface Props {
  initial: Record<number, string>;
  change(stadiums: Record<number, string>): void;
}

export function StadiumPicker({ initial, change }: Props): JSX.Element {
  const [rows, setRows] = useState(
    Object.entries(initial).map(([from, title]): Row => ({ from: Number(from), title })),
  );
  const [files] = useState(new Map<string, string>());
  const [refusal, setRefusal] = useState("");
  const free = SIZES.filter((size) => rows.every(({ from }) => from !== size));

  function update(changed: Row[]): void {
    setRows(changed);
    setRefusal("");
    change(Object.fromEntries(changed.map(({ from, title }) => [from, files.get(title) ?? title])));
  }

  function addRow(): void {
    const from = free.find((size) => size > rows[rows.length - 1].from) ?? free[0];
    update([...rows, { from, title: "Huge" }]);
  }

  /** The file goes into the first row, which a lone player plays on. Every row can choose it from then on. */
  async function load(picker: HTMLInputElement): Promise<void> {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      files.set(file.name, await stadiumIn(file));
      update(rows.with(0, { ...rows[0], title: file.name }));
    } catch (error) {
      setRefusal(`${file.name} is not a stadium that the game can load: ${messageOf(error)}`);
    }
    picker.value = "";
  }

  return (
    <fieldset class="stack">
      <legend>Stadiums</legend>
      {rows.map((row, place) => (
        <StadiumRow
          row={row}
          sizes={SIZES.filter((size) => size === row.from || free.includes(size))}
          titles={[...DEFAULT_STADIUM_NAMES, ...files.keys()]}
          edit={(edited) => update(rows.with(place, edited))}
          remove={rows.length > 1 ? () => update(rows.toSpliced(place, 1)) : undefined}
        />
      ))}
      <div class="row wraps">
        <button type="button" disabled={free.length === 0} onClick={addRow}>
          Add a size
        </button>
        <label class="file">
          Load a .hbs file…
          <input type="file" accept=".hbs,.json,.json5,.txt" onChange={({ currentTarget }) => load(currentTarget)} />
        </label>
      </div>
      {refusal && <small role="alert">{refusal}</small>}
    </fieldset>
  );
}

/** Throws if the game would refuse the file. */
async function stadiumIn(file: File): Promise<string> {
  if (file.size > MAX_FILE_MB * 1e6) throw new Error(`it is larger than ${MAX_FILE_MB} MB`);
  const text = await file.text();
  parseStadium(text);
  return text;
}

interface RowProps {
  row: Row;
  sizes: number[];
  titles: string[];
  edit(row: Row): void;
  remove?: () => void;
}

function StadiumRow({ row, sizes, titles, edit, remove }: RowProps): JSX.Element {
  const which = `from ${row.from} a side`;
  return (
    <div class="row">
      <select
        aria-label={`Size of the stadium ${which}`}
        value={row.from}
        onChange={({ currentTarget }) => edit({ ...row, from: Number(currentTarget.value) })}
      >
        {sizes.map((size) => (
          <option value={size}>From {size} a side</option>
        ))}
      </select>
      <select
        aria-label={`Stadium ${which}`}
        value={row.title}
        onChange={({ currentTarget }) => edit({ ...row, title: currentTarget.value })}
      >
        {titles.map((title) => (
          <option value={title}>{title}</option>
        ))}
      </select>
      <button type="button" aria-label={`Remove the stadium ${which}`} disabled={!remove} onClick={remove}>
        ×
      </button>
    </div>
  );
}
