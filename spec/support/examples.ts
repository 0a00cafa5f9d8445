import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

const ENTRIES = {
  touchline: "src",
  engine: "src/engine",
  agents: "src/agents",
  replay: "src/replay",
  testing: "src/hosts/simulated",
};

const pathTo = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

/** The code examples on a page of the manual, each with the output that its `console.log(…); // comments` promise. */
export function examplesOn(page) {
  return [...readFileSync(pathTo(page), "utf8").matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => ({
    code,
    promised: [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, output]) => output),
  }));
}

/** Runs an example on the sources, and returns the lines that it logged. */
export async function runExample(code) {
  const folder = mkdtempSync(join(tmpdir(), "touchline-example-"));
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => {
    log.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const file = join(folder, "example.mts");
  const sourceOf = (_, entry = "touchline") => JSON.stringify(pathTo(`${ENTRIES[entry]}/index.ts`));
  writeFileSync(file, code.replace(/(?<=from )"touchline(?:\/(\w+))?"/g, sourceOf));
  await import(file);
  return log.mock.calls.map((words) => words.join(" "));
}
