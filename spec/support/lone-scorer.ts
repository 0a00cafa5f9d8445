import { Agent, DiscBody, kickableBall, planShot, snapshotOf } from "../../src/agents/index.ts";
import { Game } from "../../src/engine/football/game.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { RED } from "../../src/engine/team.ts";
import { between } from "../../src/engine/vector.ts";

const MOST_TICKS = 30 * 60;

/** Red chases a ball that rolls from a seeded spot, dribbles it into range and shoots, acting once in `batch` ticks. */
export function scoreAlone(stadium, batch, seed) {
  const random = seededRandom(seed);
  const upTo = (most) => (2 * random() - 1) * most;
  const game = new Game(stadium, { teams: [RED] });
  const body = new DiscBody(stadium, RED);
  const agent = new Agent(body);
  const result = { scorer: undefined, ticks: 0, updates: 0 };
  game.listener = { onGoal: (scorer) => Object.assign(result, { scorer }) };
  game.setDisc(0, {
    x: upTo(0.8 * stadium.bg.width),
    y: upTo(0.8 * stadium.bg.height),
    xspeed: upTo(2),
    yspeed: upTo(2),
  });
  for (; !result.scorer && result.ticks < MOST_TICKS; result.ticks += batch) {
    const last = body.steering;
    body.sense(snapshotOf(game, 0), batch);
    attack(agent, body);
    const { x, y, kick } = body.steering;
    result.updates += Number(x !== last.x || y !== last.y) + Number(kick !== null);
    game.steer(0, body.steering);
    for (let tick = 0; tick < batch; tick++) game.step();
  }
  return result;
}

function attack(agent, body) {
  const { goal } = body.see();
  const ball = kickableBall(body);
  const isInRange = ball && planShot(body.limits, ball.position, goal, []);
  if (isInRange) agent.release("dribble");
  if (agent.act()) return;
  if (isInRange) agent.start("shoot");
  else agent.start(ball ? "dribble" : "chaseBall", between(...goal));
  agent.act();
}
