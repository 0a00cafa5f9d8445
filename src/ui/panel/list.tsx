import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Text } from "../../room/chat/texts.ts";
import { usePanel } from "./connection.ts";
import { words } from "./words.ts";

const PAGE = 25;

interface Props<Item> {
  title: Text;
  /** Shown in place of an empty list. */
  none: Text;
  items: readonly Item[];
  keyOf(item: Item): string | number;
  children(item: Item): ComponentChildren;
}

/** For a button whose row is about to go, and would take the focus with it. */
export const focusList = (button: HTMLElement): void => button.closest("section")?.focus({ preventScroll: true });

export function List<Item>({ title, none, items, keyOf, children }: Props<Item>): JSX.Element {
  const { read } = usePanel();
  const [shown, setShown] = useState(PAGE);
  return (
    <section aria-label={read(title)} tabIndex={-1}>
      <h3>
        {read(title)} {items.length > 0 && `· ${items.length.toLocaleString(read.language)}`}
      </h3>
      {items.length === 0 ? (
        <p class="muted">{read(none)}</p>
      ) : (
        <ul class="list">
          {items.slice(0, shown).map((item) => (
            <li key={keyOf(item)} class="row wraps">
              {children(item)}
            </li>
          ))}
        </ul>
      )}
      {items.length > shown && (
        <button type="button" onClick={() => setShown(2 * shown)}>
          {read(words.showMore())}
        </button>
      )}
    </section>
  );
}
