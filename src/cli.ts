#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import type { Terminal } from "./cli/terminal.ts";
import { type Surroundings, surroundingsOf } from "./room/surroundings.ts";

interface Subcommand {
  description: string;
  load(): Promise<(terminal: Terminal, surroundings: Surroundings) => Command>;
}

/** Loaded on demand, so that no subcommand waits for the others' code. */
const SUBCOMMANDS: Record<string, Subcommand> = {
  play: {
    description: "try the room in a browser, with bots and no token or network, on 127.0.0.1",
    load: async () => (await import("./cli/play.ts")).playCommand,
  },
  host: {
    description: "open real rooms, with the tokens in HAXBALL_TOKEN; --web adds the site and the panel",
    load: async () => (await import("./cli/host.ts")).hostCommand,
  },
  site: {
    description: "serve the public stats site alone, with no token, on 127.0.0.1",
    load: async () => (await import("./cli/site.ts")).siteCommand,
  },
  secret: {
    description: "replace the secret that logs in to the panel of host --web",
    load: async () => (await import("./cli/secret.ts")).secretCommand,
  },
  simulate: {
    description: "run the room offline with bots as its players, and print the table",
    load: async () => (await import("./cli/simulate.ts")).simulateCommand,
  },
  stats: {
    description: "export, import, rank or correct the stats in a database",
    load: async () => (await import("./cli/stats.ts")).statsCommand,
  },
  replay: {
    description: "report the goals and stats of .hbr2 replays",
    load: async () => (await import("./cli/replay.ts")).replayCommand,
  },
  flag: {
    description: "run the capture-the-flag simulator for two team programs, over WebSocket on 127.0.0.1",
    load: async () => (await import("./cli/flag.ts")).flagCommand,
  },
  robocup: {
    description: "play on a RoboCup soccer server (rcssserver 19)",
    load: async () => (await import("./cli/robocup.ts")).robocupCommand,
  },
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
const wanted = process.argv.slice(2).find((word) => !["help", "--"].includes(word));
for (const [name, { description, load }] of Object.entries(SUBCOMMANDS)) {
  // The others are there only to be listed in the help.
  const command = name === wanted ? (await load())(terminal, surroundingsOf(globalThis)) : new Command(name);
  program.addCommand(command.description(description));
}

try {
  await program.parseAsync();
} catch (error) {
  terminal.err.write(`${error instanceof Error ? error.message : error}\n`);
  process.exitCode = 1;
}
// haxball.js has no way to close a room, and its timers would keep the process alive.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
