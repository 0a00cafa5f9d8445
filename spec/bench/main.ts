// Runs every *.bench.ts beside this file, each in a process of its own, or only those named: `npm run bench engine`.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".bench.ts"))
  .map((file) => file.replace(".bench.ts", ""));
const named = process.argv.slice(2).filter((word) => all.includes(word));
const passedOn = process.argv.slice(2).filter((word) => !all.includes(word));

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of named.length > 0 ? named : all) {
  console.log(`\n## ${name}\n`);
  const file = join(import.meta.dirname, `${name}.bench.ts`);
  // The path of another room script means something to one benchmark only.
  const words = passedOn.filter((word) => name === "room-tick" || !word.endsWith(".js"));
  const { status } = spawnSync(process.execPath, ["--import", "tsx", "--expose-gc", file, ...words], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
