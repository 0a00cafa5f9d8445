import { expect, test } from "vitest";
import { seededRandom } from "../../../src/engine/random.ts";
import { realSoccerMatch } from "../../support/real-soccer-room.ts";
import { widened } from "../../support/runs.ts";
import { closePass, hostWithTrueCalls, wayOut } from "../../support/true-calls.ts";

const KICK_FLAG = 64;
/** Each room plays this many scenes, which fit in one match. */
const SCENES = 500;

/** Plays seeded scenes in the real room. Returns each with the call that was due and the one that was made. */
async function playScenes(seed, settings, makeScene) {
  const { host, watch } = await hostWithTrueCalls(settings);
  const match = await realSoccerMatch(settings, { host });
  const { guests, restarts } = match;
  const teams = guests.map(({ id }) => host.room.getPlayer(id).team);
  const random = seededRandom(seed);
  const played = [];
  while (played.length < SCENES) {
    const scene = makeScene(random, teams);
    for (const [rank, guest] of guests.entries()) {
      match.sendAway(guest);
      guest.press(0);
      guest.press(scene.players[rank].keys ?? 0);
    }
    await host.seconds(0.05);
    await match.until(() => match.ball().cGroup & KICK_FLAG);
    // A ball that moves ends any restart. Then comes a touch that is known to both referees.
    match.putBall({ x: 0, y: 300, xspeed: 1 });
    await match.kickOff();
    const toucher = guests.find((_, rank) => !scene.players[rank].keys) ?? guests[0];
    const due = watch();
    match.putBall({ x: 0, y: 300 });
    match.put(toucher, { x: 0, y: 275, yspeed: 2 });
    await host.seconds(0.25);

    const calls = restarts.length;
    due.contacts = 0;
    match.putBall(scene.ball);
    for (const [rank, guest] of guests.entries()) match.put(guest, scene.players[rank]);
    for (let batch = 0; batch < 25 && !due.call && restarts.length === calls; batch++) await host.seconds(0.05);
    played.push({ scene, contacts: due.contacts, due: due.call, made: restarts[calls] });
  }
  return played;
}

async function playMany(rooms, ...rest) {
  const played = [];
  for (let seed = 1; seed <= widened(rooms); seed++) played.push(...(await playScenes(seed, ...rest)));
  return played;
}

function isRight({ due, made }) {
  if (!due || !made) return !due && !made;
  if (due.kind !== made.kind || due.team !== made.team) return false;
  const nearLine = (value, limit) => Math.max(-limit, Math.min(limit, value));
  if (due.kind === "throwIn") return Math.abs(made.x - nearLine(due.x, 1136.5)) < 0.1 && made.y * due.y > 0;
  if (due.kind === "freeKick") return Math.hypot(made.x - due.x, made.y - due.y) < 15;
  return made.x * due.x > 0 && (due.kind === "goalKick" || made.y * due.y > 0);
}

test("every way out of play gets the call that the engine's own contacts give", {
  timeout: widened(120_000),
}, async () => {
  const played = await playMany(3, {}, (random, teams) => wayOut(random, teams.length));
  expect(played.filter((each) => !isRight(each)).slice(0, 3)).toEqual([]);

  const out = played.filter(({ due }) => due);
  const count = (isOfKind) => out.filter(isOfKind).length;
  expect(out.length).toBeGreaterThanOrEqual(widened(1000));
  expect(count(({ contacts }) => contacts === 1)).toBeGreaterThan(200);
  expect(count(({ scene }) => scene.speed > 12)).toBeGreaterThan(200);
  for (const kind of ["throwIn", "corner", "goalKick"]) {
    expect(count(({ scene, due }) => scene.place === "corner" && due.kind === kind)).toBeGreaterThan(30);
  }
});

test("offside is judged as things stood at the moment of the kick", { timeout: widened(120_000) }, async () => {
  const played = await playMany(2, { offside: true, teamSize: 3 }, closePass);
  expect(played.filter((each) => !isRight(each)).slice(0, 3)).toEqual([]);
  expect(played.filter(({ due }) => due?.kind === "freeKick").length).toBeGreaterThan(200);
  expect(played.filter(({ due, contacts }) => !due && contacts > 0).length).toBeGreaterThan(200);
});
