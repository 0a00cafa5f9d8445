import { expect, onTestFinished, test } from "vitest";
import { discordServer } from "../../support/discord-server.ts";
import { RED, testRoom } from "../../support/room.ts";

/** A room whose webhooks of these kinds share one URL. `posts()` closes it and gives what they got. */
async function roomPosting(kinds, settings = {}) {
  const server = await discordServer();
  onTestFinished(server.close);
  const discord = Object.fromEntries(kinds.map((kind) => [kind, server.url]));
  const t = await testRoom({ roomName: "Cup_1", teamSize: 1, scoreLimit: 1, discord, ...settings });
  await t.host.seconds(0.1);
  const posts = () => t.touchline.close().then(() => server.delivered.map(({ payload }) => payload.content));
  return { ...t, posts };
}

test("reports and the moderation log name their room, and keep their order in one channel", async () => {
  const t = await roomPosting(["reports", "moderation"]);
  const [owner] = await t.joinAll("Owner", "Bo");
  await t.win(RED);
  await t.say(owner, "!kick Bo");
  expect(await t.posts()).toEqual([
    expect.stringMatching(/^\*\*\\\[Cup\\_1\\\] .*Red wins/),
    expect.stringMatching(/^\\\[Cup\\_1\\\] .*kick.*Bo/),
  ]);
});

test("the link is posted ready to click, again only if it changes, and without the password", async () => {
  const t = await roomPosting(["link"], { password: "hunter2" });
  const first = t.room.link;
  for (const link of [first, "https://www.haxball.com/play?c=new_1"]) t.host.room.onRoomLink(link);
  expect(first).toMatch(/^https:.*play\?c=offline/);
  expect(await t.posts()).toEqual([`**Cup\\_1**\n${first}`, "**Cup\\_1**\nhttps://www.haxball.com/play?c=new_1"]);
});

test("the other webhooks get neither the link nor an alert about the server", async () => {
  const t = await roomPosting(["reports", "moderation"]);
  t.room.alert({ code: "waiting", text: "The database postgres://db.example/stats cannot be used." });
  expect(await t.posts()).toEqual([]);
});
