import { expect, test } from "vitest";
import { examplesOn, runExample } from "../support/examples.ts";

test("the example in docs/actions.md scores", async () => {
  const [{ code }] = examplesOn("docs/actions.md");
  expect(await runExample(code)).toEqual(expect.arrayContaining(["chaseBall: reached ball", "shoot: kicked", "red 1"]));
});
