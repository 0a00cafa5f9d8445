import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DEFAULT_STADIUM_NAMES } from "../../engine/stadium/default-stadiums.ts";
import { parseStadium } from "../../engine/stadium/parse-stadium.ts";
import { FEATURES } from "../../features/index.ts";
import { folded } from "../../room/names.ts";
import { MAX_TEAM_SIZE } from "../../room/settings.ts";
import { FileButton } from "../buttons.tsx";
import { messageOf } from "../wording.ts";
import { DEFAULTS, type Values } from "./fields.ts";

const SIZES = Array.from({ length: MAX_TEAM_SIZE }, (_, place) => place + 1);
const OFFERS = new Map(FEATURES.flatMap(({ stadiums = {} }) => Object.entries(stadiums)));
const OUR_NAMES = [...DEFAULT_STADIUM_NAMES, ...OFFERS.keys()];

/** From so many a side: a stadium's name, or its text. */
type Row = [from: number, stadium: string];

function rowsOf(setting: unknown): Row[] {
  const entries = Object.entries(typeof setting === "object" ? (setting ?? {}) : { 1: setting });
  return entries.map(([from, stadium]): Row => [Number(from), String(stadium)]);
}

/** A family such as Futsal grows with the match only when it stands alone. Among others, its members are listed. */
function settingOf(rows: Row[]): unknown {
  if (rows.length === 1 && rows[0][0] === 1) return rows[0][1];
  const listed = rows.flatMap(([from, stadium]): Row[] => {
    const family = OFFERS.get(stadium);
    if (typeof family !== "object") return [[from, stadium]];
    const next = Math.min(...rows.flatMap(([size]) => (size > from ? size : [])));
    return rowsOf(family).flatMap(([size, member]): Row[] => (size < next ? [[Math.max(size, from), member]] : []));
  });
  return Object.fromEntries(listed);
}

/** The same rows, but with this stadium for every size in a range. */
function withRange(rows: Row[], stadium: string, [from, to]: number[]): Row[] {
  const earlier = (size: number): string => (rows.findLast(([from]) => from <= size) ?? rows[0])?.[1] ?? stadium;
  const bySize = SIZES.map((size): Row => [size, size >= from && size <= to ? stadium : earlier(size)]);
  return bySize.filter(([, stadium], place) => stadium !== bySize[place - 1]?.[1]);
}

interface Props {
  values: Values;
  change(values: Values): void;
}

/** Edits `stadiums` and `maps` together: a file goes into the maps, and the rows name it. */
export function StadiumPicker({ values, change }: Props): JSX.Element {
  const rows = rowsOf(values.stadiums ?? DEFAULTS.stadiums);
  const maps: Values = Object(values.maps);
  const [loaded, setLoaded] = useState("");
  const [refusal, setRefusal] = useState("");
  const free = SIZES.filter((size) => rows.every(([from]) => from !== size));
  const update = (rows: Row[]): void => change({ stadiums: settingOf(rows) });

  function addSize(): void {
    const pastTheLast = free.find((size) => rows.every(([from]) => from < size));
    update([...rows, [pastTheLast ?? free[0], "Huge"]]);
  }

  function load(fileName: string, text: string): void {
    parseStadium(text);
    const plain = fileName.replace(/\.\w+$|[{}]/g, "").trim() || "Stadium";
    const name = OUR_NAMES.some((ours) => folded(ours) === folded(plain)) ? `My ${plain}` : plain;
    change({ maps: { ...maps, [name]: text } });
    setLoaded(name);
    setRefusal("");
  }

  function forget(name: string): void {
    const { [name]: _, ...others } = maps;
    const left = rows.filter(([, stadium]) => stadium !== name);
    change({ maps: others, stadiums: left.length > 0 ? settingOf(left) : undefined });
    setLoaded("");
  }

  function use(range: number[] | null): void {
    if (range) update(withRange(rows, loaded, range));
    setLoaded("");
  }

  return (
    <fieldset class="stack">
      <legend>Stadiums</legend>
      {rows.map((row, place) => (
        <StadiumRow
          row={row}
          sizes={SIZES.filter((size) => size === row[0] || free.includes(size))}
          names={[...OUR_NAMES, ...Object.keys(maps)]}
          edit={(edited) => update(rows.with(place, edited))}
          remove={rows.length > 1 ? () => update(rows.toSpliced(place, 1)) : undefined}
        />
      ))}
      <div class="row wraps">
        <button type="button" disabled={free.length === 0} onClick={addSize}>
          Add a size
        </button>
        <FileButton
          accept=".hbs,.json,.json5,.txt"
          load={load}
          fail={(name, error) => setRefusal(`${name} is not a stadium that the game can load: ${messageOf(error)}`)}
        >
          Load a .hbs file…
        </FileButton>
      </div>
      {refusal && <small role="alert">{refusal}</small>}
      {loaded && <SizeQuestion key={loaded} name={loaded} use={use} />}
      <p class="row wraps" hidden={Object.keys(maps).length === 0}>
        <small>Your maps:</small>
        {Object.keys(maps).map((name) => (
          <button type="button" class="chip" aria-label={`Remove the map ${name}`} onClick={() => forget(name)}>
            {name} ×
          </button>
        ))}
      </p>
    </fieldset>
  );
}

function SizeQuestion({ name, use }: { name: string; use(range: number[] | null): void }): JSX.Element {
  const [[from, to], setRange] = useState<number[]>([1, MAX_TEAM_SIZE]);
  const sizePicker = (label: string, value: number, rangeWith: (size: number) => number[]): JSX.Element => (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => setRange(rangeWith(Number(currentTarget.value)))}
    >
      {SIZES.map((size) => (
        <option value={size}>
          {size}v{size}
        </option>
      ))}
    </select>
  );
  return (
    <div class="card stack" role="status">
      <b>Which matches is {name} for?</b>
      <div class="row">
        {sizePicker("Smallest match", from, (size) => [size, Math.max(size, to)])}–
        {sizePicker("Largest match", to, (size) => [Math.min(size, from), size])}
      </div>
      <div class="row wraps">
        <button type="button" class="primary" onClick={() => use([from, to])}>
          Use it for these
        </button>
        <button type="button" onClick={() => use(null)}>
          Only for !map
        </button>
      </div>
    </div>
  );
}

interface RowProps {
  row: Row;
  sizes: number[];
  names: string[];
  edit(row: Row): void;
  remove?: () => void;
}

function StadiumRow({ row: [from, stadium], sizes, names, edit, remove }: RowProps): JSX.Element {
  const which = `from ${from} a side`;
  const known = stadium.includes("{") ? undefined : names.find((name) => folded(name) === folded(stadium));
  return (
    <div class="row">
      <select
        aria-label={`Size of the stadium ${which}`}
        value={from}
        onChange={({ currentTarget }) => edit([Number(currentTarget.value), stadium])}
      >
        {sizes.map((size) => (
          <option value={size}>From {size} a side</option>
        ))}
      </select>
      <select
        aria-label={`Stadium ${which}`}
        value={known ?? ""}
        onChange={({ currentTarget }) => edit([from, currentTarget.value || stadium])}
      >
        {!known && <option value="">{stadium.includes("{") ? "Your own stadium" : stadium}</option>}
        {names.map((name) => (
          <option value={name}>{name}</option>
        ))}
      </select>
      <button type="button" aria-label={`Remove the stadium ${which}`} disabled={!remove} onClick={remove}>
        ×
      </button>
    </div>
  );
}
