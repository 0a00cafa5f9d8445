export { Key, type Steering } from "../../engine/football/controls.ts";
export type { TeamColors } from "../../replay/snapshot.ts";
export type * from "../../room/host-api.ts";
export { type HeardLine, type Line, Refusal } from "./connections.ts";
export { TICK_MS } from "./frames.ts";
export type { Guest } from "./guest.ts";
export { authOf } from "./identity.ts";
export { seatBot } from "./seated-bots.ts";
export {
  createSimulatedHost,
  type JoinOptions,
  type RoomMember,
  type ScriptGlobals,
  type SimulatedHost,
  type SimulatedHostOptions,
} from "./simulated-host.ts";
export { createVirtualClock, type VirtualClock } from "./virtual-clock.ts";
