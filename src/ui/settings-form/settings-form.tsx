import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { inEnglish, LANGUAGES } from "../../room/chat/texts.ts";
import { doubtsAbout } from "../../room/open-room.ts";
import type { Settings } from "../../room/settings.ts";
import { plural } from "../../storage/notices.ts";
import { Button, Choice, CopyButton, FileButton } from "../buttons.tsx";
import { download } from "../download.ts";
import { messageOf } from "../wording.ts";
import { DEFAULTS, type Field, PRESETS, SECTIONS, SETTINGS, type Shape, type Values } from "./fields.ts";
import { Input } from "./inputs.tsx";
import { settingsIn, withSettings } from "./room-script.ts";
import { StadiumPicker } from "./stadium-picker.tsx";
import { type Mistake, mistakesIn, ownValues, presetOf, remember, remembered, withPreset } from "./values.ts";

const PRESET_OPTIONS = Object.keys(PRESETS).map((name) => [name, name] as const);
const SECRETS_GONE = "Your password and Discord webhooks are not remembered. Type them again, or open your room.js.";

interface Props {
  script: string;
  tryOut(script: string): Promise<void>;
}

export function SettingsForm({ script, tryOut }: Props): JSX.Element {
  const lastVisit = useMemo(remembered, []);
  const [values, setValues] = useState(lastVisit.values);
  // The inputs keep their own text, so each start from other values makes new ones.
  const [start, setStart] = useState<{ count: number; news?: string; earlier?: Values }>({
    count: 0,
    news: lastVisit.lacksSecrets ? SECRETS_GONE : undefined,
  });
  const [isKept, setKept] = useState(true);
  const form = useRef<HTMLDivElement>(null);
  const { maps, stadiums, ...others } = values;
  // Stadiums are slow to check, and seldom change.
  const mistakes = [...mistakesIn(others), ...useMemo(() => mistakesIn({ maps, stadiums }), [maps, stadiums])];
  const wrongCount = new Set(mistakes.map(({ path }) => path[0])).size;
  const edited = (): string => withSettings(script, { ...settingsIn(script).settings, ...values });

  function update(changed: Values): void {
    const own = ownValues(changed);
    setValues(own);
    setKept(remember(own));
  }

  function startFrom(changed: Values, news?: string): void {
    update(changed);
    setStart({ count: start.count + 1, news, earlier: news ? values : undefined });
  }

  function readScript(name: string, text: string): void {
    const { settings, code } = settingsIn(text);
    const unknown = Object.keys(settings).filter((key) => !Object.hasOwn(SETTINGS, key));
    const news = [
      `The settings of ${name} are in the form.`,
      code.length > 0 && `Left out, because it is code: ${code.join(", ")}. Copy that into the new script by hand.`,
      unknown.length > 0 && `Left out, because there is no such setting: ${unknown.join(", ")}.`,
    ];
    startFrom(settings, news.filter(Boolean).join("\n"));
  }

  const show = (selector: string): void => form.current?.querySelector(selector)?.scrollIntoView({ block: "start" });

  return (
    <>
      <nav class="row" aria-label="Groups of settings">
        {SECTIONS.map(({ title }) => (
          <button type="button" class="link" onClick={() => show(`section[aria-label="${title}"]`)}>
            {title}
          </button>
        ))}
      </nav>
      <div class="settings" ref={form}>
        <div class="stack">
          <h3>Start from</h3>
          <Choice
            label="Start from"
            options={PRESET_OPTIONS}
            chosen={presetOf(values)}
            choose={(name) => startFrom(withPreset(values, name), `The match settings are now those of ${name}.`)}
          />
          <div class="row wraps">
            <FileButton
              accept=".js,.json,.json5,.txt"
              load={readScript}
              fail={(name, error) =>
                setStart({ count: start.count, news: `${name} was not read: ${messageOf(error)}` })
              }
            >
              Open your room.js…
            </FileButton>
            <Button act={() => startFrom({}, "Every setting is back at its default.")}>Clear the form</Button>
          </div>
          {start.news && (
            <p class="card row news" role="status">
              <span class="grow">{start.news}</span>
              {start.earlier && <Button act={() => startFrom(start.earlier as Values)}>Undo</Button>}
            </p>
          )}
        </div>
        {SECTIONS.map(({ title, fields }) => (
          <section key={`${title} ${start.count}`} aria-label={title}>
            <h3>{title}</h3>
            {fields.map(([name, field]) => (
              <Setting {...{ name, field, values, mistakes }} change={(changed) => update({ ...values, ...changed })} />
            ))}
          </section>
        ))}
      </div>
      <footer class="row wraps">
        <CopyButton class="primary" text={edited} disabled={wrongCount > 0}>
          Copy room script
        </CopyButton>
        <Button disabled={wrongCount > 0} act={() => download("room.js", edited())}>
          Download
        </Button>
        <Button disabled={wrongCount > 0} act={() => tryOut(edited())}>
          Try here
        </Button>
        <small role="status">
          {wrongCount > 0 ? (
            <button type="button" class="link" onClick={() => show('.setting:has([role="alert"])')}>
              Correct {plural(wrongCount, "setting")} first.
            </button>
          ) : (
            <Advice values={values} isKept={isKept} />
          )}
        </small>
      </footer>
    </>
  );
}

function Advice({ values, isKept }: { values: Values; isKept: boolean }): JSX.Element {
  const warnings = doubtsAbout({ ...DEFAULTS, ...values } as Settings).map(({ text }) => inEnglish(text));
  if (!isKept) warnings.push("This is too much for the browser to remember. Download the script to keep it.");
  if (warnings.length > 0) return <span role="alert">{warnings.join("\n")}</span>;
  return <>Paste the script into the console of haxball.com/headless.</>;
}

interface SettingProps {
  name: string;
  field: Field;
  values: Values;
  mistakes: Mistake[];
  change(values: Values): void;
}

function Setting({ name, field, values, mistakes, change }: SettingProps): JSX.Element {
  const { kind } = field.shape;
  const own = mistakes.filter(({ path: [key] }) => key === name || (key === "maps" && kind === "stadiums"));
  const isRequired = SETTINGS[name].control !== undefined && DEFAULTS[name] !== null;
  const noteId = `about-${name}`;
  return (
    <div class={kind === "whole" || kind === "choice" ? "setting" : "setting wide"}>
      {kind === "stadiums" ? (
        <StadiumPicker values={values} change={change} />
      ) : (
        <Input
          {...field}
          initial={values[name] ?? DEFAULTS[name]}
          change={(value) => change({ [name]: value ?? (isRequired ? "" : undefined) })}
          wrong={own.map(({ path }) => path.slice(1))}
          language={LANGUAGES.find((it) => it === values.language) ?? "en"}
          describedBy={noteId}
        />
      )}
      <small id={noteId}>
        {own.length > 0 && (
          <span role="alert">{[...new Set(own.slice(0, 3).map((it) => inWords(it, field)))].join("\n")} </span>
        )}
        {field.hint}
      </small>
    </div>
  );
}

function inWords({ path: [key, ...steps], detail, problem }: Mistake, { shape }: Field): string {
  if (steps.length > 0) return placesIn(shape, steps).join(", ") + (detail ? `: ${detail}` : ` ${problem}.`);
  const { control, takes } = SETTINGS[key];
  return detail && !control ? detail : `This takes ${takes}. ${detail ?? ""}`;
}

/** Names the way to a wrong part by the form's labels, not by the keys of a script. */
function placesIn(shape: Shape, [step, ...rest]: string[]): string[] {
  if (step === undefined || shape.kind === "kit") return [];
  const inner = shape.kind === "group" ? shape.fields[step] : "item" in shape ? shape.item : undefined;
  const further = inner ? placesIn(inner.shape, rest) : [];
  if (shape.kind === "list" || shape.kind === "words") return [`Entry ${Number(step) + 1}`, ...further];
  if (shape.kind === "group" && inner) return inner.label ? [inner.label, ...further] : further;
  return [`"${step.slice(0, 30)}"`, ...further];
}
