import type { Heard } from "../agents/body.ts";
import { DEGREE } from "../engine/vector.ts";
import { type Expression, isNumber, listIn, MalformedError, numberIn, parseList, wordIn } from "./s-expression.ts";

export type PitchSide = "l" | "r";

/** Angles are radians from here on, measured from the head. */
export interface Sighting {
  /** `["f", "p", "l", "c"]`, `["b"]`, `["p", "Red", "2"]`. A capital letter is something felt, but not seen. */
  readonly name: readonly string[];
  readonly distance: number;
  readonly direction: number;
  /** Its motion relative to the player: along his line of sight, and round him. Absent when far away. */
  readonly change?: { readonly distance: number; readonly direction: number };
}

export interface BodySense {
  readonly stamina: number;
  readonly speed: number;
  readonly speedDirection: number;
  /** From the body to the head. */
  readonly neck: number;
  readonly hasHitBall: boolean;
}

export type Parameters = ReadonlyMap<string, number>;

export type Message =
  | { readonly type: "init"; readonly side: PitchSide; readonly number: number; readonly mode: string }
  | { readonly type: "see"; readonly sightings: readonly Sighting[] }
  | ({ readonly type: "sense_body" } & BodySense)
  | ({ readonly type: "hear" } & Heard)
  | { readonly type: "server_param" | "player_type"; readonly parameters: Parameters }
  | { readonly type: "change_player_type"; readonly number: number; readonly playerType: number }
  | { readonly type: "error"; readonly word: string }
  | { readonly type: "think" | "other" }
  | { readonly type: "malformed"; readonly fault: string };

const OTHER: Message = { type: "other" };

export function parseMessage(datagram: string): Message {
  try {
    return messageIn(parseList(datagram));
  } catch (error) {
    if (error instanceof MalformedError) return { type: "malformed", fault: error.message };
    throw error;
  }
}

function messageIn([head, ...rest]: readonly Expression[]): Message {
  const type = wordIn(head, "the kind of message");
  switch (type) {
    case "init":
      return { type, side: sideIn(rest[0]), number: numberIn(rest[1], "the shirt"), mode: wordIn(rest[2], "the mode") };
    case "see":
      return { type, sightings: afterTime(rest).map(sightingIn) };
    case "sense_body":
      return { type, ...bodySenseIn(afterTime(rest)) };
    case "hear":
      return heardIn(afterTime(rest));
    case "server_param":
    case "player_type":
      return { type, parameters: parametersIn(rest) };
    case "change_player_type":
      // The other team's changes come without the type.
      if (rest.length === 1) return OTHER;
      return { type, number: numberIn(rest[0], "the shirt"), playerType: numberIn(rest[1], "the player type") };
    case "error":
      return { type, word: wordIn(rest[0], "the error") };
    case "think":
      return { type };
    default:
      return OTHER;
  }
}

function sideIn(item: Expression | undefined): PitchSide {
  if (item !== "l" && item !== "r") throw new MalformedError("the side is neither l nor r");
  return item;
}

function afterTime([time, ...rest]: readonly Expression[]): readonly Expression[] {
  numberIn(time, "the time");
  return rest;
}

function sightingIn(item: Expression): Sighting {
  const [name, distance, direction, along, round] = listIn(item, "a thing seen");
  return {
    name: listIn(name, "a name").map((word) => wordIn(word, "a name")),
    distance: numberIn(distance, "a distance"),
    direction: numberIn(direction, "a direction") * DEGREE,
    // One number alone is where a far player points, and a letter says that he kicks or tackles.
    change: isNumber(round) ? { distance: numberIn(along, "a change"), direction: Number(round) * DEGREE } : undefined,
  };
}

function bodySenseIn(entries: readonly Expression[]): BodySense {
  const entry = (name: string): readonly Expression[] =>
    entries.filter((list) => typeof list === "object").find((list) => list[0] === name) ?? [];
  const value = (name: string, place = 1): number => numberIn(entry(name)[place], name);
  return {
    stamina: value("stamina"),
    speed: value("speed"),
    speedDirection: value("speed", 2) * DEGREE,
    neck: value("head_angle") * DEGREE,
    hasHitBall: entry("collision").some(([what]) => what === "ball"),
  };
}

function heardIn([speaker, ...rest]: readonly Expression[]): Message {
  if (speaker === "referee") return { type: "hear", from: "referee", text: wordIn(rest[0], "the referee's word") };
  // A player is heard from a direction; the rest are coaches, and the player himself.
  if (!isNumber(speaker)) return OTHER;
  const [team, ...speech] = rest;
  const text = speech[team === "our" ? 1 : 0];
  return typeof text === "string" ? { type: "hear", from: team === "our" ? "teammate" : "opponent", text } : OTHER;
}

/** Those that are text, such as the names of log files, are of no use to a player. */
function parametersIn(entries: readonly Expression[]): Parameters {
  const pairs = entries.map((entry) => listIn(entry, "a parameter"));
  return new Map(
    pairs.filter(([, value]) => isNumber(value)).map(([name, value]) => [wordIn(name, "a name"), Number(value)]),
  );
}
