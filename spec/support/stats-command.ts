import { Writable } from "node:stream";
import { statsCommand } from "../../src/cli/stats.ts";

/** Runs `touchline stats ...` in this process, and gives what it printed. */
export async function runStats(...words) {
  const printed = { out: "", err: "" };
  const into = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        printed[name] += chunk;
        done();
      },
    });
  const command = statsCommand({
    out: into("out"),
    err: into("err"),
    env: {},
    interrupted: () => new Promise(() => {}),
  });
  for (const subcommand of command.commands) subcommand.exitOverride().configureOutput({ writeErr() {} });
  await command.parseAsync(words, { from: "user" });
  return printed;
}
