// `timed-room.ts SCRIPT positions|scrum [realSoccer]` pastes a room script into this process, has eight guests play in its room
// on the official host, and prints `{ engine, mean, rare }`: microseconds a tick.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { seededRandom } from "../../src/engine/random.ts";
import { chasingKeys } from "./lockstep.ts";
import { createOfficialHost } from "./official-host/host.ts";
import { officialSource } from "./official-host/index.ts";
import { pageStorage } from "./stores.ts";

const [WARM_UP_SECONDS, TIMED_SECONDS] = [300, 900];
const SECONDS_A_DECISION = 0.1;
/** Once the teams are set the script is kept from changing them, so that every script watches the same game. */
const STEERING_CALLS = /^(setPlayerTeam|kickPlayer|stopGame|pauseGame|set\w+Limit|set\w+Stadium)$/;

const [scriptPath, play, mode] = process.argv.slice(2);
const host = await createOfficialHost(officialSource.replace("return J;", "J.state = y; return J;"));
const now = performance.now.bind(performance);

/** Milliseconds that one reading of the clock adds to whatever is timed. */
const READING = Math.min(...Array.from({ length: 200 }, () => thousandReadings() / 1000));

function thousandReadings() {
  const start = now();
  for (let reading = 1; reading < 1000; reading++) now();
  return now() - start;
}

/** Milliseconds so far. `inHandlers` has the cost of timing them in it. */
const spent = { script: 0, inHandlers: 0, engine: 0 };
let isSteeringAllowed = true;
let areFollowUpsTimed = false;

function charge(start) {
  const lapse = now() - start;
  spent.script += lapse - READING;
  spent.inHandlers += lapse + READING;
}

/** Charges the script with the promise callbacks that are queued from now until the host has done its batch. */
function timeFollowUps() {
  if (areFollowUpsTimed) return;
  areFollowUpsTimed = true;
  Promise.resolve().then(() => {
    Promise.resolve().then(() => {
      charge(start);
      areFollowUpsTimed = false;
    });
    const start = now();
  });
}

const timed =
  (run) =>
  (...args) => {
    timeFollowUps();
    const start = now();
    const result = run(...args);
    charge(start);
    return result;
  };

/** The room object as the script sees it: every handler that it sets is timed. */
function HBInit(config) {
  const room = host.HBInit({ ...config, maxPlayers: 16 });
  const seen = {};
  for (const [name, member] of Object.entries(room)) {
    seen[name] = STEERING_CALLS.test(name) ? (...args) => isSteeringAllowed && member(...args) : member;
  }
  for (const [event] of officialSource.matchAll(/(?<=\bJ\.|")on[A-Z]\w+/g)) {
    Object.defineProperty(seen, event, {
      configurable: true,
      set: (run) => Object.assign(room, { [event]: timed(run) }),
    });
  }
  return seen;
}

/** Into this process's own globals, as on a page: in a `vm` context every use of `Math` would cost a slow lookup. */
async function paste(script) {
  const { timers } = host.clock;
  const epoch = Date.now();
  Date.now = () => epoch + host.clock.now();
  Object.assign(console, { log() {}, info() {}, warn() {} });
  Object.assign(globalThis, timers, {
    setTimeout: (run, ms) => timers.setTimeout(timed(run), ms),
    setInterval: (run, ms) => timers.setInterval(timed(run), ms),
    fetch: () => Promise.reject(new Error("The benchmark is offline.")),
    window: globalThis,
    localStorage: pageStorage(),
    touchlineSettings: {
      teamSize: 4,
      scoreLimit: 0,
      timeLimit: 0,
      bots: "off",
      ...(mode && { mode, offside: true, timeLimit: 99 }),
    },
    HBInit,
  });
  runInThisContext(script);
  await globalThis.touchline?.ready;
}

async function seatEight() {
  await host.seconds(2);
  const guests = [];
  for (const name of "ABCDEFGH") guests.push(await host.join(name));
  await host.seconds(5);
  isSteeringAllowed = false;
  if (mode) return guests;
  const { room } = host;
  room.stopGame();
  room.setDefaultStadium("Big");
  room.setScoreLimit(0);
  room.setTimeLimit(0);
  for (const { id } of room.getPlayerList().filter(({ team }) => team === 0)) {
    room.setPlayerTeam(id, room.getPlayerList().filter(({ team }) => team === 1).length < 4 ? 1 : 2);
    await host.tick();
  }
  room.startGame();
  await host.tick();
  return guests;
}

/** Returns the script's time so far, as it stood at each tick. The engine's is a tick's without the handlers in it. */
function timeTicks({ state }) {
  const tick = state.Ba.bind(state);
  const totals = [];
  state.Ba = (count) => {
    totals.push(spent.script);
    timeFollowUps();
    const { inHandlers } = spent;
    const start = now();
    tick(count);
    spent.engine += now() - start - READING - (spent.inHandlers - inHandlers);
  };
  return totals;
}

/** The nearest of each side chases the ball, and the others stand in a line behind it. */
function keysOf({ position, team }, rank, ball) {
  if (rank === 0 || play === "scrum") return chasingKeys(position, ball);
  const spot = { x: ball.x + (team === 1 ? -110 : 110) * rank, y: ball.y * (1 - rank / 3) };
  return chasingKeys(position, spot);
}

async function playFor(seconds, guests, random) {
  for (let decision = 0; decision < seconds / SECONDS_A_DECISION; decision++) {
    const ball = host.room.getBallPosition();
    const away = ({ position }) => Math.hypot(position.x - ball.x, position.y - ball.y);
    for (const side of [1, 2]) {
      const players = host.room.getPlayerList().filter(({ team }) => team === side);
      if (players.length !== 4) throw new Error(`${scriptPath} did not come to 4v4.`);
      for (const [rank, player] of players.sort((a, b) => away(a) - away(b)).entries()) {
        const guest = guests.find(({ id }) => id === player.id);
        const keys = random() < 0.1 ? Math.floor(random() * 32) : keysOf(player, rank, ball);
        if (keys !== held.get(guest)) guest.press(keys);
        held.set(guest, keys);
      }
    }
    await host.seconds(SECONDS_A_DECISION);
  }
}

await paste(readFileSync(scriptPath, "utf8"));
const guests = await seatEight();
const held = new Map();
const random = seededRandom(1);
const totals = timeTicks(host.room);
await playFor(WARM_UP_SECONDS, guests, random);
Object.assign(spent, { script: 0, engine: 0 });
totals.length = 0;
await playFor(TIMED_SECONDS, guests, random);
const [fault] = [...host.clock.errors, ...host.log];
if (fault) throw fault;
if (mode && guests[0].discUpdates === 0) throw new Error("The referee made no call.");

const costs = totals.map((total, tick) => (totals[tick + 1] ?? spent.script) - total).sort((a, b) => a - b);
const figures = {
  engine: (1000 * spent.engine) / costs.length,
  mean: (1000 * spent.script) / costs.length,
  rare: 1000 * costs[Math.floor(costs.length * 0.999)],
};
// The script may hold the process open, as a room should.
process.stdout.write(JSON.stringify(figures), () => process.exit());
