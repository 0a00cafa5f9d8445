import { practice } from "../features/bots/index.ts";
import { flag, flagPractice } from "../features/flag/index.ts";
import type { Settings } from "../room/settings.ts";
import { football } from "./football.ts";
import type { Mode } from "./mode.ts";

/** Each game as a match between people, and as practice for a player who is alone. */
export const MODES: Record<Settings["mode"], { match: Mode; practice: Mode }> = {
  football: { match: football, practice },
  flag: { match: flag, practice: flagPractice },
};
