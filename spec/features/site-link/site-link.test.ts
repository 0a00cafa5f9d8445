import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { FEATURES } from "../../../src/features/index.ts";
import { parseSettings } from "../../../src/room/settings.ts";
import { line, match } from "../../support/matches.ts";
import { authOf } from "../../support/official-host/index.ts";
import { RED, testRoom } from "../../support/room.ts";

async function cardWith(settings) {
  const { host, store, say } = await testRoom(settings);
  await store.commitMatch(match("one", { lines: [line("Ann", RED, "win", { auth: authOf("Ann") })] }));
  return say(await host.join("Ann"), "!me");
}

test("!me ends with the link of his page, if the site has an address", async () => {
  const id = createHash("sha256").update(authOf("Ann")).digest("hex").slice(0, 20);
  expect(await cardWith({ siteUrl: " HTTPS://Stats.example.org/ " })).toContain(
    `https://stats.example.org/players/${id}`,
  );
  expect(await cardWith({})).toMatch(/^(?!.*players\/).*Wins 1/s);
});

test.each([
  "stats.example.org",
  "https://",
  "javascript:alert(1)",
  "https://me:word@a.example",
  "https://a.example/x",
  7,
])("siteUrl refuses %j", (siteUrl) =>
  expect(() => parseSettings(FEATURES, { siteUrl })).toThrow(/siteUrl.*an address with no path/s),
);
