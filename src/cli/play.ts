import { Command, type Option } from "commander";
import { servePlayground } from "../server/playground/server.ts";
import { portOption, type Terminal } from "./terminal.ts";

export const playgroundPort = (): Option => portOption("the playground's port", 8760);

export function playCommand(terminal: Terminal): Command {
  return new Command("play").addOption(playgroundPort()).action(async ({ port }: { port: number }) => {
    const interrupted = terminal.interrupted();
    const playground = await servePlayground({ port });
    terminal.out.write(`The playground is at ${playground.url}/\nOpen it in a browser. Ctrl+C stops it.\n`);
    await interrupted;
    await playground.close();
  });
}
