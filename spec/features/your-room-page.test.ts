import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FEATURES } from "../../src/features/index.ts";
import { parseSettings } from "../../src/room/settings.ts";

test.each(["docs/your-room.md", "docs/moderation.md"])("the settings on %s are accepted as they stand", (page) => {
  const examples = [...readFileSync(page, "utf8").matchAll(/```js\n(.*?)```/gs)];
  expect(examples).not.toEqual([]);
  for (const [, code] of examples)
    expect(() => parseSettings(FEATURES, new Function(`return {${code}}`)())).not.toThrow();
});
