// Plays the same scene on the official host and on the simulated one, and finds the first difference.
import { isDeepStrictEqual } from "node:util";
import { pickFrom, seededRandom } from "../../src/engine/random.ts";
import { createSimulatedHost, Key } from "../../src/hosts/simulated/index.ts";
import { officialHost } from "./official-host/index.ts";
import { recordEvents } from "./room-events.ts";

/** Every property of every disc but its colour, in one row. */
export function discNumbers(count, discAt) {
  const numbers = [];
  for (let index = 0; index < count; index++) {
    const disc = discAt(index);
    numbers.push(disc.x, disc.y, disc.xspeed, disc.yspeed);
    // Where a file leaves out half of a gravity the host keeps `undefined`, which counts as NaN.
    numbers.push(Number(disc.xgravity), Number(disc.ygravity));
    numbers.push(disc.radius, disc.bCoeff, disc.invMass, disc.damping, disc.cMask, disc.cGroup);
  }
  return numbers;
}

/** Bit for bit: 0 is not -0. */
export const areSame = (a, b) => a.length === b.length && a.every((number, at) => Object.is(number, b[at]));

/** The keys of a player who runs at the ball and kicks it. */
export function chasingKeys(player, ball) {
  const towards = (gap, back, forth) => (gap < -4 ? back : gap > 4 ? forth : 0);
  const [dx, dy] = [ball.x - player.x, ball.y - player.y];
  const kick = dx * dx + dy * dy < 40 * 40 ? Key.kick : 0;
  return towards(dx, Key.left, Key.right) | towards(dy, Key.up, Key.down) | kick;
}

/** Mostly chasing the ball, sometimes at random. */
export function playOn({ room, guests, random }) {
  for (const guest of guests) {
    const position = room.getPlayer(guest.id)?.position;
    const keys = position && random() < 0.75 ? chasingKeys(position, room.getBallPosition()) : random() * 32;
    if (random() < 0.5) guest.press(Math.floor(keys));
  }
}

/** Throws a disc across the stadium, so that play reaches far walls and goals. */
export function throwDisc({ room, random }, { width, height }) {
  const spread = (size) => (2 * random() - 1) * size;
  const index = pickFrom([0, room.getDiscCount() - 1, Math.floor(random() * room.getDiscCount())], random);
  room.setDiscProperties(index, { x: spread(width), y: spread(height), xspeed: spread(15), yspeed: spread(15) });
}

async function trace(host, { seed, teams, config = { noPlayer: true }, prepare, turns, turn }) {
  const room = host.HBInit(config);
  const events = recordEvents(room);
  room.onGameTick = () => events.push(["tick", discNumbers(room.getDiscCount(), room.getDiscProperties)]);
  const scene = { host, room, guests: [], random: seededRandom(seed) };
  for (const team of teams) {
    scene.guests.push(await host.join(`P${scene.guests.length}`));
    room.setPlayerTeam(scene.guests.at(-1).id, team);
  }
  prepare(scene);
  room.startGame();
  for (let count = 0; count < turns; count++) {
    await host.seconds(0.05);
    await turn(scene, count);
    events.push(["room", room.getScores(), room.getPlayerList()]);
  }
  for (const { id, heard, kicked, refused, connected, discUpdates } of scene.guests) {
    events.push(["guest", { id, heard, kicked, refused, connected, discUpdates }]);
  }
  events.push(["errors", host.clock.errors.length, host.log.length]);
  return events;
}

/**
 * A turn is three ticks.
 * Returns the events that were alike, and the first pair that was not.
 */
export async function compareHosts(scene) {
  const official = await trace(await officialHost(), scene);
  const simulated = await trace(createSimulatedHost(), scene);
  for (const [at, event] of official.entries()) {
    const isTick = event[0] === "tick" && simulated[at]?.[0] === "tick";
    if (isTick ? areSame(event[1], simulated[at][1]) : isDeepStrictEqual(event, simulated[at])) continue;
    return {
      alike: official.slice(0, at),
      difference: { official: event, simulated: simulated[at] },
    };
  }
  return { alike: official, difference: null };
}

export const countOf = (events, name) => events.filter((event) => event[0] === name).length;
