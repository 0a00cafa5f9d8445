import type { JSX } from "preact";

interface Props<Value> {
  label: string;
  options: readonly (readonly [title: string, value: Value])[];
  chosen: Value;
  choose(value: Value): void;
}

export function Choice<Value>({ label, options, chosen, choose }: Props<Value>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([title, value]) => (
        <button type="button" aria-pressed={value === chosen} onClick={() => choose(value)}>
          {title}
        </button>
      ))}
    </fieldset>
  );
}
