import { InvalidArgumentError, Option } from "commander";

/** What a subcommand may know of the process around it. An error that it throws is shown as one line, with exit code 1. */
export interface Terminal {
  /** Results. */
  out: NodeJS.WritableStream & { fd?: number };
  /** Progress and the log. */
  err: NodeJS.WritableStream & { isTTY?: boolean };
  env: Record<string, string | undefined>;
  /** Resolves at the first SIGINT or SIGTERM after the call; the subcommand then cleans up and returns. */
  interrupted(): Promise<void>;
}

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };

export const portOption = (description: string, usual: number): Option =>
  new Option("--port <number>", `${description}; 0 takes any free one`).argParser(wholeNumber(0, 65535)).default(usual);
