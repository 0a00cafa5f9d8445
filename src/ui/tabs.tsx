import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export interface Tab {
  id: string;
  title: string;
  /** First called when the tab is chosen. It is then kept out of sight too, so that work in it goes on and nothing typed is lost. */
  content(isShown: boolean): ComponentChildren;
}

export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): JSX.Element {
  const [chosenId, choose] = useState("");
  const chosen = tabs.find(({ id }) => id === chosenId) ?? tabs[0];
  const [seen] = useState(new Set<string>());
  seen.add(chosen.id);

  function step({ key, currentTarget }: KeyboardEvent): void {
    if (!STEPS[key]) return;
    const place = (tabs.indexOf(chosen) + STEPS[key] + tabs.length) % tabs.length;
    choose(tabs[place].id);
    (currentTarget as Element).querySelectorAll("button")[place].focus();
  }

  return (
    <>
      <div role="tablist" aria-label={label} onKeyDown={step}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            aria-selected={tab === chosen}
            tabIndex={tab === chosen ? 0 : -1}
            onClick={() => choose(tab.id)}
          >
            {tab.title}
          </button>
        ))}
      </div>
      {tabs.map((tab) => (
        <div key={`panel ${tab.id}`} role="tabpanel" aria-label={tab.title} hidden={tab !== chosen}>
          {seen.has(tab.id) && tab.content(tab === chosen)}
        </div>
      ))}
    </>
  );
}
