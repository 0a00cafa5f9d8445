import {
  BACKSTAGE,
  FLAG_HEIGHT,
  FlagDisc,
  goalLineFor,
  type PlayerDisc,
  restingAt,
} from "../../engine/flag/stadium.ts";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import type { Side } from "../../engine/team.ts";
import type { Vector } from "../../engine/vector.ts";
import type { HostRoom } from "../../room/plugin.ts";

/** The stadium's own discs, which show a round and make the host obey it. Each kick-off puts them all back. */
export class Scenery {
  readonly #host: HostRoom;
  #brakesInUse = 0;

  constructor(host: HostRoom) {
    this.#host = host;
  }

  startClock(): void {
    this.#host.setDiscProperties(FlagDisc.ball, { yspeed: 0.01 });
  }

  plantFlag(side: Side, place: Vector): void {
    for (const disc of [FlagDisc.flagOf(side), FlagDisc.guardOf(side)])
      this.#host.setDiscProperties(disc, restingAt(place));
  }

  liftGuard(side: Side): void {
    this.#host.setDiscProperties(FlagDisc.guardOf(side), BACKSTAGE);
  }

  /** It takes the carrier's speed too, so that it keeps up with him between two calls. */
  holdFlagOver(side: Side, { x, y, xspeed, yspeed }: PlayerDisc["disc"]): void {
    this.#host.setDiscProperties(FlagDisc.flagOf(side), { x, y: y - FLAG_HEIGHT, xspeed, yspeed });
  }

  /** While a brake lies beside a player, his kick key kicks it and gives no speed. */
  brake(walkers: readonly Vector[]): void {
    for (const [place, brake] of FlagDisc.brakes.slice(0, Math.max(walkers.length, this.#brakesInUse)).entries()) {
      const { x, y } = walkers[place] ?? BACKSTAGE;
      // Beside him, since a kick at his very centre has no direction.
      this.#host.setDiscProperties(brake, { x: x + 1, y });
    }
    this.#brakesInUse = walkers.length;
  }

  /** Sends the spectators' camera most of the way there in a second. */
  panTo({ x, y }: Vector): void {
    const camera = this.#host.getBallPosition();
    if (!camera) return;
    const speed = { xspeed: (x - camera.x) / TICKS_PER_SECOND, yspeed: (y - camera.y) / TICKS_PER_SECOND };
    this.#host.setDiscProperties(FlagDisc.ball, speed);
  }

  score(side: Side): void {
    const line = goalLineFor(side);
    this.#host.setDiscProperties(FlagDisc.scorer, { x: line - 1, y: BACKSTAGE.y, xspeed: 2, yspeed: 0 });
  }
}
