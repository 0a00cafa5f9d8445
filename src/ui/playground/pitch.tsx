import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Point } from "../../engine/stadium/stadium.ts";
import { pointAt } from "../pitch/camera.ts";
import { sharpPen, useFrames } from "../pitch/canvas.ts";
import { drawScene } from "../pitch/draw-scene.ts";
import type { Scene } from "../pitch/scene.ts";
import { CLICK, type KeyScheme, meaningOf } from "./key-schemes.ts";

/** The keys play only while the pitch has the focus. */
export const focusPitch = (): void => document.querySelector("canvas")?.focus({ preventScroll: true });

interface Props {
  scene(): Scene;
  scheme: KeyScheme;
  /** Shown over the pitch. */
  children: ComponentChildren;
}

export function Pitch({ scene, scheme, children }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const mouse = useRef<Point | null>(null);
  const keys = useMemo(() => new HeldKeys(scheme), [scheme]);
  useLayoutEffect(focusPitch, []);
  useEffect(() => () => keys.releaseAll(), [keys]);

  useFrames(() => {
    if (!canvas.current) return;
    const camera = drawScene(sharpPen(canvas.current), scene());
    if (mouse.current) scheme.aim?.(pointAt(camera, mouse.current));
  });

  function keyDown(event: KeyboardEvent): void {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && keys.press(event.code)) event.preventDefault();
  }

  return (
    <div class="pitch">
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="The pitch. The keys that play are listed under Controls."
        class={scheme.aim && "aims"}
        onKeyDown={keyDown}
        onKeyUp={({ code }) => keys.release(code)}
        onBlur={() => keys.releaseAll()}
        onPointerDown={({ button, currentTarget }) =>
          button === 0 && currentTarget.matches(":focus") && keys.press(CLICK)
        }
        onPointerUp={() => keys.release(CLICK)}
        onPointerLeave={() => keys.release(CLICK)}
        onPointerMove={({ offsetX, offsetY }) => {
          mouse.current = { x: offsetX, y: offsetY };
        }}
      />
      <p class="unfocused">Click the pitch to play</p>
      {children}
    </div>
  );
}

/** Hides the keyboard's repeats, and leaves no key stuck when the focus goes. */
class HeldKeys {
  readonly #scheme: KeyScheme;
  readonly #down = new Set<string>();

  constructor(scheme: KeyScheme) {
    this.#scheme = scheme;
  }

  /** Returns whether the key means anything. */
  press(code: string): boolean {
    if (meaningOf(this.#scheme.bindings, code) === undefined) return false;
    if (!this.#down.has(code)) this.#scheme.key(code, true);
    this.#down.add(code);
    return true;
  }

  release(code: string): void {
    if (this.#down.delete(code)) this.#scheme.key(code, false);
  }

  releaseAll(): void {
    for (const code of this.#down) this.release(code);
  }
}
