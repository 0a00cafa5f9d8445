import type { PitchSide } from "./message.ts";

export type Phase = "lining up" | "play" | "our restart" | "their restart" | "stopped" | "over";

const GOAL = /^goal_([lr])_(\d+)$/;
const RESTART = /^(?:kick_off|kick_in|free_kick|corner_kick|goal_kick|indirect_free_kick)_([lr])$/;
const OFFENCE = /^(?:offside|free_kick_fault|foul_charge|back_pass|catch_fault|illegal_defense)_[lr]$/;

const PHASES: ReadonlyMap<string, Phase> = new Map([
  ["before_kick_off", "lining up"],
  ["play_on", "play"],
  ["drop_ball", "play"],
  ["time_over", "over"],
]);

/** What the referee's calls mean for one side. Mere notices, such as a yellow card, change nothing. */
export class Referee {
  readonly score = { ours: 0, theirs: 0 };
  phase: Phase = "stopped";
  readonly #side: PitchSide;

  constructor(side: PitchSide, mode: string) {
    this.#side = side;
    this.call(mode);
  }

  call(word: string): void {
    const goal = GOAL.exec(word);
    const restart = RESTART.exec(word);
    if (goal) {
      this.score[goal[1] === this.#side ? "ours" : "theirs"] = Number(goal[2]);
      this.phase = "lining up";
    } else if (restart) this.phase = restart[1] === this.#side ? "our restart" : "their restart";
    else this.phase = OFFENCE.test(word) ? "stopped" : (PHASES.get(word) ?? this.phase);
  }
}
