#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import type { Terminal } from "./cli/terminal.ts";
import { type Surroundings, surroundingsOf } from "./room/surroundings.ts";

type Subcommand = (terminal: Terminal, surroundings: Surroundings) => Command;

/** Loaded on demand, so that no subcommand waits for the others' code. */
const SUBCOMMANDS: Record<string, () => Promise<Subcommand>> = {
  play: async () => (await import("./cli/play.ts")).playCommand,
  host: async () => (await import("./cli/host.ts")).hostCommand,
  simulate: async () => (await import("./cli/simulate.ts")).simulateCommand,
  stats: async () => (await import("./cli/stats.ts")).statsCommand,
  replay: async () => (await import("./cli/replay.ts")).replayCommand,
  flag: async () => (await import("./cli/flag.ts")).flagCommand,
  robocup: async () => (await import("./cli/robocup.ts")).robocupCommand,
};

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
for (const name of namesNeededBy(process.argv[2])) {
  program.addCommand((await SUBCOMMANDS[name]())(terminal, surroundingsOf(globalThis)));
}

try {
  await program.parseAsync();
} catch (error) {
  terminal.err.write(`${error instanceof Error ? error.message : error}\n`);
  process.exitCode = 1;
}
// haxball.js has no way to close a room, and its timers would keep the process alive.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));

/** The help lists every subcommand, and a mistyped name is compared with them all. */
function namesNeededBy(firstWord = ""): string[] {
  if (["--version", "-V"].includes(firstWord)) return [];
  return Object.hasOwn(SUBCOMMANDS, firstWord) ? [firstWord] : Object.keys(SUBCOMMANDS);
}
