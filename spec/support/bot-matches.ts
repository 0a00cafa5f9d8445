// Whole matches of bots on the official host, for tests and the benchmark.
import { seededRandom } from "../../src/engine/random.ts";
import { BLUE, opponentOf, RED } from "../../src/engine/team.ts";
import { withBotDiscs } from "../../src/features/bots/bot-field.ts";
import { BotSquad } from "../../src/features/bots/bot-squad.ts";
import { clockOn, openMemoryStore, startRoom } from "../../src/index.ts";
import { customField, StadiumLibrary } from "../../src/room/field.ts";
import { keyPlayer } from "./key-players.ts";
import { officialHost } from "./official-host/index.ts";

/** A ball that stays this near one spot is going nowhere. */
const STALL_RADIUS = 40;
/** Just short of the room's own end to overtime. */
const DRAWN_SECONDS = 359.9;

const fieldOf = (nameOrText) => new StadiumLibrary().family(nameOrText)?.[0].field ?? customField(nameOrText);

/** Judged by the score, since the room starts the next practice in the very instant that it stops one. */
const isOver = ({ red, blue, time, scoreLimit, timeLimit }) =>
  Math.max(red, blue) === scoreLimit || (time >= timeLimit && red !== blue) || time >= DRAWN_SECONDS;

/** Follows one game. The bot that is being judged plays blue. */
async function watchMatch(host, batch, eachBatch) {
  const match = { ticks: 0, longestStall: 0 };
  let still = { x: 0, y: 0, since: 0 };
  for (let scores = host.room.getScores(); scores; scores = host.room.getScores()) {
    Object.assign(match, { scored: scores.blue, conceded: scores.red });
    if (isOver(scores)) break;
    const ball = host.room.getBallPosition();
    if (Math.hypot(ball.x - still.x, ball.y - still.y) > STALL_RADIUS) still = { ...ball, since: scores.time };
    match.longestStall = Math.max(match.longestStall, scores.time - still.since);
    eachBatch();
    await (batch === 1 ? host.tick() : host.seconds(0.05));
    match.ticks += batch;
  }
  return match;
}

/** A key-pressing visitor alone in the real room. */
export async function practiceMatch({ level, style, seed, stadium = "Classic", count = 1, batch = 3 }) {
  const host = await officialHost();
  const clock = clockOn(host.clock.timers, host.clock.now);
  const errors = [];
  await startRoom({
    settings: { bots: level, stadiums: { 1: stadium } },
    HBInit: host.HBInit,
    store: await openMemoryStore(clock),
    clock,
    random: seededRandom(seed),
    log: { info() {}, warn() {}, error: (line) => errors.push(line) },
  }).ready;
  const guest = await host.join("Ann");
  if (count > 1) guest.say(`!bot ${level} ${count}`);
  await host.seconds(0.1);

  const { room } = host;
  const pitch = fieldOf(stadium).stadium;
  const decide = keyPlayer(style, pitch, RED, seededRandom(-seed));
  let held = 0;
  const match = await watchMatch(host, batch, () => {
    const [ball, rival] = [0, pitch.discs.length].map((index) => room.getDiscProperties(index));
    const self = room.getPlayerDiscProperties(guest.id);
    const keys = decide({ self, ball, rival }, batch);
    // A kick-off lets go of his keys for him.
    if (keys !== held || (self.xspeed === 0 && self.yspeed === 0)) guest.press(keys);
    held = keys;
  });
  const [fault] = [...errors, ...host.log, ...host.clock.errors];
  if (fault) throw new Error(`The room failed: ${fault}`);
  return { ...match, updates: guest.discUpdates / (2 * count - 1) };
}

/** Bots against bots, since a guest of the official host cannot aim a kick as they do. */
export async function botMatch({ level, against, seed, stadium = "Classic", count = 1 }) {
  const host = await officialHost();
  const room = host.HBInit({ noPlayer: true });
  const field = withBotDiscs(fieldOf(stadium), 2 * count);
  const team = (side, level) => Array.from({ length: count }, (_, rank) => ({ side, level, rank }));
  const squad = new BotSquad(room, field, [...team(BLUE, level), ...team(RED, against)], seededRandom(seed));
  let kickOff = { side: RED, time: 0 };
  room.onTeamGoal = (side) => {
    squad.standAside();
    kickOff = { side: opponentOf(side), time: room.getScores().time };
  };
  room.onPositionsReset = () => squad.lineUp(kickOff.side);
  room.setCustomStadium(field.hbs);
  room.startGame();
  squad.lineUp(RED);
  await host.seconds(0.05);
  return watchMatch(host, 3, () => {
    if (room.getScores().time > kickOff.time) squad.endKickOff();
    squad.play(3, [], [2, 0, 0]);
  });
}

/** Plays one match for each of so many seeds, and adds them up. */
export async function series(play, matches, options) {
  const played = [];
  for (let seed = 1; seed <= matches; seed++) played.push(await play({ ...options, seed }));
  const total = (measure) => played.reduce((sum, match) => sum + measure(match), 0);
  return {
    won: total(({ scored, conceded }) => scored > conceded),
    lost: total(({ scored, conceded }) => scored < conceded),
    scored: total(({ scored }) => scored),
    conceded: total(({ conceded }) => conceded),
    longestStall: Math.max(...played.map(({ longestStall }) => longestStall)),
    updatesASecond: Math.max(...played.map(({ updates, ticks }) => (60 * updates) / ticks)),
  };
}
