import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { Sessions } from "../../../src/server/admin/sessions.ts";

const HASH = createHash("sha256").update("abc").digest("hex");
const HOUR = 3_600_000;

test("a session ends a day after its login, however much it is used, and ends no other", async () => {
  let now = 0;
  const sessions = new Sessions({ now: () => now }, async () => HASH);
  const first = await sessions.begin("abc");
  now = 24 * HOUR - 1;
  const second = await sessions.begin("abc");
  expect(await sessions.isLive(first)).toBe(true);
  now++;
  expect([await sessions.isLive(first), await sessions.isLive(second)]).toEqual([false, true]);
});

test("the stored hash is no secret, and with none stored nobody gets in or stays in", async () => {
  let stored = HASH;
  const sessions = new Sessions(Date, async () => stored);
  const cookie = await sessions.begin("abc");
  expect(await sessions.begin(HASH)).toBeNull();
  stored = null;
  expect([await sessions.begin(""), await sessions.begin("abc"), await sessions.isLive(cookie)]).toEqual([
    null,
    null,
    false,
  ]);
});
