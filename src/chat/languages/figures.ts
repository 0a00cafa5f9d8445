// How figures are written in every language.
import type { BySide } from "../../engine/team.ts";

export interface Score extends BySide<number> {
  /** Seconds played. */
  time: number;
}

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** A moment as part of a file's name. */
export const fileStamp = (at: number): string => new Date(at).toISOString().slice(0, 19).replaceAll(":", "-");

export const scoreAt = ({ red, blue, time }: Score): string => `${red}–${blue} (${minutesAndSeconds(time)})`;

export const signed = (change: number): string => (change < 0 ? `${change}` : `+${change}`);

/** The two largest units, as in "2 d 3 h". */
export function spanIn(minutes: number, [day, hour, minute]: readonly string[]): string {
  const parts = [
    { count: Math.floor(minutes / 1440), unit: day },
    { count: Math.floor(minutes / 60) % 24, unit: hour },
    { count: minutes % 60, unit: minute },
  ].filter(({ count }) => count > 0);
  return parts.length === 0
    ? `0 ${minute}`
    : parts
        .slice(0, 2)
        .map(({ count, unit }) => `${count} ${unit}`)
        .join(" ");
}

export const withReason = (text: string, reason: string): string => (reason ? `${text}: ${reason}` : `${text}.`);
