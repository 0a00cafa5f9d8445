#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { flagCommand } from "./hosts/command-line/flag.ts";
import { statsCommand } from "./hosts/command-line/stats.ts";
import type { Terminal } from "./hosts/command-line/terminal.ts";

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

const program = new Command("touchline").description(description).version(version);
for (const subcommand of [statsCommand, flagCommand]) program.addCommand(subcommand(terminal));

try {
  await program.parseAsync();
} catch (error) {
  terminal.err.write(`${error instanceof Error ? error.message : error}\n`);
  process.exitCode = 1;
}
