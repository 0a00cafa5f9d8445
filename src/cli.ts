#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { flagCommand } from "./cli/flag.ts";
import { hostCommand } from "./cli/host.ts";
import { playCommand } from "./cli/play.ts";
import { robocupCommand } from "./cli/robocup.ts";
import { simulateCommand } from "./cli/simulate.ts";
import { statsCommand } from "./cli/stats.ts";
import type { Terminal } from "./cli/terminal.ts";
import { surroundingsOf } from "./room/surroundings.ts";

const { version, description } = createRequire(import.meta.url)("../package.json");

const terminal: Terminal = {
  out: process.stdout,
  err: process.stderr,
  env: process.env,
  interrupted: () =>
    new Promise((resolve) => {
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve());
    }),
};

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

const program = new Command("touchline").description(description).version(version);
for (const subcommand of [playCommand, hostCommand, simulateCommand, statsCommand, flagCommand, robocupCommand]) {
  program.addCommand(subcommand(terminal, surroundingsOf(globalThis)));
}

try {
  await program.parseAsync();
} catch (error) {
  terminal.err.write(`${error instanceof Error ? error.message : error}\n`);
  process.exitCode = 1;
}
// haxball.js has no way to close a room, and its timers would keep the process alive.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
