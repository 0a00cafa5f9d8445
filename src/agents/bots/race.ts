import { distance, size, type Vector } from "../../engine/vector.ts";
import { intercept } from "../actions/interception.ts";
import type { Body, Moving } from "../body.ts";
import { runningSpeed } from "../motion.ts";
import type { Ends } from "./ends.ts";

/** Only this many of a side, the nearest, are timed. */
const RUNNERS = 3;
/** The ticks that it costs to come round a ball from the wrong side. */
const ROUNDING_TICKS = 15;
/** A ball is worth going for even if an opponent is this many ticks nearer. */
const CHALLENGE_TICKS = 8;
/** Players take up their places for where the ball will be, but no further ahead than this. */
const LEAD_TICKS = 30;
/** A share of running speed. */
const STANDING = 0.05;

/** Who gets to the ball first. Team-mates all find the same, so they share out the jobs without a word. */
export interface Race {
  /** The one of his side who goes for the ball, and the others. */
  readonly chaser: Moving;
  readonly others: readonly Moving[];
  readonly isOurs: boolean;
  /** Where the ball will soon be. */
  readonly focus: Vector;
}

/** Once the ball `isNeglected`, a team-mate who stands still is not counted on: a person may have left his keys. */
export function raceFor(ball: Moving, body: Body, ends: Ends, isNeglected: boolean): Race {
  const { limits } = body;
  const { teammates, opponents } = body.see();
  const path = limits.ballPath(ball);
  const soon = path(LEAD_TICKS);
  // The order is the same from every player's point of view, even at a kick-off, where two are equally near.
  const byNearness = (players: readonly Moving[]): Moving[] =>
    players.toSorted(({ position: a }, { position: b }) => distance(a, soon) - distance(b, soon) || a.y - b.y);
  const timed = (players: Moving[]): { player: Moving; steps: number; point: Vector }[] =>
    players.slice(0, RUNNERS).map((player) => ({ player, ...intercept(limits, player, path, limits.reach) }));

  const team = byNearness([body.senseBody(), ...teammates]);
  const isWilling = (player: Moving): boolean =>
    !isNeglected || player === body.senseBody() || size(player.velocity) > STANDING * runningSpeed(limits);
  const [first] = timed(team.filter(isWilling))
    .map(({ player, steps, point }) => {
      const isPastIt = ends.depthOf(player.position) > ends.depthOf(point);
      return { player, steps: isPastIt ? steps + ROUNDING_TICKS : steps };
    })
    .sort((a, b) => a.steps - b.steps);
  const theirSteps = Math.min(...timed(byNearness(opponents)).map(({ steps }) => steps));
  return {
    chaser: first.player,
    others: team.filter((player) => player !== first.player),
    isOurs: first.steps <= theirSteps + CHALLENGE_TICKS,
    focus: path(Math.min(LEAD_TICKS, first.steps, theirSteps)),
  };
}
