// One player, on either body, among team-mates and opponents who stand or run straight.
// Scenes are in reaches, from the middle of the goal that he attacks: x is negative on the pitch.
import { Agent, DiscBody, snapshotOf } from "../../src/agents/index.ts";
import { Game } from "../../src/engine/football/game.ts";
import { defaultStadium } from "../../src/engine/stadium/default-stadiums.ts";
import { BLUE, RED } from "../../src/engine/team.ts";
import {
  angleOf,
  bearing,
  DEGREE,
  distance,
  minus,
  plus,
  polar,
  scaled,
  wrapped,
  ZERO,
} from "../../src/engine/vector.ts";
import { parseMessage } from "../../src/robocup/message.ts";
import { RoboCupBody } from "../../src/robocup/robocup-body.ts";
import { Pitch } from "./rcssserver/pitch.ts";

const HUGE = defaultStadium("Huge");

function discWorld({ mates, opponents, heading }, batch) {
  const game = new Game(HUGE, { teams: [RED, ...mates.map(() => RED), ...opponents.map(() => BLUE)] });
  // The kick-off barrier goes once the ball has moved.
  game.setDisc(0, { xspeed: 1 });
  game.step();
  const body = new DiscBody(HUGE, RED);
  body.turn(heading);
  const indexOf = (thing) => (thing === "ball" ? 0 : game.players[thing].disc.index);
  return {
    body,
    unit: body.limits.reach,
    goalX: body.see().goal[0].x,
    put: (thing, { x, y }, velocity) => game.setDisc(indexOf(thing), { x, y, xspeed: velocity.x, yspeed: velocity.y }),
    where: (thing) => game.disc(indexOf(thing)),
    sense: () => body.sense(snapshotOf(game, 0), batch),
    step(runners) {
      const { steering } = body;
      game.steer(0, steering);
      for (const [seat, direction] of runners) game.steer(seat, polar(1, direction));
      for (let tick = 0; tick < batch; tick++) game.step();
    },
  };
}

function roboCupWorld({ mates, opponents, heading }) {
  const pitch = new Pitch();
  const self = pitch.add("Us", ZERO, heading);
  for (const _ of mates) pitch.add("Us", ZERO);
  for (const _ of opponents) pitch.add("Them", ZERO);
  const body = new RoboCupBody({ team: "Us", side: "l", number: 1 }, "play_on");
  const thingOf = (thing) => (thing === "ball" ? pitch.ball : pitch.players[thing]);
  return {
    body,
    unit: body.limits.reach,
    goalX: 52.5,
    put: (thing, position, velocity) => Object.assign(thingOf(thing), { position, velocity }),
    where: (thing) => thingOf(thing).position,
    sense() {
      for (const text of pitch.senses(self)) body.receive(parseMessage(text));
    },
    step(runners) {
      self.command = body.takeCommand();
      for (const [seat, heading] of runners) Object.assign(pitch.players[seat], { heading, command: "(dash 100)" });
      pitch.step();
    },
  };
}

export const BODIES = [
  { name: "a disc, every tick", makeWorld: (scene) => discWorld(scene, 1) },
  { name: "a disc, ticks in threes", makeWorld: (scene) => discWorld(scene, 3) },
  { name: "an rcssserver player", makeWorld: roboCupWorld },
];

/**
 * `ball` is where the ball lies; by default at his feet. A player is `[x, y]`, or `[x, y, degrees]` if he runs that way.
 * Team-mates are numbered from 1, and opponents after them.
 */
export function rigOn(
  makeWorld,
  { self = [-20, 0], facing = 0, ball = undefined, rolling = [0, 0], mates = [], opponents = [] } = {},
) {
  const world = makeWorld({ mates, opponents, heading: facing * DEGREE });
  const { body, unit } = world;
  const { contact, stepsPerSecond } = body.limits;
  const at = (x, y) => ({ x: world.goalX + x * unit, y: y * unit });
  const players = [self, ...mates, ...opponents];
  const runners = players.flatMap(([, , degrees], seat) => (degrees === undefined ? [] : [[seat, degrees * DEGREE]]));
  const feet = plus(at(...self), polar((contact + unit) / 2, facing * DEGREE));
  for (const [seat, [x, y]] of players.entries()) world.put(seat, at(x, y), ZERO);
  world.put("ball", ball ? at(...ball) : feet, scaled({ x: rolling[0], y: rolling[1] }, unit / stepsPerSecond));
  world.sense();

  const commands = [];
  for (const command of ["kick", "dash", "turn"]) {
    const give = body[command].bind(body);
    body[command] = (...values) => {
      commands.push({ command, amount: values[0] });
      give(...values);
    };
  }
  const endings = [];
  const rig = {
    body,
    at,
    commands,
    endings,
    agent: new Agent(body, ({ action, status, reason }) => endings.push(`${action} ${status}: ${reason}`)),
    seconds: 0,
    /** In reaches, like the scene. */
    where: (thing) => scaled(minus(world.where(thing), at(0, 0)), 1 / unit),
    gap: (a, b) => distance(rig.where(a), rig.where(b)),
    move: (thing, x, y) => world.put(thing, at(x, y), ZERO),
    given: (name) => commands.filter(({ command }) => command === name).map(({ amount }) => amount),
    heading: () => body.senseBody().heading / DEGREE,
    degreesOffBall: () =>
      Math.abs(wrapped(bearing(world.where(0), world.where("ball")) - body.senseBody().heading)) / DEGREE,
    ballCourse: (from) => angleOf(minus(rig.where("ball"), from)) / DEGREE,
    cycle() {
      rig.agent.act();
      world.step(runners);
      world.sense();
      rig.seconds += body.senseBody().cycleSteps / stepsPerSecond;
    },
    /** Plays for so long, or until the condition holds. Returns whether it did. */
    play(seconds, isOver = () => false) {
      const end = rig.seconds + seconds;
      while (rig.seconds < end && !isOver()) rig.cycle();
      return isOver();
    },
    /** Plays until the next ending, and gives it. */
    finish() {
      const count = endings.length;
      rig.play(15, () => endings.length > count);
      return endings[count];
    },
    perform(...action) {
      rig.agent.start(...action);
      return rig.finish();
    },
  };
  return rig;
}
