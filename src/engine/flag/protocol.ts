import * as v from "valibot";
import type { BySide } from "../team.ts";
import type { Vector } from "../vector.ts";
import type { PlacementFault } from "./placement.ts";

/** Why a session was broken off. The last three are noticed by whatever carries the messages. */
export type FaultReason =
  | PlacementFault
  | "junk"
  | "unknownMessage"
  | "badField"
  | "wrongState"
  | "secondPlacement"
  | "tooLarge"
  | "unread"
  | "left";

export interface Fault {
  reason: FaultReason;
  /** Ends a sentence that starts with the side at fault. */
  deed: string;
}

export type SessionPhase = "placing" | "playing" | "ended";

export interface PlayerState extends Vector {
  vx: number;
  vy: number;
  running: boolean;
  mustWalk: boolean;
  jailed: boolean;
  hasFlag: boolean;
}

export type Reply =
  | { type: "ok" }
  | {
      type: "state";
      phase: SessionPhase;
      /** Milliseconds since both flags were down. */
      time: number;
      score: BySide<number>;
      /** Where each was placed; the enemy's is null until both are down. */
      flags: BySide<Vector | null>;
      players: BySide<PlayerState[]>;
    };

/** Sent to both teams, whose connections are then closed. */
export type LastWord =
  | { type: "end"; time: number; score: BySide<number>; winner: keyof BySide<unknown> | null }
  | { type: "error"; reason: FaultReason; message: string };

const finite = v.pipe(v.number(), v.finite());

const REQUESTS = [
  v.object({ type: v.literal("placeFlag"), x: finite, y: finite }),
  v.object({ type: v.literal("getState") }),
  v.object({
    type: v.literal("steer"),
    player: v.pipe(v.number(), v.integer(), v.minValue(0)),
    dx: finite,
    dy: finite,
    run: v.optional(v.boolean(), false),
  }),
] as const;

// To valibot a list is an object too.
const notList = v.check((message: unknown) => !Array.isArray(message));
const REQUEST = v.pipe(v.string(), v.parseJson(), notList, v.variant("type", REQUESTS));

export type Request = v.InferOutput<typeof REQUEST>;

export function parseRequest(text: string): Request | Fault {
  const parsed = v.safeParse(REQUEST, text);
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]);
  if (field === null) return { reason: "junk", deed: "sent something that is not a JSON object" };
  if (field !== "type") return { reason: "badField", deed: `sent a message whose "${field}" is missing or not valid` };
  const types = REQUESTS.map(({ entries }) => entries.type.literal).join(", ");
  return { reason: "unknownMessage", deed: `sent an unknown message: "type" must be one of ${types}` };
}

export const BAD_PLACEMENTS: Record<PlacementFault, string> = {
  edge: "placed its flag within 1 m of the edge of the field, or beyond it",
  centreLine: "placed its flag within 1 m of the centre line",
  enemySide: "placed its flag on the enemy side of the field",
  jail: "placed its flag within 1 m of a jail",
  start: "placed its flag within 25 m of a player's starting position",
};
