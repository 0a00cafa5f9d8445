import { Command } from "commander";
import { DEFAULT_PORT, servePlayground } from "../playground/server.ts";
import { type Terminal, wholeNumber } from "./terminal.ts";

export function playCommand(terminal: Terminal): Command {
  return new Command("play")
    .description("try the room in a browser, with bots and no token or network, on 127.0.0.1")
    .option("--port <number>", "the port; 0 takes any free one", wholeNumber(0, 65535), DEFAULT_PORT)
    .action(async ({ port }: { port: number }) => {
      const interrupted = terminal.interrupted();
      const playground = await servePlayground({ port });
      terminal.out.write(`The playground is at ${playground.url}\nOpen it in a browser. Ctrl+C stops it.\n`);
      await interrupted;
      await playground.close();
    });
}
