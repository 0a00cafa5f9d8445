import timers from "node:timers";
import { Agent, kickableBall } from "../../../src/agents/index.ts";
import { between, distance } from "../../../src/engine/vector.ts";
import { clockOn } from "../../../src/storage/clock.ts";

export const entryTo = (port, changes = {}) => ({
  address: "127.0.0.1",
  port,
  team: "Drill",
  clock: clockOn(timers, Date.now),
  warn(message) {
    throw new Error(message);
  },
  pilotFor: () => () => {},
  ...changes,
});

/** Where ball and players start, for a team that attacks to the right. Both players have their backs to the ball. */
export const DRILL_START = {
  ball: { x: 5, y: 0 },
  players: [
    { x: -4, y: -4 },
    { x: 6, y: 14 },
  ],
};

export const DRILL_ENDINGS = [
  "1 faceBall: facing ball",
  "1 chaseBall: reached ball",
  "1 evade: evaded",
  "1 evade: evaded",
  "1 dribble: released",
  "1 pass: kicked",
  "2 chaseBall: reached ball",
  "2 dribble: released",
  "2 shoot: kicked",
];

/** Number 1 finds the ball, dribbles, evades both ways and passes. Number 2 takes the pass, dribbles and shoots. */
export function drill() {
  const endings = [];
  const bodies = [];
  const hasPassed = () => endings.includes("1 pass: kicked");

  function* finish(agent, name) {
    while (agent.action === name && agent.act()) yield;
  }
  function* perform(agent, name, ...rest) {
    agent.start(name, ...rest);
    yield* finish(agent, name);
  }
  function* dribbleUntil(agent, isFarEnough) {
    while (!(isFarEnough() && kickableBall(agent.body)) && agent.act()) yield;
  }
  function* playmaker(agent, body, goal) {
    yield* perform(agent, "faceBall");
    yield* perform(agent, "chaseBall");
    agent.start("dribble", goal, 0.6);
    for (const flank of ["left", "right"]) {
      const from = body.senseBody().position;
      yield* dribbleUntil(agent, () => distance(body.senseBody().position, from) > 4);
      agent.evade(flank);
      yield* finish(agent, "evade");
    }
    yield* dribbleUntil(agent, () => true);
    agent.release("dribble");
    const mate = bodies[1].senseBody().position;
    while (body.see().teammates.length === 0 || !kickableBall(body)) {
      yield* quietly(body, (scout) =>
        kickableBall(body) ? perform(scout, "turn", mate) : perform(scout, "chaseBall"),
      );
    }
    yield* perform(agent, "pass", mate);
  }
  function* striker(agent, body, goal) {
    while (!hasPassed()) {
      yield* quietly(body, (scout) => perform(scout, "faceBall"));
      yield;
    }
    yield* perform(agent, "chaseBall");
    agent.start("dribble", goal, 1);
    yield* dribbleUntil(agent, () => distance(body.senseBody().position, goal) < 14);
    agent.release("dribble");
    yield* perform(agent, "shoot");
  }
  const quietly = (body, act) => act(new Agent(body));

  function pilotFor(body) {
    bodies.push(body);
    const { number } = body.shirt;
    const agent = new Agent(body, ({ action, reason }) => endings.push(`${number} ${action}: ${reason}`));
    const steps = (number === 1 ? playmaker : striker)(agent, body, between(...body.see().goal));
    return () => body.referee.phase === "play" && steps.next();
  }
  return { endings, bodies, pilotFor };
}
