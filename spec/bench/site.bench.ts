// The public site of `touchline host --web`, while a room plays on the same database and saves its matches there.
// `npm run bench site 1000000 big.sqlite` makes that file if it is missing (a long import), and uses it again if not.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createWriteStream, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { Agent, get } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../src/engine/random.ts";
import { publicIdOf } from "../../src/stats/amendments.ts";
import { CLI, startCommunity } from "../support/community.ts";
import { largeExport } from "../support/large-export.ts";
import { nthAuth } from "../support/matches.ts";
import { fixed, printColumns } from "../support/stopwatch.ts";

const RATE = 500;
const SECONDS = Number(process.env.TOUCHLINE_SECONDS ?? 30);
const SAMPLE = 500;
/** Those of `largeExport`, who have 2,000 matches each among a million. */
const REGULARS = 500;
const BOARDS = ["rating", "games", "wins", "goals", "assists", "playtime", "passes", "saves"];

const words = process.argv.slice(2);
const players = words.map(Number).find(Boolean) ?? 20_000;
const random = seededRandom(1);
const below = (count) => Math.floor(random() * count);
const board = () => `category=${BOARDS[below(BOARDS.length)]}&page=${1 + below(40)}`;

const PAGES = {
  "a board, at any depth": () => `/?${board()}`,
  "/api/top": () => `/api/top?${board()}`,
  "a search": () => `/players?q=${["player+", ""][below(2)]}${`${below(players)}`.slice(0, 1 + below(6))}`,
  "any player": () => `/players/${publicIdOf(nthAuth(below(players)))}?`,
  "a regular": () => `/players/${publicIdOf(nthAuth(below(Math.min(REGULARS, players))))}?`,
  "a match": () => `/matches/past-${below(players)}?`,
  "matches, at any depth": () => `/matches?before=past-${1 + below(players - 1)}`,
};

const agent = new Agent({ keepAlive: true });
let asked = 0;

/** No two addresses are alike, so no page comes from the site's cache. Gives the status. */
const visit = (url) =>
  new Promise((done) => {
    get(`${url}&visit=${asked++}`, { agent }, (response) =>
      response.resume().on("end", () => done(response.statusCode)),
    ).on("error", () => done(0));
  });

/** Of all the process's threads. Only Linux tells it, in ticks of 10 ms. */
function cpuMsOf(pid) {
  if (!existsSync(`/proc/${pid}/stat`)) return Number.NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
  return 10 * (Number(user) + Number(system));
}

/** Runs in the room's process: a 3v3 in real time, with a goal every 3 s, and a timer that notes its longest wait. */
async function play({ host, realTimers, joinAll, scores }) {
  await host.seconds(2);
  const guests = await joinAll("Ann", "Bob", "Cy", "Di", "Ed", "Flo");
  let [frame, last] = [0, performance.now()];
  globalThis.longestHold = 0;
  realTimers.setInterval(() => {
    globalThis.longestHold = Math.max(globalThis.longestHold, performance.now() - last);
    last = performance.now();
  }, 1);
  void (async () => {
    for (const start = performance.now(); ; frame++) {
      await new Promise((next) => realTimers.setTimeout(next, start + (frame * 1000) / 60 - performance.now()));
      if (frame % 5 === 0) guests[frame % 6].press(frame % 31);
      if (frame % 180 === 0 && scores()) host.room.setDiscProperties(0, { yspeed: 1 });
      if (frame % 180 === 30 && scores()) {
        host.room.setDiscProperties(0, { x: Math.abs(host.room.getDiscProperties(1).x) - 5, y: 0, xspeed: 3 });
      }
      await host.seconds(1 / 60);
    }
  })();
}

function takeHold() {
  const hold = globalThis.longestHold;
  globalThis.longestHold = 0;
  return hold;
}

async function cpuByPage(url, pid) {
  const costs = {};
  for (const [name, pathOf] of Object.entries(PAGES)) {
    const before = cpuMsOf(pid);
    let left = SAMPLE;
    const visitor = async () => {
      while (left-- > 0) assert.equal(await visit(url + pathOf()), 200);
    };
    await Promise.all([visitor(), visitor(), visitor(), visitor()]);
    costs[name] = fixed((cpuMsOf(pid) - before) / SAMPLE);
  }
  return costs;
}

/** Requests leave on time whether or not others are answered, and each is timed from when it was due. */
async function steadyLoad(url, pid) {
  const kinds = Object.values(PAGES);
  const [start, cpu, visits] = [performance.now(), cpuMsOf(pid), []];
  for (let n = 0; n < RATE * SECONDS; n++) {
    const due = start + (1000 * n) / RATE;
    while (due > performance.now()) await sleep(due - performance.now());
    visits.push(visit(url + kinds[n % kinds.length]()).then((status) => ({ status, ms: performance.now() - due })));
  }
  const answers = await Promise.all(visits);
  const times = answers.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    requests: `${answers.length} in ${fixed((performance.now() - start) / 1000)} s`,
    "not answered with 200": `${answers.filter(({ status }) => status !== 200).length}`,
    "median / 99% / longest (ms)": [0.5, 0.99, 1]
      .map((share) => fixed(times[Math.ceil(share * times.length) - 1]))
      .join(" / "),
    "the site's CPU a request (ms)": fixed((cpuMsOf(pid) - cpu) / answers.length),
  };
}

async function measure(db) {
  const files = { "room.json5": { public: true, idleSeconds: 0, scoreLimit: 2 } };
  const community = startCommunity({ files, args: ["room.json5", "--web", "0", "--db", db], tokens: "thr1.a" });
  try {
    const [url, room, { pid }] = [await community.url(), await community.room("thr1.a"), community.child];
    const totals = async () => /Players: ([\d,]+) · Matches: ([\d,]+)/.exec(await (await fetch(url)).text()).slice(1);
    const saved = async () => Number((await totals())[1].replaceAll(",", ""));
    await room.run(play);
    // The first round only warms the code up.
    await cpuByPage(url, pid);
    printColumns({ "the site's CPU a request (ms)": await cpuByPage(url, pid) });

    const savedBefore = await saved();
    await room.run(takeHold);
    const load = await steadyLoad(url, pid);
    const [hold, savedAfter] = [await room.run(takeHold), await saved()];
    await sleep(SECONDS * 1000);
    printColumns({
      [`${(await totals())[0]} players, those pages in equal parts`]: {
        ...load,
        "matches that the room saved meanwhile": `${savedAfter - savedBefore}`,
        "the room's longest hold (ms)": fixed(hold),
        "the same with no visitor (ms)": fixed(await room.run(takeHold)),
      },
    });
  } finally {
    agent.destroy();
    await community.remove();
  }
}

const folder = mkdtempSync(join(tmpdir(), "touchline-bench-"));
try {
  const db = resolve(words.find((word) => word.endsWith(".sqlite")) ?? join(folder, "site.sqlite"));
  if (!existsSync(db)) {
    const file = join(folder, "export.json");
    await pipeline(largeExport(players, players), createWriteStream(file));
    execFileSync(process.execPath, [CLI, "stats", "import", file, "--db", db], {
      stdio: ["ignore", "ignore", "inherit"],
    });
  }
  await measure(db);
} finally {
  rmSync(folder, { recursive: true });
}
