import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ChatLine, MAX_SAID_LENGTH } from "../../features/remote-chat/index.ts";
import { useAnswer, usePanel } from "../panel/connection.ts";
import { hinted } from "../wording.ts";
import { words } from "./words.ts";

export function ChatView(): JSX.Element {
  const { read, act } = usePanel();
  const lines = useAnswer("chat");
  const [typed, setTyped] = useState("");

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    setTyped("");
    if (typed.trim() && !(await act("say", typed))) setTyped(typed);
  }

  // A reversed column stays scrolled to its newest line by itself.
  return (
    <section class="chat">
      <div class="log" role="log" aria-label={read(words.chat())}>
        <ul>
          {lines?.length === 0 && <li class="muted">{read(words.noChat())}</li>}
          {lines?.map((line) => (
            <Line key={line.id} {...line} />
          ))}
        </ul>
      </div>
      <form class="row" onSubmit={send}>
        <input
          class="grow"
          {...hinted(read(words.toEveryone()))}
          maxLength={MAX_SAID_LENGTH}
          autocomplete="off"
          enterkeyhint="send"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="primary">
          {read(words.send())}
        </button>
      </form>
    </section>
  );
}

function Line({ at, name, text }: ChatLine): JSX.Element {
  return (
    <li class={name === null ? "said" : ""}>
      <small>{new Date(at).toTimeString().slice(0, 5)}</small> <b>{name === null ? "📣" : <bdi>{name}:</bdi>}</b>{" "}
      <bdi>{text}</bdi>
    </li>
  );
}
