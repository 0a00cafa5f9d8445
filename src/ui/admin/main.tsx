// The page at /admin: the list of rooms, and for the one in the address's hash, the same panel as in the browser.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Language, readerOf } from "../../room/chat/texts.ts";
import { type Connection, usePolled } from "../panel/connection.ts";
import { mountPanel, Panel } from "../panel/panel.tsx";
import styles from "./admin.css" with { type: "text" };
import { ChatView } from "./chat-view.tsx";
import { ADMIN_PATHS, hasPanel } from "./protocol.ts";
import { anchorOf, RoomCard, Status } from "./room-card.tsx";
import { Server } from "./server.ts";
import { words } from "./words.ts";

const server = new Server();
const read = readerOf(document.documentElement.lang as Language);

function Admin(): JSX.Element {
  const [hash, setHash] = useState(location.hash);
  const [changes, setChanges] = useState(0);
  useEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  const { value: rooms = [], error } = usePolled(() => server.rooms(), [changes]);
  const chosen = rooms.find((room) => anchorOf(room) === hash);
  return (
    <>
      <style>{styles}</style>
      <header class="row">
        {chosen && <a href="#rooms/">‹ {read(words.rooms())}</a>}
        <h1 class="grow">{chosen?.name ?? "Touchline"}</h1>
        {chosen ? <Status room={chosen} read={read} /> : <Exits />}
      </header>
      {error && (
        <p class="trouble" role="alert">
          {read(words.noServer())}
        </p>
      )}
      {chosen && hasPanel(chosen.status) ? (
        <RoomPanel key={chosen.id} room={chosen.id} />
      ) : (
        <main class="view">
          {(chosen ? [chosen] : rooms).map((room) => (
            <RoomCard key={room.id} {...{ room, server, read }} onChange={() => setChanges((count) => count + 1)} />
          ))}
        </main>
      )}
    </>
  );
}

function Exits(): JSX.Element {
  return (
    <form class="row" method="post" action={ADMIN_PATHS.logout}>
      <a href="/">{read(words.site())}</a>
      <button type="submit">{read(words.logOut())}</button>
    </form>
  );
}

function RoomPanel({ room }: { room: string }): JSX.Element {
  const connection = useMemo(
    (): Connection => ({
      view: (language) => server.call("view", { room, language }),
      request: (name, input, language) => server.call("request", { room, name, input, language }),
    }),
    [room],
  );
  return <Panel connection={connection} tabs={[{ id: "chat", title: words.chat(), content: <ChatView /> }]} />;
}

mountPanel(document.body, <Admin />);
