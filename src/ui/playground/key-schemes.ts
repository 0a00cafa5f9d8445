import type { ActionKey, Order } from "../../agents/human.ts";
import { Key } from "../../engine/football/controls.ts";
import type { Point } from "../../engine/stadium/stadium.ts";

interface Binding<Meaning> {
  means: Meaning;
  /** Values of `KeyboardEvent.code`, so that a key keeps its place on any layout. */
  codes: string[];
  label: string;
}

/** Stands for the main mouse button among the codes. */
export const CLICK = "Click";

const HAXBALL_BINDINGS: Binding<number>[] = [
  { means: Key.up, codes: ["ArrowUp", "KeyW"], label: "Up" },
  { means: Key.down, codes: ["ArrowDown", "KeyS"], label: "Down" },
  { means: Key.left, codes: ["ArrowLeft", "KeyA"], label: "Left" },
  { means: Key.right, codes: ["ArrowRight", "KeyD"], label: "Right" },
  { means: Key.kick, codes: ["KeyX", "Space"], label: "Kick" },
];

export const ACTION_BINDINGS: Binding<ActionKey>[] = [
  { means: "trackingRun", codes: ["KeyW"], label: "Track the mouse" },
  { means: "run", codes: ["KeyR"], label: "Run ahead" },
  { means: "dribble", codes: ["KeyD"], label: "Dribble" },
  { means: "evadeLeft", codes: ["KeyQ"], label: "Evade left" },
  { means: "evadeRight", codes: ["KeyE"], label: "Evade right" },
  { means: "kick", codes: ["Space", CLICK], label: "Kick" },
  { means: "chaseBall", codes: ["KeyC"], label: "Chase the ball" },
  { means: "faceBall", codes: ["KeyF"], label: "Face the ball" },
  { means: "turn", codes: ["KeyT"], label: "Turn" },
  { means: "pass", codes: ["KeyA"], label: "Pass" },
  { means: "shoot", codes: ["KeyS"], label: "Shoot" },
];

export const meaningOf = <Meaning>(bindings: Binding<Meaning>[], code: string): Meaning | undefined =>
  bindings.find(({ codes }) => codes.includes(code))?.means;

const ARROWS: Record<string, string> = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };

export const capOf = (code: string): string => ARROWS[code] ?? code.replace("Key", "");

/** One way to control a player. It hears of each key once on its way down, and once on its way up. */
export interface KeyScheme {
  bindings: Binding<unknown>[];
  key(code: string, isDown: boolean): void;
  aim?(point: Point): void;
}

export function haxballKeys(hold: (keys: number) => void): KeyScheme {
  const down = new Set<string>();
  return {
    bindings: HAXBALL_BINDINGS,
    key(code, isDown) {
      if (isDown) down.add(code);
      else down.delete(code);
      hold([...down].reduce((keys, held) => keys | (meaningOf(HAXBALL_BINDINGS, held) ?? 0), 0));
    },
  };
}

export function mouseAndActions(give: (order: Order) => void): KeyScheme {
  return {
    bindings: ACTION_BINDINGS,
    key(code, isDown) {
      const action = meaningOf(ACTION_BINDINGS, code);
      if (action) give(isDown ? { press: action } : { release: action });
    },
    aim: (aim) => give({ aim }),
  };
}
