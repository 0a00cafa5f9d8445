import { expect, test } from "vitest";
import { BotDisc } from "../../../src/features/bots/bot-disc.ts";
import { withBotDiscs } from "../../../src/features/bots/bot-field.ts";
import { customField } from "../../../src/room/field.ts";
import { Key, officialHost } from "../../support/official-host/index.ts";
import { BLUE, RED } from "../../support/room.ts";
import { smallPitch } from "../../support/small-pitch.ts";

const FULL_KICK = { x: 1, y: 0, power: 1 };

/** A blue bot, and a red player who comes nowhere near him. */
async function pitchWith(playerPhysics) {
  const host = await officialHost();
  const room = host.HBInit({ noPlayer: true });
  const { stadium, hbs, botDiscs } = withBotDiscs(customField(smallPitch({ playerPhysics })), 1);
  const ann = await host.join("Ann");
  room.setCustomStadium(hbs);
  room.setPlayerTeam(ann.id, RED);
  room.startGame();
  const bot = new BotDisc(room, stadium, botDiscs[0], BLUE);
  bot.lineUp({ x: -200, y: -100 }, null);
  await host.tick();
  return { host, room, ann, bot };
}

test("runs and falls as a player does where players have gravity", async () => {
  const { host, room, ann, bot } = await pitchWith({ gravity: [0, 0.01], acceleration: 0.12, damping: 0.9 });
  ann.press(Key.right);
  await host.tick();
  bot.steer({ x: 5, y: 0 });
  await host.seconds(2);
  const player = room.getPlayerDiscProperties(ann.id);
  expect(bot.read().x).toBeCloseTo(player.x, 2);
  expect(bot.read().y + 100).toBeCloseTo(player.y, 2);
});

test("takes the stadium's kickback", async () => {
  const { host, room, bot } = await pitchWith({ kickback: 2 });
  bot.lineUp({ x: -27, y: 0 }, null);
  await host.tick();
  bot.kick(room.getDiscProperties(0), FULL_KICK, [2, 0, 0]);
  await Promise.resolve();
  expect(room.getDiscProperties(0).xspeed).toBeCloseTo(5);
  expect(bot.read().xspeed).toBeCloseTo(-1);
});

test("sends under 20 updates a second, even if he turns and kicks at every tick", async () => {
  const { host, room, ann, bot } = await pitchWith({ kickback: 0.001, kickStrength: 0.001, acceleration: 0.001 });
  bot.lineUp({ x: -27, y: 0 }, null);
  for (let tick = 0; tick < 600; tick++) {
    await host.tick();
    bot.wait(1);
    bot.kick({ ...room.getDiscProperties(0), x: 0 }, FULL_KICK, [0, 0, 0]);
    bot.steer({ x: 0, y: tick % 2 ? 1 : -1 });
  }
  expect(ann.discUpdates / 10).toBeGreaterThan(15);
  expect(ann.discUpdates / 10).toBeLessThan(20);
});
