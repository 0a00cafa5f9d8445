import { performance } from "node:perf_hooks";
import * as timers from "node:timers";
import { Command } from "commander";
import { STARTS_A_SIDE } from "../engine/flag/field.ts";
import type { LastWord } from "../engine/flag/protocol.ts";
import { serveFlag } from "../server/flag-server.ts";
import { clockOn } from "../storage/clock.ts";
import { portOption, type Terminal, wholeNumber } from "./terminal.ts";

interface FlagOptions {
  port: number;
  teamSize: number;
  scoreLimit: number;
  timeLimit: number;
  speed: number;
}

export function flagCommand(terminal: Terminal): Command {
  return new Command("flag")
    .addOption(portOption("the port", 8765))
    .option("--team-size <players>", "players a side", wholeNumber(1, STARTS_A_SIDE), 3)
    .option("--score-limit <points>", "the points that win", wholeNumber(1, 99), 3)
    .option("--time-limit <minutes>", "the longest game", wholeNumber(1, 99), 10)
    .option("--speed <factor>", "game seconds to a real second", wholeNumber(1, 100), 1)
    .action(async ({ port, speed, ...rules }: FlagOptions) => {
      const interrupted = terminal.interrupted();
      const server = await serveFlag({
        port,
        rules,
        clock: clockOn<NodeJS.Timeout>(timers, () => performance.now() * speed),
        report: (lastWord) => terminal.out.write(`${describe(lastWord)}\n`),
      });
      terminal.out.write(`Teams connect to ${server.url}/red and ${server.url}/blue\n`);
      await interrupted;
      await server.close();
    });
}

function describe(lastWord: LastWord): string {
  if (lastWord.type === "error") return `No result. ${lastWord.message}`;
  const { score, time } = lastWord;
  return `Red ${score.red}, blue ${score.blue} after ${Math.round(time / 1000)} s.`;
}
