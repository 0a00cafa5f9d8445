export { analyseReplay } from "./analyse.ts";
export { ReplayError } from "./bytes.ts";
export { joinHalves, type MatchReport, type MatchSide } from "./halves.ts";
export { type GoalMarker, type Replay, readReplay, stadiumOfRecording } from "./recording.ts";
export { redactReplay } from "./redact.ts";
export { type ChatLine, type ReplayMember, ReplayPlayer } from "./replay-player.ts";
export {
  type GameReport,
  type GoalReport,
  type PlayerName,
  type PlayerReport,
  type PlayerTotals,
  type ReplayReport,
  totalsOf,
} from "./report.ts";
