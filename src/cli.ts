#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { flagCommand } from "./hosts/command-line/flag.ts";
import { hostCommand } from "./hosts/command-line/host.ts";
import { playCommand } from "./hosts/command-line/play.ts";
import { robocupCommand } from "./hosts/command-line/robocup.ts";
import { simulateCommand } from "./hosts/command-line/simulate.ts";
import { statsCommand } from "./hosts/command-line/stats.ts";
import type { Terminal } from "./hosts/command-line/terminal.ts";
import { surroundingsOf } from "./hosts/surroundings.ts";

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
