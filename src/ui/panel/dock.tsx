import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Room } from "../../room/room.ts";
import styles from "./dock.css" with { type: "text" };
import { Panel, renderInShadow } from "./panel.tsx";

const TAG = "touchline-panel";

/** Puts the panel on the headless page, in place of one that a failed start left there. */
export function dockPanel(opening: Promise<Room>): void {
  const element = document.createElement(TAG);
  // This sheet is the page's, and does one thing: it keeps the game's frame and captcha out from under the panel.
  element.append(Object.assign(document.createElement("style"), { textContent: styles }));
  renderInShadow(element, <Dock element={element} opening={opening} />);
  document.querySelector(TAG)?.remove();
  document.documentElement.append(element);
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
