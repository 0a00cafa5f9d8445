import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Room } from "../../room/room.ts";
import styles from "./dock.css" with { type: "text" };
import { Panel, renderInShadow } from "./panel.tsx";

const TAG = "touchline-panel";

/** Puts the panel on the headless page, or takes over the one that a failed start left there. */
export function dockPanel({ documentElement }: Document, opening: Promise<Room>): void {
  const element = documentElement.querySelector(TAG) ?? documentElement.appendChild(document.createElement(TAG));
  // This sheet is the page's, and does one thing: it moves the game's frame and captcha out from under the panel.
  element.replaceChildren(Object.assign(document.createElement("style"), { textContent: styles }));
  renderInShadow(element, <Dock key={opening} element={element} opening={opening} />);
}

function Dock({ element, opening }: { element: Element; opening: Promise<Room> }): JSX.Element {
  const [isOpen, setOpen] = useState(true);
  element.toggleAttribute("open", isOpen);
  return (
    <>
      <header class="row">
        <h1 class="grow">Touchline</h1>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Hide" : "Show"}
        </button>
      </header>
      <aside aria-label="Touchline" hidden={!isOpen}>
        <Panel opening={opening} />
      </aside>
    </>
  );
}
