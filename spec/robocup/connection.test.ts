import { describe, expect, test } from "vitest";
import { scaled } from "../../src/engine/vector.ts";
import { Connection } from "../../src/robocup/connection.ts";
import { fieldSquad } from "../../src/robocup/squad.ts";
import { DRILL_ENDINGS, DRILL_START, drill, entryTo } from "../support/rcssserver/drill.ts";
import { signal } from "../support/rcssserver/signal.ts";
import { listen, standInServer } from "../support/rcssserver/stand-in.ts";

const NEVER = new Promise(() => {});
const INIT = "(init l 1 play_on)";
const SENSE_BODY = "(sense_body 1 (stamina 8000 1 9) (speed 0 0) (head_angle 0))";

/** A clock whose timers run only when told to. */
function heldClock() {
  const timers = new Set();
  return {
    after(ms, run) {
      const timer = { ms, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass(ms) {
      for (const timer of [...timers]) if (timer.ms <= ms && timers.delete(timer)) timer.run();
    },
    timers,
  };
}

/** A client, and a server that answers its `init` with these datagrams. `hears` waits for one from the client. */
async function talk(answers, changes = {}) {
  const waiting = new Map();
  const received = [];
  const server = await listen((text, sender) => {
    received.push(text.slice(0, -1));
    if (text.startsWith("(init")) for (const answer of answers) server.send(answer, sender);
    waiting.get(text.slice(0, -1))?.(sender);
  });
  const clock = heldClock();
  const warnings = [];
  const connection = new Connection(entryTo(server.port, { clock, warn: (line) => warnings.push(line), ...changes }));
  const hears = (text) => new Promise((resolve) => waiting.set(text, resolve));
  return { connection, server, clock, warnings, received, hears };
}

const dashing = { pilotFor: (body) => () => body.dash(1, 0) };

describe("over loopback", () => {
  test.each([
    ["l", 1],
    ["r", -1],
  ])("from side %s a player finds the ball, dribbles, evades and passes for a goal", async (side, forwards) => {
    const place = (pitch) => {
      pitch.ball.position = scaled(DRILL_START.ball, forwards);
      for (const [index, spot] of DRILL_START.players.entries()) {
        Object.assign(pitch.players[index], { position: scaled(spot, forwards), heading: side === "l" ? Math.PI : 0 });
      }
    };
    const { port, received } = await standInServer({ side, players: 2, place });
    const { endings, bodies, pilotFor } = drill();
    await fieldSquad(entryTo(port, { pilotFor, clock: heldClock() }), 2, NEVER);
    expect(endings).toEqual(DRILL_ENDINGS);
    expect(bodies[0].referee.score).toEqual({ ours: 1, theirs: 0 });
    expect(received.filter((text) => !text.endsWith(")\0"))).toEqual([]);
  });

  test("he acts once a cycle, as soon as he has seen, and says goodbye", async () => {
    const { connection, clock, received, hears } = await talk([INIT, SENSE_BODY, "(see 1)", "(think)"], dashing);
    await hears("(done)");
    clock.pass(100);
    connection.leave();
    await Promise.all([hears("(bye)"), connection.ended]);
    expect(received).toEqual([
      "(init Drill (version 19))",
      "(change_view narrow)",
      "(dash 100.00 0.00)",
      "(done)",
      "(bye)",
    ]);
    expect(clock.timers.size).toBe(0);
  });

  test("he acts after a short wait in a cycle with no look", async () => {
    const { fired: warned, fire: warn } = signal();
    const { connection, clock, received, hears } = await talk([INIT, SENSE_BODY, "(error illegal_command_form)"], {
      ...dashing,
      warn,
    });
    expect(await warned).toMatch(/rejected a command: "illegal_command_form"$/);
    expect(received).not.toContain("(dash 100.00 0.00)");
    clock.pass(30);
    await hears("(dash 100.00 0.00)");
    connection.leave();
  });

  test("a malformed datagram is named, quoted safely and skipped", async () => {
    const { connection, server, warnings } = await talk([INIT, "(see 1 \u001b[2J", "(hear 1 referee time_over)"]);
    await connection.ended;
    expect(warnings).toEqual([
      `Ignored a malformed datagram from rcssserver at 127.0.0.1:${server.port}, as a bracket is never closed: "(see 1 \\u001b[2J\\u0000"`,
    ]);
  });

  test("once he has joined, only his own port of the server is listened to", async () => {
    const { connection, server, hears } = await talk([INIT]);
    const client = await hears("(change_view narrow)");
    (await listen()).send("(hear 1 referee time_over)", client);
    server.send("(think)", client);
    expect(await Promise.race([hears("(done)"), connection.ended])).toBeDefined();
    connection.leave();
  });

  test.each([
    ["no_more_team", "two other teams are already playing"],
    ["illegal_teamname", "it does not accept the team's name"],
    ["no_more_player_or_goalie_or_illegal_client_version", "the team is full, or the server is older than version 19"],
    ["unknown_command", 'it says "unknown_command"'],
  ])("the refusal %s is explained", async (word, cause) => {
    const { connection } = await talk([`(error ${word})`]);
    await expect(connection.joined).rejects.toThrow(`refused a player of Drill: ${cause}.`);
  });

  test("a server that does not answer is reported", async () => {
    const { connection, server, clock } = await talk([]);
    clock.pass(5000);
    await expect(connection.joined).rejects.toThrow(`No answer from rcssserver at 127.0.0.1:${server.port} in 5 s.`);
  });

  test("a server that falls silent is reported", async () => {
    const { connection, clock } = await talk([INIT]);
    await connection.joined;
    clock.pass(5000);
    await expect(connection.ended).rejects.toThrow("has sent nothing for 5 s");
  });

  test("a pilot's fault ends the connection with that fault", async () => {
    const pilotFor = () => () => {
      throw new Error("no plan");
    };
    const { connection } = await talk([INIT, SENSE_BODY, "(see 1)"], { pilotFor });
    await expect(connection.ended).rejects.toThrow("no plan");
  });
});
