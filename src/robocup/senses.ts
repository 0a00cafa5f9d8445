import type { Heard, Posture, Sight } from "../agents/body.ts";
import type { Doing } from "../agents/human.ts";
import type { Referee } from "./referee.ts";
import type { Shirt } from "./robocup-body.ts";

/** What the playground's page is sent each cycle: all that the player knows, and no more. */
export interface Senses extends Pick<Referee, "phase" | "score"> {
  shirt: Shirt;
  posture: Posture;
  viewAngle: number;
  sight: Sight;
  heard: readonly Heard[];
  doing: Doing;
}
