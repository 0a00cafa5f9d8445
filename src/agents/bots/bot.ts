import type { Steering } from "../../engine/football/controls.ts";
import type { Random } from "../../engine/random.ts";
import type { Stadium } from "../../engine/stadium/stadium.ts";
import type { Side } from "../../engine/team.ts";
import { chaseBall, kickableBall } from "../actions/chasing.ts";
import { kick } from "../actions/kicking.ts";
import { DiscBody, type PitchSnapshot } from "../disc-body.ts";
import { between } from "../vector.ts";
import type { Level } from "./levels.ts";

export class Bot {
  readonly #body: DiscBody;

  constructor(stadium: Stadium, side: Side, _level: Level, _random: Random) {
    this.#body = new DiscBody(stadium, side, 2 * Math.PI);
  }

  play(pitch: PitchSnapshot, ticks: number, _kickOff: Side | null): Steering {
    const body = this.#body;
    body.sense(pitch, ticks);
    const { goal } = body.see();
    if (goal && chaseBall(body, between(...goal)).next().done && kickableBall(body)) {
      kick(body, between(...goal), 1).next();
    }
    return body.steering;
  }
}
