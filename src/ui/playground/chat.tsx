import type { JSX } from "preact";
import { MAX_CHAT_LENGTH } from "../../hosts/simulated/guest.ts";
import { visibleName } from "../../room/names.ts";
import { useBeat } from "../beat.ts";
import { cssColor } from "../pitch/scene.ts";
import { focusPitch } from "./pitch.tsx";
import type { Remark } from "./remarks.ts";
import type { Visitor } from "./visitor.ts";

export const focusChat = (): void => document.querySelector<HTMLElement>(".chat input")?.focus();

export function Chat({ visitor }: { visitor: Visitor }): JSX.Element {
  useBeat(100);

  function keyDown(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    const field = event.currentTarget as HTMLInputElement;
    if (event.key === "Enter" && field.value.trim()) visitor.guest.say(field.value);
    field.value = "";
    focusPitch();
  }

  return (
    <section class="chat" aria-label="Chat">
      <Transcript lines={visitor.lines} />
      <input
        aria-label="Chat message"
        placeholder="Press Enter to chat, or try !help"
        maxLength={MAX_CHAT_LENGTH}
        autoComplete="off"
        onKeyDown={keyDown}
      />
    </section>
  );
}

/** The style sheet scrolls it from its end, so it stays there unless the reader has scrolled back. */
export function Transcript({ lines }: { lines: readonly Remark[] }): JSX.Element {
  return (
    <div role="log">
      <div>
        {lines.map(({ serial, speaker, text, color, style }) => (
          <p
            key={serial}
            class={style ?? undefined}
            style={typeof color === "number" ? { color: cssColor(color) } : {}}
          >
            {speaker !== undefined && <b>{visibleName(speaker)}: </b>}
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}
