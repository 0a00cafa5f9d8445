import process from "node:process";
import type { Log } from "../room/surroundings.ts";
import type { Clock } from "../storage/clock.ts";

/** A visitor can repeat a fault at will, and must not fill the disk with it. */
const LINES_A_MINUTE = 10;
const LONGEST_LINE = 300;

const ADDRESS = new RegExp(
  [
    /\b[a-z][\w+.-]*:\/\/[^\s"')]+/, // a URL, which may also hold a token or a password
    /(?<!\w)(?=[\da-f:]*::|(?:[\da-f]+:){6})[\da-f:]+(?:\.\d+){0,3}(?![\w:])/, // IPv6
    /\b\d{1,3}(?:\.\d{1,3}){3}\b/, // IPv4
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

export const withoutAddresses = (text: string): string => text.replace(ADDRESS, "[address]");

/** The fault in one line, with the place that threw it. */
export function describeFault(fault: unknown): string {
  const [, place] = /^ +at .*?([\w.-]+\.[cm]?js:\d+)/m.exec((fault as Error | null)?.stack ?? "") ?? [];
  const text = withoutAddresses(fault instanceof Error ? `${fault.name}: ${fault.message}` : String(fault));
  return text.replace(/[\s\p{Cc}]+/gu, " ").slice(0, LONGEST_LINE) + (place ? ` (${place})` : "");
}

/**
 * From now on, an exception or rejection that nobody handles is logged, and the process lives on. haxball.js leaves
 * some unhandled, and a visitor who cancels while joining is enough to cause one. Gives the function that logs them.
 */
export function outliveStrayFaults(log: Log, clock: Clock): (fault: unknown) => void {
  let minuteEndsAt = 0;
  let count = 0;
  function report(fault: unknown): void {
    if (clock.now() >= minuteEndsAt) [minuteEndsAt, count] = [clock.now() + 60_000, 0];
    if (++count > LINES_A_MINUTE) return;
    const more = count === LINES_A_MINUTE ? " Further ones in this minute are not shown." : "";
    log.warn(`The room plays on after an error. ${describeFault(fault)}${more}`);
  }
  process.on("uncaughtException", report).on("unhandledRejection", report);
  return report;
}
