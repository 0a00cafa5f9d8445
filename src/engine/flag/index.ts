export { FIELD, TREES, TUNING } from "./field.ts";
export { FlagGame, type FlagRules, type Order } from "./flag-game.ts";
export type { Obstacle, Place as FieldPoint } from "./geometry.ts";
export { Model, type ModelProfile } from "./model.ts";
export { type PlacementFault, placementFault } from "./placement.ts";
export type { FaultReason, LastWord, Reply, Request } from "./protocol.ts";
export { Referee, type Ruling, type Runner } from "./referee.ts";
export type { Surroundings } from "./running.ts";
export { type Connections, FlagSession } from "./session.ts";
