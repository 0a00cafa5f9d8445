import type { ComponentChildren } from "preact";
import { readReplay } from "../../replay/recording.ts";
import { inEnglish } from "../../room/chat/texts.ts";
import { renderInShadow } from "../shadow.tsx";
import { messageOf } from "../wording.ts";
import styles from "./viewer.css" with { type: "text" };
import { Viewer } from "./viewer.tsx";
import { words } from "./words.ts";

/** A viewer needs these styles around it. */
export const mountViewer = (element: Element, content: ComponentChildren): (() => void) =>
  renderInShadow(element, styles, content);

/** Shows a replay over the page until it is closed, or else why it cannot be shown. */
export async function showOverPage(
  title: string,
  makeContent: () => Promise<ComponentChildren>,
  read = inEnglish,
): Promise<void> {
  const content = await makeContent().catch((error) => <p role="alert">{messageOf(error)}</p>);
  const element = document.documentElement.appendChild(document.createElement("touchline-replay"));
  const unmount = mountViewer(
    element,
    <dialog aria-label={title} onClose={close}>
      <form method="dialog" class="row">
        <h2 class="grow">{title}</h2>
        <button type="submit">{read(words.close())}</button>
      </form>
      {content}
    </dialog>,
  );
  element.shadowRoot?.querySelector("dialog")?.showModal();
  element.shadowRoot?.querySelector("canvas")?.focus();

  function close(): void {
    unmount();
    element.remove();
  }
}

export const watchReplay = (title: string, bytes: Uint8Array, read = inEnglish): Promise<void> =>
  showOverPage(title, async () => <Viewer replay={readReplay(bytes)} read={read} autoplay />, read);
