import { type ComponentChildren, render } from "preact";
import theme from "./theme.css" with { type: "text" };

/** Draws in the element's shadow, where the page's styles do not reach and from where ours do not leak. Returns its undoing. */
export function renderInShadow(element: Element, styles: string, content: ComponentChildren): () => void {
  const root = element.attachShadow({ mode: "open" });
  render(
    <>
      <style>{theme + styles}</style>
      <div class="touchline">{content}</div>
    </>,
    root,
  );
  return () => render(null, root);
}
