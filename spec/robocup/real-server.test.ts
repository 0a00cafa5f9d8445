import { describe, expect, test } from "vitest";
import { fieldSquad } from "../../src/robocup/squad.ts";
import { teamPlayer } from "../../src/robocup/team-player.ts";
import { DRILL_ENDINGS, DRILL_START, drill, entryTo } from "../support/rcssserver/drill.ts";
import { hasRealServer, realServer } from "../support/rcssserver/real-server.ts";
import { signal } from "../support/rcssserver/signal.ts";

/** The server's noise cannot be seeded, so it is off where a test expects an exact course of events. */
const NO_NOISE = { player_rand: 0, ball_rand: 0, kick_rand: 0 };

/** Fields a team, and resolves when all its players are on. */
async function field(port, team, players, pilotFor, stop) {
  const isComplete = signal();
  const counting = (body) => {
    if (body.shirt.number === players) isComplete.fire();
    return pilotFor(body);
  };
  const played = fieldSquad(entryTo(port, { team, pilotFor: counting }), players, stop);
  await Promise.race([isComplete.fired, played]);
  return { played };
}

/** Wraps pilots so that `stop` fires at their side's first goal, or after so many cycles of play. */
function untilGoal(pilotFor, stop, cycles) {
  return (body) => {
    const pilot = pilotFor(body);
    let played = 0;
    return () => {
      if (body.referee.phase !== "lining up") played++;
      if (body.referee.score.ours > 0 || played > cycles) stop.fire();
      pilot();
    };
  };
}

describe.skipIf(!hasRealServer)("on the rcssserver that RCSSSERVER names", () => {
  const sides = [
    { side: "l", forwards: 1 },
    { side: "r", forwards: -1 },
  ];

  test.each(sides)(
    "from side $side a player finds the ball, dribbles, evades and passes for a goal",
    async ({ side, forwards }) => {
      const { port, trainer } = await realServer(NO_NOISE);
      const stop = signal();
      const { endings, bodies, pilotFor } = drill();
      const squads = [];
      if (side === "r") squads.push(await field(port, "Bystanders", 1, () => () => {}, stop.fired));
      squads.push(await field(port, "Drill", 2, untilGoal(pilotFor, stop, 600), stop.fired));
      const at = ({ x, y }) => `${x * forwards} ${y * forwards}`;
      for (const [index, spot] of DRILL_START.players.entries()) {
        trainer.send(`(move (player Drill ${index + 1}) ${at(spot)} ${side === "l" ? 180 : 0} 0 0)`);
      }
      trainer.send(`(move (ball) ${at(DRILL_START.ball)})`);
      trainer.send("(change_mode play_on)");
      await Promise.all(squads.map(({ played }) => played));
      expect(endings).toEqual(DRILL_ENDINGS);
      expect(bodies[0].shirt.side).toBe(side);
      expect(bodies.map(({ referee }) => referee.score)).toContainEqual({ ours: 1, theirs: 0 });
    },
  );

  test.each(sides)("a team on side $side kicks off or waits, and scores without a foul", async ({ side }) => {
    const { port, trainer } = await realServer(NO_NOISE);
    const stop = signal();
    const squads = [];
    if (side === "r") squads.push(await field(port, "Bystanders", 1, () => () => {}, stop.fired));
    const calls = new Set();
    const isLinedUp = signal();
    const pilotFor = (body) => {
      const pilot = teamPlayer(body, 4);
      return () => {
        for (const { text } of body.hear()) calls.add(text);
        if (body.shirt.number === 4 && Math.abs(body.senseBody().position.x) > 25) isLinedUp.fire();
        pilot();
      };
    };
    squads.push(await field(port, "Team", 4, untilGoal(pilotFor, stop, 1500), stop.fired));
    await isLinedUp.fired;
    trainer.send("(start)");
    await Promise.all(squads.map(({ played }) => played));
    expect([...calls]).toContain(`goal_${side}_1`);
    expect([...calls].filter((call) => /fault|offside/.test(call))).toEqual([]);
  });

  test("a third team is refused", async () => {
    const { port } = await realServer();
    const stop = signal();
    const squads = [];
    for (const team of ["First", "Second"]) squads.push(await field(port, team, 1, () => () => {}, stop.fired));
    await expect(fieldSquad(entryTo(port), 1, stop.fired)).rejects.toThrow("two other teams are already playing");
    stop.fire();
    await Promise.all(squads.map(({ played }) => played));
  });
});
