// The panel of a room that runs in this very page.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LANGUAGES, readerOf } from "../../room/chat/texts.ts";
import type { Room } from "../../room/room.ts";
import { messageOf } from "../wording.ts";
import { connectionTo, usePanel } from "./connection.ts";
import styles from "./dock.css" with { type: "text" };
import { Importer } from "./importer.tsx";
import { mountPanel, Panel } from "./panel.tsx";
import { words } from "./words.ts";

const TAG = "touchline-panel";

/** Puts the panel on the headless page, in place of one that a failed start left there. */
export function dockPanel(opening: Promise<Room>): void {
  const element = document.createElement(TAG);
  // This sheet is the page's, and does one thing: it keeps the game's frame and captcha out from under the panel.
  element.append(Object.assign(document.createElement("style"), { textContent: styles }));
  mountPanel(element, <Dock element={element} opening={opening} />);
  document.querySelector(TAG)?.remove();
  document.documentElement.append(element);
}

function Dock({ element, opening }: { element: Element; opening: Promise<Room> }): JSX.Element {
  const [isOpen, setOpen] = useState(true);
  const [room, setRoom] = useState<Room>();
  const [failure, setFailure] = useState<{ needsReload?: boolean }>();
  useLayoutEffect(() => void opening.then(setRoom, setFailure), []);
  const browserLanguage = LANGUAGES.find((language) => navigator.language.startsWith(language));
  const read = readerOf(room?.settings.language ?? browserLanguage ?? "en");
  element.toggleAttribute("open", isOpen);
  return (
    <>
      <header class="row">
        <h1 class="grow">Touchline</h1>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {read(isOpen ? words.hide() : words.show())}
        </button>
      </header>
      <aside aria-label="Touchline" hidden={!isOpen}>
        {room ? (
          <PagePanel room={room} />
        ) : (
          <div class="view">
            <p role={failure ? "alert" : "status"}>
              {failure ? messageOf(failure).replaceAll("\n- ", "\n\n") : read(words.loading())}
            </p>
            {failure && !failure.needsReload && <p>{read(words.pasteAgain())}</p>}
          </div>
        )}
      </aside>
    </>
  );
}

/** Files go between the page and the store as streams, so these parts alone do without the connection. */
export function PagePanel({ room, isOffline }: { room: Room; isOffline?: boolean }): JSX.Element {
  return (
    <Panel
      connection={useMemo(() => connectionTo(room), [room])}
      isOffline={isOffline}
      remedies={{ peerStats: <PeerStats room={room} /> }}
      store={room.store}
    />
  );
}

function PeerStats({ room }: { room: Room }): JSX.Element {
  const { read } = usePanel();
  return (
    <>
      <p>{read(words.peerStats())}</p>
      <Importer store={room.store} from="page" />
    </>
  );
}
