// How figures are written in every language.
import type { BySide } from "../../engine/team.ts";
import { messages } from "../messages.ts";
import { joined, type Text } from "./texts.ts";

export interface Score extends BySide<number> {
  /** Seconds played. */
  time: number;
}

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** A moment as part of a file's name. */
export const fileStamp = (at: number): string => new Date(at).toISOString().slice(0, 19).replaceAll(":", "-");

export function scoreAt({ red, blue, time }: Score, names: BySide<string> | null = null): string {
  const goals = `${red}–${blue}`;
  return `${names ? `${names.red} ${goals} ${names.blue}` : goals} (${minutesAndSeconds(time)})`;
}

export const signed = (change: number): string => (change < 0 ? `${change}` : `+${change}`);

/** The two largest units, as in "2 d 3 h". */
export function timeSpan(minutes: number): Text {
  const parts = [
    { count: Math.floor(minutes / 1440), unit: messages.days },
    { count: Math.floor(minutes / 60) % 24, unit: messages.hours },
    { count: minutes % 60, unit: messages.minutes },
  ].flatMap(({ count, unit }) => (count > 0 ? unit({ count }) : []));
  return parts.length === 0 ? messages.minutes({ count: 0 }) : joined(parts.slice(0, 2), " ");
}
