import type { Vector } from "../engine/vector.ts";
import { type Action, aborted, done, type Live, type Outcome, refused } from "./actions/action.ts";
import { chaseBall, faceBall } from "./actions/chasing.ts";
import { dribble, evade, type Flank, keepDribbling } from "./actions/dribbling.ts";
import { kick } from "./actions/kicking.ts";
import { pass } from "./actions/passing.ts";
import { dash, run, runTo, trackingRun, turn } from "./actions/running.ts";
import { shoot } from "./actions/shooting.ts";
import type { Body } from "./body.ts";

const ACTIONS = { kick, dash, turn, run, trackingRun, runTo, faceBall, chaseBall, pass, shoot, dribble };

type Startable = keyof typeof ACTIONS;
type ArgumentsOf = {
  [Name in Startable]: Parameters<(typeof ACTIONS)[Name]> extends [Body, ...infer Rest] ? Rest : never;
};
export type ActionName = Startable | "evade";

const STARTERS: { [Name in Startable]: (body: Body, ...rest: ArgumentsOf[Name]) => Action } = ACTIONS;

/** These have no end of their own: they last while their key is held. */
const HELD: readonly ActionName[] = ["run", "trackingRun", "dribble"];

export interface Ending extends Outcome {
  readonly action: ActionName;
}

/** Drives one body with one action at a time, for a bot or for a person's keys. */
export class Agent {
  readonly body: Body;
  readonly #onEnd: (ending: Ending) => void;
  #current: { name: ActionName; steps: Action } | undefined;
  /** Set for as long as a dribble is held, through any evasion. */
  #dribbling: ArgumentsOf["dribble"] | undefined;

  constructor(body: Body, onEnd: (ending: Ending) => void = () => {}) {
    this.body = body;
    this.#onEnd = onEnd;
  }

  get action(): ActionName | undefined {
    return this.#current?.name;
  }

  /** Calls off whatever he was doing. The new action checks its entry conditions at the next `act`. */
  start<Name extends Startable>(name: Name, ...rest: ArgumentsOf[Name]): void {
    this.abort();
    this.#current = { name, steps: STARTERS[name](this.body, ...rest) };
    if (name === "dribble") this.#dribbling = rest as ArgumentsOf["dribble"];
  }

  /** Only in a dribble, which goes on afterwards unless it has been released. */
  evade(flank: Flank): void {
    const aim: Live<Vector> | undefined = this.#dribbling?.[0];
    if (aim && this.action === "dribble") this.#current = { name: "evade", steps: evade(this.body, flank, aim) };
    else this.#onEnd({ action: "evade", ...refused("not dribbling") });
  }

  /** The key of this action has come up. It ends only an action that is held. */
  release(name: ActionName): void {
    if (name === "dribble") this.#dribbling = undefined;
    if (name === this.action && HELD.includes(name)) this.#end(done("released"));
  }

  abort(): void {
    this.#end(aborted("called off"));
  }

  /** Once a cycle, after the senses. Returns false if he had nothing to do, and the cycle is still free. */
  act(): boolean {
    while (this.#current) {
      const step = this.#current.steps.next();
      if (!step.done) return true;
      this.#end(step.value);
    }
    return false;
  }

  #end(outcome: Outcome): void {
    const action = this.action;
    if (outcome.reason !== "evaded") this.#dribbling = undefined;
    this.#current = this.#dribbling && { name: "dribble", steps: keepDribbling(this.body, ...this.#dribbling) };
    if (action) this.#onEnd({ action, ...outcome });
  }
}
