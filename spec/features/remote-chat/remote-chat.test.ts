import { expect, test } from "vitest";
import { FEATURES } from "../../../src/features/index.ts";
import { remoteChat } from "../../../src/features/remote-chat/index.ts";
import { openRoom, touchlineOf } from "../../../src/room/open-room.ts";
import { parseSettings } from "../../../src/room/settings.ts";
import { surroundingsOf } from "../../../src/room/surroundings.ts";
import { heard, testRoom } from "../../support/room.ts";

async function chatRoom(settings) {
  const features = [remoteChat, ...FEATURES];
  const start = (parts) =>
    touchlineOf(
      openRoom({
        ...surroundingsOf(globalThis),
        ...parts,
        features,
        settings: parseSettings(features, parts.settings),
      }),
    );
  const t = await testRoom(settings, { start });
  return { ...t, lines: async () => (await t.room.request("chat")).value.map(({ name, text }) => [name, text]) };
}

test.each([false, true])("the panel reads only what everyone saw (tierTags: %s)", async (tierTags) => {
  const hider = { name: "hider", setup: (room) => room.on("chat", ({ text }) => text !== "hidden") };
  const t = await chatRoom({ tierTags, plugins: [hider] });
  const [owner, bo] = await t.joinAll("Owner", "Bo");
  const typed = ["hello", "t our plan", "@@Bo psst", "!password hunter2", "!pasword hunter2", "hidden", "!mute Bo"];
  for (const line of typed) await t.say(owner, line, 3);
  await t.say(bo, "let me speak");
  expect(await t.lines()).toEqual([["Owner", "hello"]]);
});

test("what the panel says reaches everyone as one line of text, runs no command and is logged", async () => {
  const t = await chatRoom();
  const [ana, bo] = await t.joinAll("Ana", "Bo");
  await t.room.request("say", "!kick Bo\n{name}");
  await t.host.seconds(1);
  for (const guest of [ana, bo]) expect(heard(guest)).toContain("📣 !kick Bo {name}");
  expect([await t.lines(), t.room.players.list.length]).toEqual([[[null, "!kick Bo {name}"]], 2]);
  expect(await t.store.log(1)).toMatchObject([{ by: "(host)", action: "say", detail: "!kick Bo {name}" }]);
  await expect(t.room.request("say", " \n")).rejects.toThrow("nothing to say");
  await expect(t.room.request("say", "x".repeat(301))).rejects.toThrow("300 characters");
});

test("the last hundred lines are kept", async () => {
  const t = await chatRoom();
  for (let line = 1; line <= 101; line++) await t.room.request("say", `${line}`);
  const lines = await t.lines();
  expect([lines.length, lines[0][1], lines[99][1]]).toEqual([100, "2", "101"]);
});
