import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";

const pathTo = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

test("the example in docs/actions.md scores", async () => {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(pathTo("docs/actions.md"), "utf8"));
  const folder = mkdtempSync(join(tmpdir(), "touchline-example-"));
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => {
    log.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const file = join(folder, "example.mts");
  writeFileSync(
    file,
    example.replace(/"touchline\/(\w+)"/g, (_, entry) => JSON.stringify(pathTo(`src/${entry}/index.ts`))),
  );
  await import(file);
  expect(log.mock.calls.flat()).toEqual(expect.arrayContaining(["chaseBall: reached ball", "shoot: kicked", "red 1"]));
});
