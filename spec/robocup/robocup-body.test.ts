import { describe, expect, test } from "vitest";
import { DEGREE, distance } from "../../src/engine/vector.ts";
import { parseMessage } from "../../src/robocup/message.ts";
import { Referee } from "../../src/robocup/referee.ts";
import { RoboCupBody } from "../../src/robocup/robocup-body.ts";
import { Pitch } from "../support/rcssserver/pitch.ts";
import { truthOf } from "../support/rcssserver/recordings.ts";
import { hasShared } from "../support/shared.ts";

const running = "(sense_body 1 (stamina 4000 1 9) (speed 0.4 0) (head_angle 0))";

function bodyAfter(datagrams, side = "l") {
  const body = new RoboCupBody({ team: "Us", side, number: 2 }, "play_on");
  for (const datagram of datagrams) body.receive(parseMessage(datagram));
  return body;
}

describe("a RoboCup body", () => {
  test.each([
    ["a dash in the server's units", [], (body) => body.dash(0.5, 180 * DEGREE), "(dash 50.00 -180.00)"],
    ["no more than full power", [], (body) => body.kick(3, -90 * DEGREE), "(kick 100.00 -90.00)"],
    ["a wider turn at speed", [running], (body) => body.turn(20 * DEGREE), "(turn 60.00)"],
    ["no more than the widest turn", [running], (body) => body.turn(-90 * DEGREE), "(turn -180.00)"],
    ["only the first command", [], (body) => [body.turn(0), body.dash(1, 0)], "(turn 0.00)"],
  ])("sends %s", (_name, datagrams, act, command) => {
    const body = bodyAfter(datagrams);
    act(body);
    expect([body.takeCommand(), body.takeCommand()]).toEqual([command, undefined]);
  });

  test("on the right mirrors a move and attacks the left goal", () => {
    const body = bodyAfter([], "r");
    body.move({ x: 30, y: -20 });
    expect(body.takeCommand()).toBe("(move -30.00 20.00)");
    expect(body.see().goal[0].x).toBe(-52.5);
  });

  test("reckons his place and heading in a cycle with no look", () => {
    const body = bodyAfter([running, "(see 1 ((f c) 10 0) ((l r) 62.5 90))", running]);
    expect(body.senseBody()).toMatchObject({ position: { x: expect.closeTo(-9) }, stamina: 0.5 });
    body.turn(30 * DEGREE);
    body.receive(parseMessage(running));
    expect(body.senseBody().heading).toBeCloseTo(30 * DEGREE);
  });

  test.each([
    ["his own", "(change_player_type 2 5)", 0.5],
    ["a team-mate's", "(change_player_type 3 5)", 0.4],
    ["an opponent's", "(change_player_type 2)", 0.4],
  ])("after %s change of type has the right physique", (_name, change, playerDecay) => {
    const body = bodyAfter(["(server_param (ball_decay 0.9))", "(player_type (id 5)(player_decay 0.5))", change]);
    expect(body.limits).toMatchObject({ playerDecay, ballDecay: 0.9 });
  });

  test("knows that a ball stops dead when it hits him", () => {
    const hit = running.replace("(head_angle 0)", "(head_angle 0) (collision (ball))");
    const body = bodyAfter([running, "(see 1 ((b) 1.8 0 -1.4 0))", hit]);
    expect(body.see().ball.velocity.x).toBeCloseTo(0.094);
  });

  test("hears for one cycle, and takes no player for the referee", () => {
    const body = bodyAfter(['(hear 1 0 opp "time_over")']);
    expect([body.hear(), body.referee.phase]).toEqual([[{ from: "opponent", text: "time_over" }], "play"]);
    body.takeCommand();
    expect(body.hear()).toEqual([]);
  });
});

test.each([
  [["before_kick_off"], "lining up"],
  [["kick_in_r"], "our restart"],
  [["goal_kick_l"], "their restart"],
  [["free_kick_fault_r"], "stopped"],
  [["goal_l_3"], "lining up"],
  [["corner_kick_r", "yellow_card_l_4"], "our restart"],
  [["kick_off_l", "drop_ball"], "play"],
  [["time_up", "time_over"], "over"],
])("for the right side, the referee's %j means %s", (words, phase) => {
  const referee = new Referee("r", "play_on");
  for (const word of words) referee.call(word);
  expect(referee.phase).toBe(phase);
});

test.skipIf(!hasShared)("the tests' pitch moves as the real server does, collisions apart", () => {
  const point = ([x, y]) => ({ x, y });
  const cycles = truthOf("physics").filter(({ cmd }) => cmd !== "(kick 20 180)");
  const misses = cycles.filter(({ before, cmd, after }) => {
    const pitch = new Pitch();
    const player = pitch.add("Us", point(before.self), before.self[4] * DEGREE);
    Object.assign(player, { velocity: point(before.self.slice(2)), command: cmd });
    pitch.ball = { position: point(before.ball), velocity: point(before.ball.slice(2)) };
    pitch.step();
    return distance(player.position, point(after.self)) + distance(pitch.ball.position, point(after.ball)) > 0.002;
  });
  expect([cycles.length, misses]).toEqual([34, []]);
});
