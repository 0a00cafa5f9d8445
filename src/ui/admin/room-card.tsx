import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reader } from "../../room/chat/texts.ts";
import { TOKEN_PAGE } from "../../room/settings.ts";
import { Button, CopyButton } from "../buttons.tsx";
import { words as panelWords } from "../panel/words.ts";
import { hinted, messageOf } from "../wording.ts";
import { hasPanel, isRunning, type RoomState, takesToken } from "./protocol.ts";
import type { Server } from "./server.ts";
import { statusWords, words } from "./words.ts";

interface Props {
  room: RoomState;
  server: Server;
  read: Reader;
  onChange(): void;
}

export const anchorOf = ({ id }: RoomState): string => `#${encodeURIComponent(id)}`;

export function Status({ room: { status }, read }: Pick<Props, "room" | "read">): JSX.Element {
  return (
    <span class={`status is-${status}`} role="status">
      {read(statusWords[status]())}
    </span>
  );
}

export function RoomCard({ room, server, read, onChange }: Props): JSX.Element {
  const { id, name, status, link, players } = room;
  const [token, setToken] = useState("");
  const [trouble, setTrouble] = useState("");
  const [isBusy, setBusy] = useState(false);

  async function attempt(call: Promise<void>): Promise<void> {
    setBusy(true);
    setTrouble("");
    await call.then(
      () => setToken(""),
      (error) => setTrouble(messageOf(error)),
    );
    setBusy(false);
    onChange();
  }

  function open(event: Event): void {
    event.preventDefault();
    if (players > 0 && !confirm(read(words.askToReopen({ name })))) return;
    void attempt(server.call("open", { room: id, token }));
  }

  function close(): void {
    if (confirm(read(words.askToClose({ name })))) void attempt(server.call("close", { room: id }));
  }

  return (
    <section class="card" aria-label={name}>
      <div class="row">
        <h2 class="grow">{name}</h2>
        <Status room={room} read={read} />
      </div>
      <p class="muted">
        {id}
        {hasPanel(status) && ` · ${read(panelWords.headCount({ count: players, most: room.maxPlayers }))}`}
      </p>
      {status === "open" && link && (
        <p class="row">
          <a class="grow" href={link} target="_blank" rel="noreferrer">
            {link}
          </a>
          <CopyButton text={() => link}>{read(panelWords.copyLink())}</CopyButton>
        </p>
      )}
      {(trouble || room.cause) && <p role="alert">{trouble || room.cause}</p>}
      {takesToken(status) && (
        <form class="row" onSubmit={open}>
          <input
            class="grow"
            {...hinted(read(words.token()))}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            required
            value={token}
            onInput={({ currentTarget }) => setToken(currentTarget.value)}
          />
          <button type="submit" class="primary" disabled={isBusy}>
            {read(words.openRoom())}
          </button>
        </form>
      )}
      <div class="actions row wraps">
        {hasPanel(status) && (
          <a class="primary" href={anchorOf(room)}>
            {read(words.manage())}
          </a>
        )}
        {takesToken(status) && (
          <a href={TOKEN_PAGE} target="_blank" rel="noreferrer">
            {read(panelWords.getToken())}
          </a>
        )}
        {isRunning(status) && (
          <Button disabled={isBusy || status === "closing"} act={close}>
            {read(words.closeRoom())}
          </Button>
        )}
      </div>
    </section>
  );
}
