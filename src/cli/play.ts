import { Command, Option } from "commander";
import { servePlayground } from "../server/playground/server.ts";
import { type Terminal, wholeNumber } from "./terminal.ts";

const DEFAULT_PORT = 8760;

export const playgroundPort = (): Option =>
  new Option("--port <number>", "the playground's port; 0 takes any free one")
    .argParser(wholeNumber(0, 65535))
    .default(DEFAULT_PORT);

export function playCommand(terminal: Terminal): Command {
  return new Command("play").addOption(playgroundPort()).action(async ({ port }: { port: number }) => {
    const interrupted = terminal.interrupted();
    const playground = await servePlayground({ port });
    terminal.out.write(`The playground is at ${playground.url}\nOpen it in a browser. Ctrl+C stops it.\n`);
    await interrupted;
    await playground.close();
  });
}
