import { Command } from "commander";
import { FEATURES } from "../features/index.ts";
import { parseProxy } from "../hosts/haxball-js.ts";
import { parseSettings, TOKEN_PAGE } from "../room/settings.ts";
import type { Log, Surroundings } from "../room/surroundings.ts";
import { LiveRoom } from "../server/live-room.ts";
import type { Clock } from "../storage/clock.ts";
import { openSqlStore } from "../storage/sql-store.ts";
import { readSettingsFile } from "./settings-file.ts";
import type { Terminal } from "./terminal.ts";

interface Flags {
  db?: string;
  proxy?: string;
}

export function hostCommand(terminal: Terminal, surroundings: Surroundings): Command {
  return new Command("host")
    .argument("[settings]", "a JSON5 file with the same keys as the script's settings")
    .option("--db <target>", "an SQLite file or a postgres:// URL (default: <storageName>.sqlite)")
    .option("--proxy <url>", "an HTTP proxy for the connection to Haxball (default: HAXBALL_PROXY)")
    .action((file, flags) =>
      host(terminal, { ...surroundings, log: logOn(terminal, surroundings.clock) }, file, flags),
    );
}

async function host(
  terminal: Terminal,
  surroundings: Surroundings,
  file: string | undefined,
  flags: Flags,
): Promise<void> {
  const { clock, log } = surroundings;
  const fromEnvironment = { token: terminal.env.HAXBALL_TOKEN || undefined };
  const settings = file ? await readSettingsFile(file, fromEnvironment) : parseSettings(FEATURES, fromEnvironment);
  if (!settings.token) throw new Error(`A room needs a token. Get one at ${TOKEN_PAGE} and put it in HAXBALL_TOKEN.`);
  const proxyText = flags.proxy ?? terminal.env.HAXBALL_PROXY;
  const proxy = proxyText ? parseProxy(proxyText) : null;

  const store = await openSqlStore(flags.db ?? `${settings.storageName}.sqlite`, { clock, warn: log.warn });
  const live = new LiveRoom({ ...surroundings, settings, store, proxy });
  try {
    await Promise.race([terminal.interrupted(), live.failed]);
    log.info("Closing, once pending writes have finished.");
  } finally {
    await live.close();
  }
}

function logOn({ out, err }: Terminal, clock: Clock): Log {
  const writer =
    (stream: NodeJS.WritableStream, label: string) =>
    (message: string): void =>
      void stream.write(`${new Date(clock.now()).toISOString().slice(0, 19)}Z ${label}${message}\n`);
  return { info: writer(out, ""), warn: writer(err, "warning: "), error: writer(err, "error: ") };
}
