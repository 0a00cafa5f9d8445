import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props extends Pick<JSX.IntrinsicElements["button"], "class" | "disabled"> {
  label: string;
  text(): string;
}

export function CopyButton({ label, text, ...button }: Props): JSX.Element {
  const [outcome, setOutcome] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome("Copied");
    } catch {
      setOutcome("The browser refused");
    }
    setTimeout(() => setOutcome(""), 2000);
  }

  return (
    <button type="button" aria-live="polite" onClick={copy} {...button}>
      {outcome || label}
    </button>
  );
}
