import { TICKS_PER_SECOND } from "../engine/football/scoreboard.ts";
import { ReplayError } from "./bytes.ts";
import { GameAnalysis } from "./game-analysis.ts";
import { Playback } from "./playback.ts";
import { type Replay, readReplay } from "./recording.ts";
import type { GameReport, ReplayReport } from "./report.ts";
import { clockOf } from "./wording.ts";

/** Each takes a heat map, which a made-up file could ask for by the million. */
const MAX_PLAYER_LINES = 20_000;

/** Plays a replay through and reports each game. Throws a `ReplayError` for a file that cannot be read. */
export function analyseReplay(source: Uint8Array | ArrayBuffer | Replay): ReplayReport {
  const replay = isRead(source) ? source : readReplay(source);
  const playback = new Playback(replay);
  const { room } = playback;
  const games: GameReport[] = [];
  let analysis = room.game && new GameAnalysis(room, room.game, 0);
  let playerLines = 0;

  function endGame(): void {
    if (analysis) games.push(analysis.report(playback.frame));
    analysis = null;
  }

  playback.listener = {
    beforeEvent: (event) => analysis?.beforeEvent(event),
    beforeTick: () => analysis?.tick(),
  };
  room.listener = {
    onGameStart(game) {
      countLines(game.players.length);
      analysis = new GameAnalysis(room, game, playback.frame);
    },
    onGameStop: endGame,
    onTeamChange() {
      if (room.game) countLines(1);
      analysis?.seatsChanged();
    },
    onLeave: () => analysis?.seatsChanged(),
    onKick: (member) => analysis?.kick(member),
    onGoal: (side) => analysis?.goal(side, playback.frame),
    onPositionsReset: () => analysis?.positionsReset(),
  };

  function countLines(count: number): void {
    playerLines += count;
    if (playerLines <= MAX_PLAYER_LINES) return;
    throw new ReplayError(`The replay is too large: players come on more than ${MAX_PLAYER_LINES} times.`);
  }

  playback.playTo(replay.frames);
  endGame();
  return { frames: replay.frames, isCutOff: replay.isCutOff, warnings: warningsOf(replay, games), games };
}

const isRead = (source: unknown): source is Replay => Object.hasOwn(Object(source), "markers");

function warningsOf({ isCutOff, frames, markers }: Replay, games: readonly GameReport[]): string[] {
  const warnings = isCutOff
    ? [`The file is cut off. Only its first ${clockOf(frames / TICKS_PER_SECOND)} is here.`]
    : [];
  const goals = games.flatMap((game) => game.goals);
  const wrong = markers.find(({ frame, team }, place) => goals[place]?.frame !== frame || goals[place].team !== team);
  const stray = wrong ?? goals.at(markers.length);
  if (!stray) return warnings;
  const time = clockOf(stray.frame / TICKS_PER_SECOND);
  return [...warnings, `The play differs from the file's own list of goals at ${time}. Do not trust it from there on.`];
}
