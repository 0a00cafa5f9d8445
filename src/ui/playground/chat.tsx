import type { JSX } from "preact";
import { MAX_CHAT_LENGTH } from "../../hosts/simulated/guest.ts";
import { focusPitch } from "./pitch.tsx";
import { useRedraw } from "./redraw.ts";
import { Transcript } from "./transcript.tsx";
import type { Visitor } from "./visitor.ts";

export const focusChat = (): void => document.querySelector<HTMLElement>(".chat input")?.focus();

export function Chat({ visitor }: { visitor: Visitor }): JSX.Element {
  useRedraw(100);

  function keyDown(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    const field = event.currentTarget as HTMLInputElement;
    if (event.key === "Enter" && field.value.trim()) {
      visitor.say(field.value);
      // Back to the end, where the reply will be.
      field.parentElement?.querySelector("[role=log]")?.scrollTo({ top: 0 });
    }
    field.value = "";
    focusPitch();
  }

  return (
    <section class="chat" aria-label="Chat">
      <Transcript lines={visitor.lines} />
      <input
        aria-label="Chat message"
        placeholder={
          visitor.unsent.length > 0 ? "Your last lines wait for the game's clock" : "Press Enter to chat, or try !help"
        }
        maxLength={MAX_CHAT_LENGTH}
        autoComplete="off"
        onKeyDown={keyDown}
      />
    </section>
  );
}
