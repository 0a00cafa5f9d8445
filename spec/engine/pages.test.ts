import { describe, expect, it } from "vitest";
import { examplesOn, runExample } from "../support/examples.ts";

describe.each(["docs/engine.md", "docs/testing.md", "docs/replays.md"])("%s", (page) => {
  it.each(examplesOn(page))("example %$ prints what it promises", async ({ code, promised }) => {
    expect(promised).not.toEqual([]);
    expect(await runExample(code)).toEqual(promised);
  });
});
