import { Key } from "../../engine/football/controls.ts";
import type { ActionKey } from "../../server/playground/human.ts";

export interface Binding<Meaning> {
  means: Meaning;
  /** Values of `KeyboardEvent.code`, so that a key keeps its place on any layout. */
  codes: string[];
  label: string;
}

/** Stands for the main mouse button among the codes. */
export const CLICK = "Click";

export const HAXBALL_BINDINGS: Binding<number>[] = [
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
