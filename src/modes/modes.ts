import type { Sport } from "../stats/match-record.ts";
import { football } from "./football.ts";
import type { Mode } from "./mode.ts";

/** Each sport as a match between people, and as practice for a player who is alone. */
export const MODES: Record<Sport, { match: Mode; practice: Mode }> = {
  football: { match: football, practice: football },
  flag: { match: football, practice: football },
};
