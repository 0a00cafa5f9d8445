import { between, type Vector, ZERO } from "../engine/vector.ts";
import { kickableBall } from "./actions/chasing.ts";
import { type ActionName, Agent, type Ending } from "./agent.ts";
import type { Body } from "./body.ts";

/** The actions that have a key. A dash has none: it is only ever a part of another action. */
export const ACTION_KEYS = [
  "trackingRun",
  "run",
  "turn",
  "kick",
  "faceBall",
  "chaseBall",
  "pass",
  "shoot",
  "dribble",
  "evadeLeft",
  "evadeRight",
] as const;

export type ActionKey = (typeof ACTION_KEYS)[number];

/** What a person does with the keys and the mouse. The aim is in the pitch's own units. */
export type Order = { press: ActionKey } | { release: ActionKey } | { aim: Vector };

/** What he is doing, or else how the last action ended. */
export type Doing = { action: ActionName } | Ending | null;

/** Turns a person's keys and mouse into actions, on whichever body he has. */
export class Human {
  #agent: Agent | undefined;
  #ending: Ending | null = null;
  #mouse: Vector | undefined;
  /** The runs whose keys are still down. The latest goes on after whatever interrupts it. */
  #heldRuns: ("run" | "trackingRun")[] = [];
  /** The dribble's key went down during a chase, and is waiting for the ball. */
  #meansToDribble = false;

  get doing(): Doing {
    const action = this.#agent?.action;
    return action ? { action } : this.#ending;
  }

  obey(order: Order): void {
    if ("aim" in order) this.#mouse = order.aim;
    else if ("press" in order) this.#press(order.press);
    else this.#release(order.release);
  }

  /** Calls off whatever he was doing. */
  takeOver(body: Body): void {
    this.#ending = null;
    this.#agent = new Agent(body, (ending) => {
      this.#ending = ending;
    });
  }

  letGo(): void {
    this.#heldRuns = [];
    this.#meansToDribble = false;
    this.#agent?.abort();
  }

  /** Once a cycle, after the senses. */
  act(): void {
    const agent = this.#agent;
    if (!agent) return;
    if (this.#meansToDribble && kickableBall(agent.body)) this.#press("dribble");
    const run = this.#heldRuns.at(-1);
    if (agent.act() || !run) return;
    agent.start(run, this.#aim);
    agent.act();
  }

  /** Until the mouse has been over the pitch, he aims at the goal. */
  readonly #aim = (): Vector => {
    if (this.#mouse) return this.#mouse;
    const goal = this.#agent?.body.see().goal;
    return goal ? between(...goal) : ZERO;
  };

  #press(key: ActionKey): void {
    const agent = this.#agent;
    if (key === "run" || key === "trackingRun") this.#heldRuns = [...this.#heldRuns.filter((run) => run !== key), key];
    if (!agent) return;
    this.#meansToDribble = key === "dribble" && agent.action === "chaseBall" && !kickableBall(agent.body);
    if (this.#meansToDribble) return;
    if (key === "evadeLeft" || key === "evadeRight") agent.evade(key === "evadeLeft" ? "left" : "right");
    else if (key === "chaseBall" && agent.action === key) agent.abort();
    else if (key === "chaseBall") agent.start(key, this.#aim, true);
    else if (key === "faceBall" || key === "shoot") agent.start(key);
    else agent.start(key, this.#aim);
  }

  #release(key: ActionKey): void {
    this.#heldRuns = this.#heldRuns.filter((run) => run !== key);
    if (key === "dribble") this.#meansToDribble = false;
    if (key !== "evadeLeft" && key !== "evadeRight") this.#agent?.release(key);
  }
}
