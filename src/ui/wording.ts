import { counted } from "../storage/transfer/limits.ts";

export const plural = (count: number, noun: string): string => `${counted(count)} ${noun}${count === 1 ? "" : "s"}`;

export const dateAndTime = (at: number): string =>
  new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
