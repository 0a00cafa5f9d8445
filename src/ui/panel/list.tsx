import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../storage/notices.ts";

const PAGE = 25;

interface Props<Item> {
  title: string;
  /** Shown in place of an empty list. */
  none: string;
  items: readonly Item[];
  keyOf(item: Item): string | number;
  children(item: Item): ComponentChildren;
}

export function List<Item>({ title, none, items, keyOf, children }: Props<Item>): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  return (
    <section aria-label={title}>
      <h3>
        {title} {items.length > 0 && `· ${counted(items.length)}`}
      </h3>
      {items.length === 0 ? (
        <p class="muted">{none}</p>
      ) : (
        <ul class="list">
          {items.slice(0, shown).map((item) => (
            <li key={keyOf(item)} class="row">
              {children(item)}
            </li>
          ))}
        </ul>
      )}
      {items.length > shown && (
        <button type="button" onClick={() => setShown(2 * shown)}>
          Show more
        </button>
      )}
    </section>
  );
}
