import type { Side } from "../team.ts";
import { distance, type Vector } from "../vector.ts";
import { depthAtHome, FIELD, jailOf, startsOf } from "./field.ts";
import { distanceToBox, nearestIn, ROUNDING } from "./geometry.ts";

/** The rule that a flag's place breaks. */
export type PlacementFault = "edge" | "centreLine" | "enemySide" | "jail" | "start";

const LINE_CLEARANCE = 1;
const START_CLEARANCE = 25;

const isWithin = (limit: number, gap: number): boolean => gap < limit - ROUNDING;

/** Null if this side may place its flag there. A place exactly on a limit is allowed. */
export function placementFault(side: Side, flag: Vector): PlacementFault | null {
  // Written so that a coordinate that is no number is off the field too.
  if (!(distance(flag, nearestIn(FIELD, flag, LINE_CLEARANCE)) <= ROUNDING)) return "edge";
  if (isWithin(LINE_CLEARANCE, Math.abs(depthAtHome(side, flag)))) return "centreLine";
  if (depthAtHome(side, flag) < 0) return "enemySide";
  if (isWithin(LINE_CLEARANCE, distanceToBox(jailOf(side), flag))) return "jail";
  if (startsOf(side).some((start) => isWithin(START_CLEARANCE, distance(start, flag)))) return "start";
  return null;
}
