import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEGREE } from "../../src/engine/vector.ts";
import { parseMessage } from "../../src/robocup/message.ts";
import { RoboCupBody } from "../../src/robocup/robocup-body.ts";
import { teamPlayer } from "../../src/robocup/team-player.ts";
import { Pitch } from "../support/rcssserver/pitch.ts";
import { recording } from "../support/rcssserver/recordings.ts";
import { hasShared } from "../support/shared.ts";

const seen = (name, distance, degrees, change = undefined) => ({
  type: "see",
  sightings: [{ name, distance, direction: degrees * DEGREE, change }],
});
const other = { type: "other" };

describe("parseMessage", () => {
  test.each([
    ["(init r 7 before_kick_off)\0", { type: "init", side: "r", number: 7, mode: "before_kick_off" }],
    ["(see 3)", { type: "see", sightings: [] }],
    ["(see 3 ((f p l c) 29.4 -57))", seen(["f", "p", "l", "c"], 29.4, -57)],
    ["(see 3 ((b) 10 25 0.2 1))", seen(["b"], 10, 25, { distance: 0.2, direction: DEGREE })],
    [
      '(see 3 ((p "Red" 1 goalie) 8 1 0.1 2 54 54 k))',
      seen(["p", "Red", "1", "goalie"], 8, 1, { distance: 0.1, direction: 2 * DEGREE }),
    ],
    ['(see 3 ((p "Red") 45 9 30 t))', seen(["p", "Red"], 45, 9)],
    ["(see 3 ((P) 2 170))", seen(["P"], 2, 170)],
    ["(see 3 ((p) 130 0))", seen(["p"], 130, 0)],
    [
      "(sense_body 0 (head_angle 20)(speed 0.4 -10) (stamina 7000 1 9) (collision (post) (ball)))",
      {
        type: "sense_body",
        stamina: 7000,
        speed: 0.4,
        speedDirection: -10 * DEGREE,
        neck: 20 * DEGREE,
        hasHitBall: true,
      },
    ],
    ["(hear 9 referee goal_l_2)", { type: "hear", from: "referee", text: "goal_l_2" }],
    ['(hear 9 -30 our 2 "a) (b")', { type: "hear", from: "teammate", text: "a) (b" }],
    ['(hear 9 -30 opp "play_on")', { type: "hear", from: "opponent", text: "play_on" }],
    ['(hear 9 self "hi")', other],
    [
      '(server_param (ball_decay 0.9)(log_dir "./")(team ""))',
      { type: "server_param", parameters: new Map([["ball_decay", 0.9]]) },
    ],
    ["(change_player_type 2 11)", { type: "change_player_type", number: 2, playerType: 11 }],
    ["(change_player_type 2)", other],
    ["(error no_more_team)", { type: "error", word: "no_more_team" }],
    ["(news (of a later) version)", other],
  ])("reads %j", (datagram, message) => expect(parseMessage(datagram)).toEqual(message));

  test.each([
    ["nothing", "", "it is not one list in brackets"],
    ["another protocol", "HTTP/1.1 400", "it is not one list in brackets"],
    ["a cut datagram", "(see 3 ((b) 10", "a bracket is never closed"],
    ["a bracket too many", "(think))", "it closes a bracket that is not open"],
    ["an open quote", '(hear 1 9 opp "hi)', "a quote is never closed"],
    ["an empty list", "()", "the kind of message is missing"],
    ["a third side", "(init m 1 play_on)", "the side is neither l nor r"],
    ["a word for a number", "(see 3 ((b) nan 0))", "a distance is not a number"],
    ["an endless number", "(see 3 ((b) 1e999 0))", "a distance is not a number"],
    ["a missing entry", "(sense_body 3 (stamina 1))", "speed is not a number"],
    ["deep brackets", "(".repeat(8000), "its brackets nest too deep"],
    ["more than a server sends", `(${"a ".repeat(30_000)})`, "it is longer than 8192 characters"],
  ])("names the fault in %s", (_name, datagram, fault) => {
    expect(parseMessage(datagram)).toEqual({ type: "malformed", fault });
  });

  test("no damage to a datagram makes a player throw or send something that is not a command", () => {
    const pitch = new Pitch();
    const self = pitch.add("Us", { x: -0.8, y: 0 });
    pitch.add("Us", { x: 9, y: 3 });
    pitch.add("Them", { x: 4, y: 0 });
    const sound = [
      "(server_param (ball_decay 0.94)(player_decay 0.4)(kickable_margin 0.7)(player_size 0.3))",
      ...pitch.senses(self),
    ];
    const scrap = fc.constantFrom(
      "",
      "(",
      ")",
      '"',
      " ",
      "\0",
      "-",
      "0",
      "1",
      "e9",
      "9e15",
      "NaN",
      "(b)",
      "__proto__",
      "é",
    );
    const damage = fc.tuple(fc.nat(sound.length - 1), fc.nat(2000), fc.nat(5), scrap);
    const survives = (damages) => {
      const datagrams = [...sound];
      for (const [which, place, length, text] of damages) {
        const at = place % (datagrams[which].length + 1);
        datagrams[which] = datagrams[which].slice(0, at) + text + datagrams[which].slice(at + length);
      }
      const body = new RoboCupBody({ team: "Us", side: "l", number: 1 }, "play_on");
      const pilot = teamPlayer(body, 2);
      for (let cycle = 0; cycle < 3; cycle++) {
        for (const datagram of datagrams) body.receive(parseMessage(datagram));
        pilot();
        expect(body.takeCommand() ?? "(turn 0.00)").toMatch(/^\((kick|dash|turn)( -?\d+\.\d\d)+\)$/);
      }
    };
    fc.assert(fc.property(fc.array(damage, { minLength: 1, maxLength: 4 }), survives), { seed: 19, numRuns: 1000 });
  });

  test.skipIf(!hasShared).each(["left", "right", "wander", "errors-commands", "errors-init"])(
    "reads all that the server sent in the %s recording",
    (name) => {
      const messages = recording(name).map(parseMessage);
      expect(messages.length).toBeGreaterThan(9);
      expect(messages.filter(({ type }) => type === "malformed")).toEqual([]);
    },
  );
});
