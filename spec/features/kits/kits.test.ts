import { expect, test } from "vitest";
import { KITS } from "../../../src/features/kits/kits.ts";

const warmth = (color) => (color >> 16) - (color & 255);

test.each(Object.entries(KITS))("%s: every red stripe is clearly warm and every blue one clearly cool", (_, kit) => {
  expect(Math.min(...kit.red[2].map(warmth))).toBeGreaterThan(100);
  expect(Math.max(...kit.blue[2].map(warmth))).toBeLessThan(-100);
});
