import { counted } from "../storage/transfer/limits.ts";

export const plural = (count: number, noun: string): string => `${counted(count)} ${noun}${count === 1 ? "" : "s"}`;

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export const dateAndTime = (at: number): string =>
  new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** Sorts by time, and has no character that a file system refuses. */
export const fileStamp = (at: number): string => new Date(at).toISOString().slice(0, 19).replaceAll(":", "-");

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
