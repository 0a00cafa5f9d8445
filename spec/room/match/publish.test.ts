import { expect, onTestFinished, test } from "vitest";
import { discordServer } from "../../support/discord-server.ts";
import { heard, RED, testRoom } from "../../support/room.ts";

const duel = { teamSize: 1, scoreLimit: 1 };

test("a match is reported only once it is saved", async () => {
  const t = await testRoom(duel);
  const [a] = await t.joinAll("A", "B");
  let finishSaving;
  t.store.commitMatch = () => new Promise((resolve) => (finishSaving = resolve));
  await t.win(RED);
  expect(heard(a)).not.toContain("Red wins");
  finishSaving([]);
  await t.host.seconds(0.1);
  expect(heard(a)).toContain("Red wins");
});

test("every match leaves a replay, and a host that gives none does no harm", async () => {
  const t = await testRoom(duel);
  await t.joinAll("A", "B");
  await t.win(RED);
  const [{ id }] = await t.store.matches(1);
  expect(Buffer.from(await t.store.replay(id)).toString("latin1", 0, 4)).toBe("HBR2");
  t.host.room.stopRecording = () => null;
  await t.win(RED);
  expect([(await t.store.matches(9)).length, (await t.store.replays()).length]).toEqual([2, 1]);
});

test("Discord gets the report with its replay and the moderation log, and never a secret", async () => {
  const [reports, moderation] = await Promise.all([discordServer(), discordServer()]);
  for (const server of [reports, moderation]) onTestFinished(server.close);
  const discord = { reports: reports.url, moderation: moderation.url };
  const t = await testRoom({ ...duel, owners: [], discord });
  const { claimCode: code } = t.room.view().plugins.moderation;
  const [owner] = await t.joinAll("Ana");
  const pest = await t.host.join("@everyone", { ip: "198.51.100.7" });
  const address = t.room.addressOf(t.room.players.getPlayerByID(pest.id));
  for (const line of [`!claim ${code}`, "!password hunter2", `@@#${pest.id} whispered`]) await t.say(owner, line);
  await t.win(RED, owner);
  await t.say(owner, `!ban #${pest.id} 2h rude`);
  await t.touchline.close();

  const textOf = ({ delivered }) => delivered.map(({ payload }) => payload.content).join("\n");
  expect([textOf(reports), reports.delivered[0].file.name]).toEqual([
    expect.stringContaining("Red wins"),
    expect.stringMatching(/\.hbr2$/),
  ]);
  expect(textOf(moderation)).toMatch(/claim[\s\S]*password[\s\S]*ban.*rude/);
  const everything = [
    textOf(reports),
    textOf(moderation),
    await t.store.exportStats(),
    ...t.logged.info.slice(1),
  ].join();
  const hexAddress = Buffer.from("198.51.100.7").toString("hex");
  for (const secret of [code, "hunter2", "whispered", "198.51.100.7", hexAddress, address, "secret-token"]) {
    expect(everything.toLowerCase()).not.toContain(secret);
  }
});
