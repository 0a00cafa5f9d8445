import type { JSX } from "preact";
import { useState } from "preact/hooks";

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
