import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  label: string;
  /** By title. A view that is out of sight is kept, so that work in it goes on and nothing typed is lost. */
  views: Record<string, (isShown: boolean) => ComponentChildren>;
}

export function Tabs({ label, views }: Props): JSX.Element {
  const titles = Object.keys(views);
  const [chosen, choose] = useState(titles[0]);

  function step({ key, currentTarget }: KeyboardEvent): void {
    if (!STEPS[key]) return;
    const place = (titles.indexOf(chosen) + STEPS[key] + titles.length) % titles.length;
    choose(titles[place]);
    (currentTarget as Element).querySelectorAll("button")[place].focus();
  }

  return (
    <>
      <div role="tablist" aria-label={label} onKeyDown={step}>
        {titles.map((title) => (
          <button
            type="button"
            role="tab"
            aria-selected={title === chosen}
            tabIndex={title === chosen ? 0 : -1}
            onClick={() => choose(title)}
          >
            {title}
          </button>
        ))}
      </div>
      {titles.map((title) => (
        <div role="tabpanel" aria-label={title} hidden={title !== chosen}>
          {views[title](title === chosen)}
        </div>
      ))}
    </>
  );
}
