import { toUnits } from "../../engine/flag/stadium.ts";
import type { Steering } from "../../engine/football/controls.ts";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import type { Random } from "../../engine/random.ts";
import type { Stadium } from "../../engine/stadium/stadium.ts";
import type { Side } from "../../engine/team.ts";
import { Agent } from "../agent.ts";
import { DiscBody } from "../disc-body.ts";
import { type FlagSnapshot, sceneOf } from "./flag-scene.ts";
import { FlagTactics } from "./flag-tactics.ts";
import { type Level, requireLevel } from "./levels.ts";

/** How long he keeps to a plan, on average, before he looks again. */
const REACTION_SECONDS: Record<Level, number> = { easy: 0.8, normal: 0.3, hard: 0.15 };
/** The metres that he keeps from defenders. Always careful, he would never get through; always bold, never out of jail. */
const BERTH = { least: 10, most: 30 };
const MOOD_SECONDS = 8;
/** There is no ball: holding the kick key is running. */
const HOLD_KICK = { x: 1, y: 0, power: 0 };

/** Plays capture the flag for one disc. */
export class FlagBot {
  readonly #id: number;
  readonly #level: Level;
  readonly #random: Random;
  readonly #body: DiscBody;
  readonly #agent: Agent;
  #isRunning = false;
  #berth = BERTH.most;
  #secondsToLook = 0;

  constructor(stadium: Stadium, { id, side }: { id: number; side: Side }, level: Level, random: Random) {
    requireLevel(level);
    this.#id = id;
    this.#level = level;
    this.#random = random;
    this.#body = new DiscBody(stadium, side);
    this.#agent = new Agent(this.#body);
  }

  /** One cycle, `ticks` after the last. A `kick` in the steering means that he runs. */
  play(snapshot: FlagSnapshot, ticks: number): Steering {
    const self = snapshot.players.find(({ id }) => id === this.#id);
    if (!self) return { x: 0, y: 0 };
    this.#body.sense({ self: self.disc, players: [] }, ticks);
    this.#secondsToLook -= ticks / TICKS_PER_SECOND;
    if (this.#secondsToLook <= 0) this.#look(snapshot);
    const isMoving = this.#agent.act();
    return { ...this.#body.steering, kick: isMoving && this.#isRunning ? HOLD_KICK : null };
  }

  #look(snapshot: FlagSnapshot): void {
    const random = this.#random;
    this.#secondsToLook = REACTION_SECONDS[this.#level] * (0.5 + random());
    if (random() < this.#secondsToLook / MOOD_SECONDS)
      this.#berth = BERTH.least + random() * (BERTH.most - BERTH.least);
    const scene = sceneOf(snapshot);
    const self = scene?.players.find(({ id }) => id === this.#id);
    if (!scene || !self) {
      this.#agent.abort();
      return;
    }
    const { goal, run } = new FlagTactics(self, scene).intent(this.#berth, random);
    this.#isRunning = run;
    this.#agent.start("trackingRun", toUnits(goal), 1);
  }
}
