import type { JSX } from "preact";
import type { SettingField } from "./setting-fields.ts";
import { StadiumPicker } from "./stadium-picker.tsx";

interface Props extends SettingField {
  initial: unknown;
  aria: { "aria-invalid": boolean; "aria-describedby": string };
  /** Gets what was typed, unchecked. */
  change(value: unknown): void;
}

/** The field keeps its own text, so that what is being typed is never rewritten. */
export function SettingInput(props: Props): JSX.Element {
  const { label, kind, initial, aria, change } = props;
  if (kind === "stadiums") return <StadiumPicker initial={initial as Record<number, string>} change={change} />;
  if (kind === "discord") return <Webhooks {...props} />;
  if (kind === "geo") return <Location {...props} />;
  if (kind === "switch") {
    return (
      <label class="row">
        <input type="checkbox" defaultChecked={initial === true} onChange={(it) => change(it.currentTarget.checked)} />
        {label}
      </label>
    );
  }
  return (
    <>
      <label for={`${aria["aria-describedby"]}-field`}>{label}</label>
      <Field {...props} id={`${aria["aria-describedby"]}-field`} />
    </>
  );
}

function Field({ id, kind, initial, aria, change }: Props & { id: string }): JSX.Element {
  const onInput = (event: Event): void => change(settingIn((event.currentTarget as HTMLInputElement).value, kind));
  const common = { id, onInput, ...aria };
  if (kind === "owners") return <textarea rows={2} spellcheck={false} {...common} />;
  if (kind === "secret") return <input type="password" autoComplete="new-password" {...common} />;
  if (kind === "number") return <input type="number" defaultValue={String(initial)} {...common} />;
  if (typeof kind === "string") return <input defaultValue={String(initial)} {...common} />;
  return (
    <select {...common}>
      {kind.map((word) => (
        <option selected={word === initial || undefined}>{word}</option>
      ))}
    </select>
  );
}

function settingIn(text: string, kind: SettingField["kind"]): unknown {
  if (kind === "number") return numberIn(text);
  if (kind === "owners") return text.split(/[\s,"']+/).filter(Boolean);
  return kind === "secret" ? text || null : text;
}

const numberIn = (text: string): number => (text.trim() === "" ? NaN : Number(text));

const textsIn = ({ currentTarget }: Event): string[] =>
  Array.from((currentTarget as Element).querySelectorAll("input"), ({ value }) => value.trim());

function Webhooks({ label, aria, change }: Props): JSX.Element {
  function read(event: Event): void {
    const [reports, moderation] = textsIn(event).map((url) => url || undefined);
    change({ reports, moderation });
  }

  return (
    <fieldset class="row" onInput={read}>
      <legend>{label}</legend>
      {["Match reports", "Moderation log"].map((part) => (
        <input type="password" autoComplete="new-password" aria-label={part} placeholder={part} {...aria} />
      ))}
    </fieldset>
  );
}

function Location({ label, aria, change }: Props): JSX.Element {
  function read(event: Event): void {
    const [code, lat, lon] = textsIn(event);
    change(code || lat || lon ? { code, lat: numberIn(lat), lon: numberIn(lon) } : null);
  }

  return (
    <fieldset class="row" onInput={read}>
      <legend>{label}</legend>
      {["Country (de)", "Latitude", "Longitude"].map((part) => (
        <input aria-label={part} placeholder={part} {...aria} />
      ))}
    </fieldset>
  );
}
