// The public plugin interface: all that a feature may import from the core, and all that the package offers to others.
export { atTheButtons, logLine, outranked, playerBehind, type Refusal } from "./actions.ts";
export {
  type Argument,
  choice,
  decimal,
  duration,
  optional,
  playersCalled,
  presentPlayer,
  type Reading,
  remainder,
  whichOf,
  wholeNumber,
} from "./chat/arguments.ts";
export { type Call, type Command, needsRole, roleText } from "./chat/commands.ts";
export { fileStamp, minutesAndSeconds, type Score, scoreAt, signed, timeSpan } from "./chat/figures.ts";
export { splitText } from "./chat/split-text.ts";
export {
  defineMessages,
  filledIn,
  inEnglish,
  joined,
  LANGUAGES,
  type Language,
  type Reader,
  type Text,
  type Translations,
} from "./chat/texts.ts";
export { Countdown } from "./countdown.ts";
export type { Departure, Goal, RoomEvents, Touch } from "./events.ts";
export { customField, type Field, type FieldBySize } from "./field.ts";
export type { HostDisc, HostPlayer, HostRoom, HostScores } from "./host-api.ts";
export type {
  Analysis,
  DiscPlayer,
  Game,
  GamePlan,
  Limits,
  Match,
  Mode,
  Outcome,
  Phase,
  Play,
  SavedMatch,
  TeamMode,
} from "./match/game.ts";
export { messages as roomMessages, sideText } from "./messages.ts";
export {
  folded,
  isMarked,
  labelFor,
  labelsOf,
  latinised,
  looksLike,
  plainText,
  savedName,
  visibleName,
  withoutInvisibles,
} from "./names.ts";
export { type Actor, HOST, type Player } from "./player.ts";
export { refuse } from "./plugins/remote.ts";
export type { TabSection } from "./plugins/tabs.ts";
export { definePlugin, type Plugin, type PluginRoom, type Stat } from "./plugins/types.ts";
export { RateLimiter } from "./rate-limiter.ts";
export {
  choiceSetting,
  notList,
  optionalTextSetting,
  parsedBy,
  playerText,
  type Setting,
  squeezed,
  textSetting,
  typedNumber,
  wholeBetween,
  wholeSetting,
  yesOrNoSetting,
} from "./setting.ts";
export { commandName, MAX_PASSWORD_LENGTH, MAX_TEAM_SIZE } from "./settings.ts";
export { type StatInfo, statFigure } from "./stats.ts";
