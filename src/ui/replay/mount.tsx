import { type ComponentChildren, render } from "preact";
import { readReplay } from "../../replay/recording.ts";
import { inEnglish } from "../../room/chat/texts.ts";
import theme from "../theme.css" with { type: "text" };
import { messageOf } from "../wording.ts";
import styles from "./viewer.css" with { type: "text" };
import { Viewer } from "./viewer.tsx";
import { words } from "./words.ts";

/** In a shadow root, so that no page's styles reach it. Returns a function that takes it away again. */
export function mount(element: Element, content: ComponentChildren): () => void {
  const root = element.attachShadow({ mode: "open" });
  render(
    <div class="touchline">
      <style>{theme + styles}</style>
      {content}
    </div>,
    root,
  );
  return () => {
    render(null, root);
    element.remove();
  };
}

/** Shows a replay over the page until it is closed, or else why it cannot be shown. */
export function showOverPage(title: string, makeContent: () => ComponentChildren, read = inEnglish): void {
  let content: ComponentChildren;
  try {
    content = makeContent();
  } catch (error) {
    content = <p role="alert">{messageOf(error)}</p>;
  }
  const element = document.documentElement.appendChild(document.createElement("touchline-replay"));
  const remove = mount(
    element,
    <dialog aria-label={title} onClose={() => remove()}>
      <form method="dialog" class="row">
        <h2 class="grow">{title}</h2>
        <button type="submit">{read(words.close())}</button>
      </form>
      {content}
    </dialog>,
  );
  element.shadowRoot?.querySelector("dialog")?.showModal();
  element.shadowRoot?.querySelector("canvas")?.focus();
}

export const watchReplay = (title: string, bytes: Uint8Array, read = inEnglish): void =>
  showOverPage(title, () => <Viewer replay={readReplay(bytes)} read={read} autoplay />, read);
