import { counted } from "./transfer/limits.ts";

export const plural = (count: number, noun: string): string => `${counted(count)} ${noun}${count === 1 ? "" : "s"}`;

export const setAsideNotice = (keys: string[], place: string): string =>
  `Set aside ${plural(keys.length, "record")} in ${place} that could not be read, and overwrote none: ` +
  `${keys.slice(0, 5).join(", ")}${keys.length > 5 ? ", …" : "."}`;

export const adoptedNotice = (count: number): string =>
  `Adopted the stats of ${plural(count, "player")} that were found only in localStorage.`;

export const peersNotice = (count: number): string =>
  `This page holds another script's stats of ${plural(count, "player")}. To bring them in, run ` +
  "await touchline.importStats(JSON.stringify(localStorage)), or pass { dryRun: true } as well to look first.";
