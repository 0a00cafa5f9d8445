import { expect, test } from "vitest";
import { heard, testRoom } from "../../support/room.ts";

/** Ana beats Bo in so many rated matches. */
async function afterWins(count, settings) {
  const t = await testRoom({ teamSize: 1, scoreLimit: 1, ...settings });
  const avatars = {};
  t.host.room.setPlayerAvatar = (id, avatar) => Object.assign(avatars, { [t.host.room.getPlayer(id).name]: avatar });
  const [ana, bo] = await t.joinAll("Ana", "Bo");
  for (let match = 0; match < count; match++) {
    await t.until(() => t.room.scheduler.match !== null);
    await t.win(t.host.room.getPlayer(ana.id).team);
  }
  return { ...t, ana, bo, avatars };
}

test("a tier comes with the fifth rated match, on the line that tells the rating, and shows in !me", async () => {
  const { ana, bo, avatars, ...t } = await afterWins(6);
  const ratings = (guest) => heard(guest).match(/^Your rating.*/gm);
  expect(
    ratings(ana)
      .slice(0, 5)
      .map((line) => line.includes("You have reached")),
  ).toEqual([false, false, false, false, true]);
  expect(ratings(bo).slice(4)).toEqual([expect.stringContaining("reached 🥉 Bronze!"), expect.stringMatching(/\)\.$/)]);
  expect(await t.say(bo, "!me")).toMatch(/^Bo · Rating \d+ · 🥉 Bronze\n/);
  await t.say(bo, "hello");
  expect([avatars, ana.heard.at(-1)]).toEqual([{}, { text: "hello", by: bo.id, private: false }]);
});

test("the admin's own tiers are avatars and chat tags, also after a rejoin", async () => {
  const tiers = [
    { name: { en: "Pro", es: "Crack" }, badge: "🔥", from: 1001 },
    { name: "Rookie", from: 0 },
  ];
  const { ana, bo, avatars, ...t } = await afterWins(5, { tiers, tierAvatars: true, tierTags: true, language: "es" });
  expect([heard(ana).includes("¡Llegaste a 🔥 Crack!"), avatars]).toEqual([true, { Ana: "🔥", Bo: null }]);
  delete avatars.Ana;
  const [again, cy] = await t.joinAll("Ana", "Cy");
  await t.host.seconds(1);
  const from = cy.heard.length;
  for (const guest of [again, bo, cy]) await t.say(guest, "{name} hi");
  expect(heard(cy, from).match(/.* hi/g)).toEqual([
    "[🔥] Ana: {name} hi",
    "[Rookie] Bo: {name} hi",
    "[🌱] Cy: {name} hi",
  ]);
  expect(avatars.Ana).toBe("🔥");
});
