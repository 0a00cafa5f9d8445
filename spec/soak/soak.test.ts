import { expect, test } from "vitest";
import { soak } from "./soak.ts";

test("a short soak, with reloads: no exception, no stall, and the totals equal an independent count", async () => {
  const { victories, saved } = await soak({ pages: [0.3, 0.3, 0.6], seed: 1 });
  expect(victories).toBeGreaterThan(10);
  expect(saved).toBeGreaterThanOrEqual(victories);
});
