// One input for each shape of value. Each keeps its own text, so that what is being typed is never rewritten.
import JSON5 from "json5";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { type Kit, kitSchema } from "../../features/kits/kit.ts";
import { KITS } from "../../features/kits/kits.ts";
import { LANGUAGES, type Language, readerOf } from "../../room/chat/texts.ts";
import { squeezed, typedNumber } from "../../room/setting.ts";
import { cssColor } from "../pitch/scene.ts";
import { LANGUAGE_NAMES } from "../wording.ts";
import { type Field, MESSAGES, type Shape, type Values } from "./fields.ts";

interface Props<Of extends Shape = Shape> extends Field {
  shape: Of;
  /** It may come from a file, and be of any form. */
  initial: unknown;
  /** Gets what was typed, unchecked. Blank is `undefined`. */
  change(value: unknown): void;
  /** Where the mistakes lie, from this value down. */
  wrong: string[][];
  language: Language;
  describedBy: string;
}

type Of<Kind> = Props<Extract<Shape, { kind: Kind }>>;

export function Input(props: Props): JSX.Element {
  const { shape, label, initial, change } = props;
  if (shape.kind === "group") return <Group {...props} shape={shape} />;
  if (shape.kind === "list" || shape.kind === "table") return <Rows {...props} shape={shape} />;
  if (shape.kind === "playerText") return <PlayerText {...props} />;
  if (shape.kind === "kit") return <KitLine {...props} />;
  if (shape.kind !== "yesOrNo") return <Labelled {...props} />;
  return (
    <label class="row">
      <input
        type="checkbox"
        defaultChecked={initial === true || initial === "true"}
        onChange={(it) => change(it.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

const within = (wrong: string[][], key: string): string[][] =>
  wrong.flatMap(([first, ...rest]) => (first === key ? [rest] : []));

const ariaOf = ({ wrong, describedBy }: Props) => ({
  "aria-invalid": wrong.length > 0,
  "aria-describedby": describedBy,
});

/** Longer ones, such as auths, get a line each. */
const LONGEST_WORD = 40;

function textOf({ shape: { kind }, initial }: Props): string {
  if (initial === undefined || initial === null) return "";
  if (kind === "otherNames" && initial === false) return "off";
  if (kind === "script") return JSON5.stringify(initial);
  if (Array.isArray(initial)) return initial.join(String(initial[0]).length > LONGEST_WORD ? "\n" : ", ");
  return typeof initial === "object" ? JSON5.stringify(initial) : String(initial);
}

function valueIn(text: string, shape: Shape): unknown {
  const split = (separator: RegExp): string[] => text.split(separator).flatMap((word) => word.trim() || []);
  if (text.trim() === "") return undefined;
  if (shape.kind === "whole" || shape.kind === "number") return v.safeParse(typedNumber, text).output;
  if (shape.kind === "words") return split(shape.separator);
  if (shape.kind === "otherNames") return squeezed(text) === "off" ? false : split(/[\s,]+/);
  if (shape.kind !== "script") return text;
  try {
    return JSON5.parse(text);
  } catch {
    return text;
  }
}

function Labelled(props: Props): JSX.Element {
  const { shape, label, example, titles, change } = props;
  const [text, setText] = useState(() => textOf(props));
  const id = useId();

  function onInput({ currentTarget }: Event): void {
    const { value } = currentTarget as HTMLInputElement;
    setText(value);
    change(valueIn(value, shape));
  }

  const common = { id, onInput, value: text, placeholder: example, ...ariaOf(props) };
  function control(): JSX.Element {
    if (shape.kind === "whole") return <input type="number" min={shape.min} max={shape.max} {...common} />;
    if (shape.kind === "secret") return <input type="password" autoComplete="new-password" {...common} />;
    if (["words", "playerText", "script"].includes(shape.kind))
      return <textarea rows={1} spellcheck={false} {...common} />;
    if (shape.kind !== "choice") return <input autoComplete="off" {...common} />;
    return (
      <select {...common} value={shape.words.find((word) => squeezed(word) === squeezed(text)) ?? ""}>
        {shape.words.map((word) => (
          <option value={word}>{titles?.[word] ?? word}</option>
        ))}
      </select>
    );
  }

  return (
    <div class={`field of-${shape.kind}`}>
      <label for={id}>{label}</label>
      {shape.kind === "text" && (
        <small class="corner">
          {text.trim().length}/{shape.max}
        </small>
      )}
      {control()}
    </div>
  );
}

/** One text for all, until he asks for one in each language. */
function PlayerText(props: Props): JSX.Element {
  const { label, initial, language, change } = props;
  const latest = useRef(initial);
  const [isSplit, setSplit] = useState(typeof initial === "object" && initial !== null);

  function set(value: unknown): void {
    latest.current = value;
    change(value);
  }

  function split(): void {
    if (latest.current) set({ [language]: latest.current });
    setSplit(true);
  }

  if (isSplit) {
    const fields = LANGUAGES.map((it) => [it, { label: LANGUAGE_NAMES[it], shape: { kind: "playerText" } }]);
    return (
      <Group
        {...props}
        initial={latest.current}
        shape={{ kind: "group", fields: Object.fromEntries(fields) }}
        Part={Labelled}
        change={set}
      />
    );
  }
  return (
    <div class="field of-playerText">
      <Labelled {...props} change={set} />
      <button type="button" class="corner link" aria-label={`Write in each language: ${label}`} onClick={split}>
        In each language
      </button>
    </div>
  );
}

const hex = (color: number): string => cssColor(color).slice(1).toUpperCase();
const lineOf = ({ angle, text, colors }: Kit): string => [angle, ...[text, ...colors].map(hex)].join(" ");
const kitIn = (given: unknown): Kit | undefined => (v.is(kitSchema, given) ? v.parse(kitSchema, given) : undefined);
const WHITE_KIT: Kit = { angle: 0, text: 0, colors: [0xffffff] };

function KitLine(props: Props): JSX.Element {
  const { initial, change } = props;
  const known = typeof initial === "object" && kitIn(initial);
  const [line, setLine] = useState(() => (known ? lineOf(known) : textOf(props)));
  const id = useId();
  const { angle, text, colors } = kitIn(Object(KITS)[line.trim()] ?? line) ?? WHITE_KIT;
  const stripes = [0, 1, 2].map((place) => colors[place] ?? colors[0]);
  const stops = colors.map((color, place) => `${cssColor(color)} 0 ${(100 * (place + 1)) / colors.length}%`);

  function set(typed: string): void {
    setLine(typed);
    change(typed.trim() || undefined);
  }

  const picker = (label: string, color: number, kitWith: (color: number) => Kit): JSX.Element => (
    <input
      type="color"
      aria-label={label}
      title={label}
      value={cssColor(color)}
      onInput={({ currentTarget }) => set(lineOf(kitWith(Number.parseInt(currentTarget.value.slice(1), 16))))}
    />
  );

  return (
    <div class="field of-kit">
      <label for={id}>{props.label}</label>
      <input
        id={id}
        value={line}
        placeholder={props.example}
        onInput={(it) => set(it.currentTarget.value)}
        {...ariaOf(props)}
      />
      <div class="row">
        <b class="shirt" style={{ color: cssColor(text), background: `linear-gradient(${angle + 90}deg, ${stops})` }}>
          10
        </b>
        {stripes.map((stripe, place) =>
          picker(`Stripe ${place + 1}`, stripe, (color) => ({ angle, text, colors: stripes.with(place, color) })),
        )}
        {picker("Number", text, (color) => ({ angle, text: color, colors }))}
      </div>
    </div>
  );
}

function Group({ Part = Input, ...props }: Of<"group"> & { Part?: typeof Input }): JSX.Element {
  const { label, shape, initial, change, wrong, language, describedBy } = props;
  const keys = Object.keys(shape.fields);
  const parts = useRef<Values>({ ...Object(initial) }).current;

  function set(key: string, value: unknown): void {
    parts[key] = value;
    const filled = keys.filter((it) => parts[it] !== undefined);
    const isList = keys[0] === "0";
    if (filled.length === 0) change(undefined);
    else if (isList) change(keys.map((it) => parts[it] ?? ""));
    else change(Object.fromEntries(filled.map((it) => [it, parts[it]])));
  }

  return (
    <fieldset class="group">
      {label && <legend>{label}</legend>}
      {Object.entries(shape.fields).map(([key, field]) => (
        <Part
          {...field}
          {...{ language, describedBy }}
          initial={parts[key]}
          wrong={within(wrong, key)}
          change={(value) => set(key, value)}
        />
      ))}
    </fieldset>
  );
}

interface Row {
  id: number;
  name: string;
  value: unknown;
}

/** A list or a table. A row that is quite blank is left out. */
function Rows(props: Of<"list" | "table">): JSX.Element {
  const { label, shape, initial, change, wrong, language, describedBy } = props;
  const [rows, setRows] = useState(() =>
    Object.entries(typeof initial === "object" ? (initial ?? {}) : {}).map(
      ([name, value], id): Row => ({ id, name: shape.kind === "table" ? name : "", value }),
    ),
  );
  const adder = useRef<HTMLButtonElement>(null);
  const isFilled = ({ name, value }: Row): boolean => name !== "" || value !== undefined;
  const isTwin = (row: Row, among: Row[]): boolean =>
    row.name !== "" && among.find(({ name }) => name === row.name) !== row;

  function update(changed: Row[]): void {
    const filled = changed.filter(isFilled);
    setRows(changed);
    if (filled.length === 0) change(undefined);
    else if (shape.kind === "list") change(filled.map(({ value }) => value));
    // Null is refused in every table, so that a row with no value, or a second of one name, is not lost unnoticed.
    else change(Object.fromEntries(filled.map((row) => [row.name, isTwin(row, filled) ? null : (row.value ?? null)])));
  }

  function remove(row: Row): void {
    adder.current?.focus();
    update(rows.filter((it) => it !== row));
  }

  return (
    <fieldset class="stack">
      {label && <legend>{label}</legend>}
      {rows.map((row, place) => {
        const edit = (edited: Partial<Row>): void => update(rows.with(place, { ...row, ...edited }));
        const key = shape.kind === "table" ? row.name : String(rows.filter(isFilled).indexOf(row));
        const shared = { language, describedBy, wrong: isFilled(row) ? within(wrong, key) : [] };
        const message = shape.kind === "table" && shape.isOfMessages && MESSAGES.find((it) => it.key === row.name);
        const example = message ? readerOf(language)(message.wording) : shape.item.example;
        return (
          <div key={row.id} class="entry">
            {shape.kind === "table" && (
              <RowName
                {...props}
                {...shared}
                shape={shape}
                initial={row.name}
                change={(name) => edit({ name: String(name ?? "").trim() })}
              />
            )}
            {isTwin(row, rows) && <small role="alert">Another row has this name.</small>}
            <Input
              {...shape.item}
              {...shared}
              example={example}
              initial={row.value}
              change={(value) => edit({ value })}
            />
            <button
              type="button"
              class="remove link"
              aria-label={`Remove ${row.name || `row ${place + 1}`}`}
              onClick={() => remove(row)}
            >
              ×
            </button>
          </div>
        );
      })}
      <button
        type="button"
        class="add"
        ref={adder}
        onClick={() => setRows([...rows, { id: (rows.at(-1)?.id ?? 0) + 1, name: "", value: undefined }])}
      >
        {shape.add}
      </button>
      {shape.kind === "list" && shape.none && rows.length === 0 && (
        <Input
          {...props}
          label={shape.none}
          shape={{ kind: "yesOrNo" }}
          initial={Array.isArray(initial)}
          change={(isNone) => change(isNone ? [] : undefined)}
        />
      )}
    </fieldset>
  );
}

function RowName(props: Of<"table">): JSX.Element {
  const { shape, language } = props;
  if (!shape.isOfMessages)
    return <Labelled {...props} label={shape.name} example={undefined} shape={{ kind: "line" }} />;
  const read = readerOf(language);
  const titles = Object.fromEntries(MESSAGES.map(({ key, wording }) => [key, `${key}: ${read(wording).slice(0, 60)}`]));
  return (
    <Labelled {...props} label={shape.name} titles={titles} shape={{ kind: "choice", words: Object.keys(titles) }} />
  );
}
