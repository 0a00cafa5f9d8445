// How the command line and the page put a report's figures into words.
import { UNITS_A_KM } from "../analysis/movement.ts";
import type { Counts, GoalReport } from "./report.ts";

/** As in 7:05, or 1:07:05. */
export function clockOf(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (count: number): string => `${count}`.padStart(2, "0");
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

export const percentOf = (part: number, whole: number): string =>
  whole > 0 ? `${Math.round((100 * part) / whole)}%` : "-";

/** By heading. */
export const COLUMNS: Record<string, (player: Counts) => string | number> = {
  Time: ({ seconds }) => clockOf(seconds),
  Goals: ({ goals }) => goals,
  Assists: ({ assists }) => assists,
  "Own goals": ({ ownGoals }) => ownGoals,
  Shots: ({ shots }) => shots,
  Saves: ({ saves }) => saves,
  Passes: ({ passes }) => passes,
  Success: ({ passes, failedPasses }) => percentOf(passes, passes + failedPasses),
  Intercepts: ({ interceptions }) => interceptions,
  "Run, km": ({ distance }) => (distance / UNITS_A_KM).toFixed(1),
};

/** `shown` makes a name safe to show. */
export function creditOf({ scorer, assist, isOwnGoal }: GoalReport, shown: (name: string) => string): string {
  if (!scorer) return "No scorer";
  if (isOwnGoal) return `Own goal by ${shown(scorer.name)}`;
  return assist ? `${shown(scorer.name)}, from ${shown(assist.name)}` : shown(scorer.name);
}
