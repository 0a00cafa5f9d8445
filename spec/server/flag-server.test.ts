import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { MAX_MESSAGE_BYTES } from "../../src/server/flag-server.ts";
import { flagSimulator } from "../support/flag-sockets.ts";

const OK = { type: "ok" };
const GET_STATE = { type: "getState" };
const place = (x, y) => ({ type: "placeFlag", x, y });
const steer = (player, dx, dy, run = false) => ({ type: "steer", player, dx, dy, run });

let simulator;
afterEach(() => simulator.close());

async function placing(options) {
  simulator = await flagSimulator(options);
  return simulator.pair();
}

async function placeBoth({ red, blue }) {
  expect(await red.ask(place(125, 125))).toEqual(OK);
  expect(await blue.ask(place(375, 125))).toEqual(OK);
  return { red, blue };
}

async function expectOpen({ red, blue }) {
  expect([await red.isOpen(), await blue.isOpen()]).toEqual([true, true]);
}

async function expectFatal(teams, reason, message) {
  for (const team of teams) {
    expect(await team.next()).toEqual({ type: "error", reason, message: expect.stringMatching(message) });
    expect(await team.next()).toBeNull();
    expect(await team.closed).toBe(1008);
  }
}

describe("placing the flags", () => {
  test("normal placement", async () => {
    await expectOpen(await placeBoth(await placing()));
  });

  test("unplaced flag", async () => {
    const teams = await placing();
    expect(await teams.red.ask(place(125, 125))).toEqual(OK);
    expect(await teams.red.ask(GET_STATE)).toMatchObject({ type: "state", time: 0 });
    await simulator.time.advance(250);
    expect(await teams.red.ask(GET_STATE)).toMatchObject({ type: "state", time: 0 });
    await expectOpen(teams);
  });

  test.each([
    ["left edge of the field", null, ["red", 0.99, 120], "edge", /red .* 1 m of the edge/],
    ["bottom edge of the field", ["red", 100, 1.01], ["blue", 320, 0.99], "edge", /blue .* 1 m of the edge/],
    ["top edge of the field", ["blue", 400, 248.99], ["red", 120, 249.01], "edge", /red .* 1 m of the edge/],
    ["right edge of the field", null, ["blue", 499.01, 120], "edge", /blue .* 1 m of the edge/],
    ["centre line", ["red", 248.99, 100], ["blue", 250.99, 100], "centreLine", /blue .* 1 m of the centre line/],
    ["flag-player distance", ["red", 222.923, 145], ["blue", 277.097, 145], "start", /blue .* 25 m of a player/],
    ["flags on enemy side", ["blue", 400, 100], ["red", 400, 200], "enemySide", /red .* enemy side/],
    ["jail", ["red", 26.01, 10], ["blue", 474.01, 10], "jail", /blue .* 1 m of a jail/],
  ])("%s", async (_name, good, [side, x, y], reason, message) => {
    const teams = await placing();
    if (good) expect(await teams[good[0]].ask(place(good[1], good[2]))).toEqual(OK);
    await expectOpen(teams);
    teams[side].send(place(x, y));
    await expectFatal([teams.red, teams.blue], reason, message);
  });

  test("a flag's place is secret until both are down", async () => {
    const { red, blue } = await placing();
    await red.ask(place(77, 88));
    expect((await red.ask(GET_STATE)).flags).toEqual({ red: { x: 77, y: 88 }, blue: null });
    expect((await blue.ask(GET_STATE)).flags).toEqual({ red: null, blue: null });
    await blue.ask(place(400, 200));
    expect((await blue.ask(GET_STATE)).flags).toEqual({ red: { x: 77, y: 88 }, blue: { x: 400, y: 200 } });
  });

  test("a team may place its flag before the other connects, and time starts with the second flag", async () => {
    simulator = await flagSimulator();
    const red = await simulator.connect("red");
    expect(await red.ask(place(125, 125))).toEqual(OK);
    await simulator.time.advance(5000);
    await (await simulator.connect("blue")).ask(place(375, 125));
    await simulator.time.advance(250);
    expect(await red.ask(GET_STATE)).toMatchObject({ phase: "playing", time: 250 });
  });
});

describe("a fault closes both connections, and the next pair is served", () => {
  const json = JSON.stringify;
  test.each([
    ["text that is not JSON", "placeFlag 125 125", "junk", /not a JSON object/],
    ["an empty message", "", "junk", /not a JSON object/],
    ["JSON that is no object", "null", "junk", /not a JSON object/],
    ["a list of requests", json([GET_STATE]), "junk", /not a JSON object/],
    ["lists nested as deep as fits", "[".repeat(2048) + "]".repeat(2048), "junk", /not a JSON object/],
    ["binary junk", Buffer.from([0, 255, 254]), "junk", /not a JSON object/],
    ["an unknown message", json({ type: "fly" }), "unknownMessage", /one of placeFlag, getState, steer/],
    ["no type", "{}", "unknownMessage", /"type"/],
    ["a coordinate as text", json(place("125", 125)), "badField", /"x"/],
    ["a missing coordinate", json(place(125)), "badField", /"y"/],
    ["an infinite coordinate", '{"type":"placeFlag","x":1e999,"y":5}', "badField", /"x"/],
    ["steering before play", json(steer(0, 1, 0)), "wrongState", /before both flags/],
    ["one byte too many", json(GET_STATE).padEnd(MAX_MESSAGE_BYTES + 1), "tooLarge", /over 4096 bytes/],
    ["megabytes too many", "x".repeat(5_000_000), "tooLarge", /over 4096 bytes/],
  ])("%s", async (_name, data, reason, message) => {
    const { red, blue } = await placing();
    red.socket.send(data);
    await expectFatal([red, blue], reason, message);
    await expectOpen(await placeBoth(await simulator.pair()));
  });

  test.each([
    ["a second placement", place(400, 200), "secondPlacement", /blue team has already placed/],
    ["a player who does not exist", steer(3, 1, 0), "badField", /last player is 2/],
  ])("%s in play", async (_name, request, reason, message) => {
    const { red, blue } = await placeBoth(await placing());
    blue.send(request);
    await expectFatal([red, blue], reason, message);
  });

  test("a second placement before play", async () => {
    const { red, blue } = await placing();
    await red.ask(place(125, 125));
    red.send(place(125, 125));
    await expectFatal([red, blue], "secondPlacement", /red team has already placed/);
  });

  test("a text frame that is not UTF-8", async () => {
    const { red, blue } = await placing();
    red.socket.send(Buffer.from([255, 254]), { binary: false });
    await expectFatal([red, blue], "junk", /broken frame/);
  });

  test.each(["close", "terminate"])("a team that leaves by %s", async (leave) => {
    const { red, blue } = await placeBoth(await placing());
    red.socket[leave]();
    await expectFatal([blue], "left", /red team closed/);
    expect(await (await simulator.pair()).red.ask(GET_STATE)).toMatchObject({ phase: "placing", time: 0 });
  });

  test("a team that asks without reading", async () => {
    const { red, blue } = await placing({ rules: { teamSize: 10 } });
    red.socket.pause();
    for (let asked = 0; asked < 15_000; asked++) red.send(GET_STATE);
    await expectFatal([blue], "unread", /red team keeps asking/);
  });

  test("any run of messages gets a reply each, or ends in one error for both", async () => {
    simulator = await flagSimulator();
    const number = fc.oneof(fc.double(), fc.integer({ min: -1, max: 501 }));
    const message = fc.oneof(
      { weight: 1, arbitrary: fc.oneof(fc.string({ unit: "binary" }), fc.json()) },
      { weight: 1, arbitrary: fc.tuple(number, number).map((spot) => json(place(...spot))) },
      { weight: 8, arbitrary: fc.tuple(fc.nat(2), number, number, fc.boolean()).map((order) => json(steer(...order))) },
      { weight: 4, arbitrary: fc.constant(json(GET_STATE)) },
    );
    const script = fc.array(fc.tuple(fc.constantFrom("red", "blue"), message), { maxLength: 12 });
    const plays = async (isPlaced, steps) => {
      const teams = await simulator.pair();
      if (isPlaced) await placeBoth(teams);
      for (const [side, text] of [...steps, ["red", "the end"]]) {
        await simulator.time.advance(200);
        teams[side].socket.send(text);
        const reply = await teams[side].next();
        if (reply.type === "error") {
          expect(await teams[side === "red" ? "blue" : "red"].next()).toEqual(reply);
          return;
        }
        expect(["ok", "state"]).toContain(reply.type);
        expect(json(reply.players ?? {})).not.toContain("null");
      }
      expect.unreachable("the last message is junk");
    };
    await fc.assert(fc.asyncProperty(fc.boolean(), script, plays), { seed: 1, numRuns: 80 });
    expect(simulator.reports).toHaveLength(80);
  });
});

describe("who may connect", () => {
  test.each([
    ["a web page", "blue", { origin: "https://example.org" }, 403],
    ["a page from another local port", "blue", { origin: "http://127.0.0.1:1" }, 403],
    ["a local file", "blue", { origin: "null" }, 403],
    ["an unknown path", "green", {}, 404],
    ["a second red team", "red", {}, 409],
  ])("%s is turned away, and the session goes on", async (_name, path, options, status) => {
    simulator = await flagSimulator();
    const red = await simulator.connect("red");
    await expect(simulator.connect(path, options)).rejects.toThrow(`${status}`);
    await placeBoth({ red, blue: await simulator.connect("blue") });
  });

  test("a library that names the server as the origin is let in, with a message of the full size", async () => {
    simulator = await flagSimulator();
    const red = await simulator.connect("red", { origin: simulator.url.replace("ws", "http") });
    red.socket.send(JSON.stringify(GET_STATE).padEnd(MAX_MESSAGE_BYTES));
    expect(await red.next()).toMatchObject({ type: "state" });
  });
});

describe("playing to the end", () => {
  test("two silent teams draw on time", async () => {
    const { red, blue } = await placeBoth(await placing({ rules: { timeLimit: 1 } }));
    await simulator.time.advance(60_100);
    for (const team of [red, blue]) {
      expect(await team.next()).toEqual({ type: "end", time: 60_000, score: { red: 0, blue: 0 }, winner: null });
      expect(await team.closed).toBe(1000);
    }
  });

  test("the example team of the manual beats a team that stands still", async () => {
    const page = readFileSync("docs/flag-protocol.md", "utf8");
    const [, program] = page.match(/```js\n(.*?)```/s);
    // Time passes only when a team speaks, so the game is the same on any machine.
    let now = 0;
    simulator = await flagSimulator({
      rules: { scoreLimit: 2 },
      clock: { now: () => (now += 60), after: () => () => {} },
    });
    const blue = await simulator.connect("blue");
    await blue.ask(place(375, 125));
    const words = ["--input-type=module", "--eval", program, `${simulator.url}/red`];
    expect(await promisify(execFile)(process.execPath, words)).toEqual({ stdout: "Winner: red\n", stderr: "" });
    expect(await blue.next()).toMatchObject({ type: "end", score: { red: 2, blue: 0 }, winner: "red" });
  });
});
