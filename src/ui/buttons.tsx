import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

type ButtonProps = Pick<JSX.IntrinsicElements["button"], "class" | "disabled" | "aria-label" | "children">;

/** Ignores the second click of a double click, which may land on another button that has moved into its place. */
export function Button({ act, ...button }: ButtonProps & { act(button: HTMLElement): unknown }): JSX.Element {
  return (
    <button
      type="button"
      onMouseDown={(event) => event.detail > 1 && event.preventDefault()}
      onClick={({ detail, currentTarget }) => detail < 2 && act(currentTarget)}
      {...button}
    />
  );
}

export function CopyButton({ text, children, ...button }: ButtonProps & { text(): string }): JSX.Element {
  const [mark, setMark] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setMark(" ✓");
    } catch {
      setMark(" ✗");
    }
    setTimeout(() => setMark(""), 2000);
  }

  return (
    <button type="button" aria-live="polite" onClick={copy} {...button}>
      {children}
      {mark}
    </button>
  );
}

interface MoreProps {
  label: string;
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
}

/** Unfolds what else can be done to its row. */
export function MoreButton({ label, isOpen, setOpen }: MoreProps): JSX.Element {
  return (
    <button type="button" aria-label={label} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      ⋯
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [title: string, value: Value])[];
  chosen: Value;
  choose(value: Value): void;
}

export function Choice<Value>({ label, options, chosen, choose }: ChoiceProps<Value>): JSX.Element {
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

/** Beyond a script with dozens of the largest stadiums in it. */
const MAX_FILE_MB = 8;

interface FileProps extends Pick<JSX.IntrinsicElements["input"], "accept" | "children"> {
  load(name: string, text: string): void;
  /** Gets what `load` throws, too. */
  fail(name: string, error: unknown): void;
}

export function FileButton(props: FileProps): JSX.Element {
  // The form may change while a file is being read.
  const latest = useRef(props);
  latest.current = props;

  async function read(picker: HTMLInputElement): Promise<void> {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      if (file.size > MAX_FILE_MB * 1e6) throw new Error(`it is larger than ${MAX_FILE_MB} MB.`);
      const text = await file.text();
      latest.current.load(file.name, text);
    } catch (error) {
      latest.current.fail(file.name, error);
    }
    // Or the browser would tell of no change when the same file is chosen again.
    picker.value = "";
  }

  return (
    <label class="file">
      {props.children}
      <input type="file" accept={props.accept} onChange={({ currentTarget }) => read(currentTarget)} />
    </label>
  );
}
