import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "../buttons.tsx";
import { download } from "../download.ts";
import { plural } from "../wording.ts";
import { withSettings } from "./room-script.ts";
import { DEFAULT_SETTINGS, mistakeIn, SETTING_FIELDS, type SettingKey } from "./setting-fields.ts";
import { SettingInput } from "./setting-input.tsx";

const KEYS = Object.keys(SETTING_FIELDS) as SettingKey[];

interface Props {
  script: string;
  tryOut(script: string): Promise<void>;
}

export function SettingsForm({ script, tryOut }: Props): JSX.Element {
  const [draft, setDraft] = useState<Record<SettingKey, unknown>>(DEFAULT_SETTINGS);
  const [mistakes, setMistakes] = useState<Partial<Record<SettingKey, string | null>>>({});
  const mistakeCount = Object.values(mistakes).filter(Boolean).length;
  const edited = (): string => withSettings(script, draft);
  const isWrong = mistakeCount > 0;

  function change(key: SettingKey, value: unknown): void {
    setDraft((earlier) => ({ ...earlier, [key]: value }));
    setMistakes((earlier) => ({ ...earlier, [key]: mistakeIn(key, value) }));
  }

  return (
    <>
      <div class="settings">
        {KEYS.map((key) => (
          <Setting name={key} mistake={mistakes[key]} change={(value) => change(key, value)} />
        ))}
      </div>
      <footer class="row wraps">
        <CopyButton class="primary" text={edited} disabled={isWrong}>
          Copy room script
        </CopyButton>
        <button type="button" disabled={isWrong} onClick={() => download("room.js", edited())}>
          Download
        </button>
        <button type="button" disabled={isWrong} onClick={() => tryOut(edited())}>
          Try here
        </button>
        <small role="status">
          {isWrong
            ? `Correct ${plural(mistakeCount, "setting")} first.`
            : "Paste the script into the console of haxball.com/headless."}
        </small>
      </footer>
    </>
  );
}

interface SettingProps {
  name: SettingKey;
  mistake?: string | null;
  change(value: unknown): void;
}

function Setting({ name, mistake, change }: SettingProps): JSX.Element {
  const field = SETTING_FIELDS[name];
  const noteId = `about-${name}`;
  const aria = { "aria-invalid": Boolean(mistake), "aria-describedby": noteId };
  const isNarrow = field.kind === "number" || Array.isArray(field.kind);
  return (
    <div class={isNarrow ? "" : "wide"}>
      <SettingInput {...field} initial={DEFAULT_SETTINGS[name]} aria={aria} change={change} />
      <small id={noteId} role={mistake ? "alert" : undefined}>
        {mistake ?? field.hint}
      </small>
    </div>
  );
}
