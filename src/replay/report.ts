// What the analysis of a replay gives, as plain JSON, and how several games are added up.
import { SIDES, type Side } from "../engine/team.ts";

export interface ReplayReport {
  /** Its length, at 60 a second. */
  frames: number;
  isCutOff: boolean;
  /** Sentences about the file that its user should see. Usually none. */
  warnings: string[];
  games: GameReport[];
}

export interface GameReport {
  /** 0 if it was already running. */
  startFrame: number;
  endFrame: number;
  stadium: string;
  /** The last that the replay shows, with any goals from before it began. */
  score: { red: number; blue: number };
  /** How long the clock ran in the replay. */
  seconds: number;
  goals: GoalReport[];
  players: PlayerReport[];
  /** On target. */
  shots: { by: PlayerName; team: Side; x: number; y: number; scored: boolean }[];
  /** Who passed to whom, most often first. */
  passes: { from: PlayerName; to: PlayerName; count: number }[];
  /** Seconds. */
  possession: { red: number; blue: number };
  /** The ball's seconds in each third of the pitch. */
  thirds: { red: number; middle: number; blue: number };
  /** The ball's seconds in each cell of a grid, row by row from the top left. */
  heatMap: number[][];
  /** Half the width and height that the heat maps cover. */
  extent: [number, number];
}

export interface PlayerName {
  /** Negative for a bot on a disc of the stadium. */
  id: number;
  name: string;
}

export interface GoalReport {
  frame: number;
  /** On the game's clock, in seconds. */
  time: number;
  team: Side;
  /** Where disc 0 was after that frame's tick. */
  ball: [number, number];
  /** For an own goal, the defender. */
  scorer: PlayerName | null;
  assist: PlayerName | null;
  isOwnGoal: boolean;
  /** The ball's as it crossed the line, in units a tick. */
  speed: number;
}

/** The figures that add up over games. */
export const COUNTS = [
  "seconds",
  "goals",
  "assists",
  "ownGoals",
  "shots",
  "saves",
  "passes",
  "failedPasses",
  "interceptions",
  "kicks",
  "distance",
] as const;

export type Counts = Record<(typeof COUNTS)[number], number> & {
  /** The share of his passes that arrived, from 0 to 1; null if he tried none. */
  passSuccess: number | null;
};

export interface PlayerReport extends PlayerName, Counts {
  /** The side that he played longest for. */
  team: Side;
  /** His seconds in each third, as his side sees them. */
  thirds: { defence: number; middle: number; attack: number };
  heatMap: number[][];
}

export interface PlayerTotals extends Counts {
  name: string;
  games: number;
}

export const successOf = (passes: number, failed: number): number | null =>
  passes + failed === 0 ? null : passes / (passes + failed);

/** Adds up players by name, which is all that a replay knows them by. It keeps nothing of the games themselves. */
export class Totals {
  games = 0;
  readonly #players = new Map<string, PlayerTotals>();

  /** Someone who left and came back has played once. Nobody has played if the clock never ran for him. */
  addGame({ seconds, players }: Pick<GameReport, "seconds" | "players">): this {
    if (seconds === 0) return this;
    const counted = new Set<string>();
    this.games++;
    for (const player of players) {
      const { name } = player;
      if (player.seconds === 0 && player.kicks === 0 && player.goals + player.ownGoals === 0) continue;
      const totals = this.#players.get(name) ?? noTotals(name);
      for (const count of COUNTS) totals[count] = Math.round(100 * (totals[count] + player[count])) / 100;
      totals.passSuccess = successOf(totals.passes, totals.failedPasses);
      if (!counted.has(name)) totals.games++;
      counted.add(name);
      this.#players.set(name, totals);
    }
    return this;
  }

  /** Best first. */
  get players(): PlayerTotals[] {
    return [...this.#players.values()].sort((a, b) => b.goals - a.goals || b.assists - a.assists || b.saves - a.saves);
  }
}

const noTotals = (name: string): PlayerTotals =>
  ({ name, games: 0, ...Object.fromEntries(COUNTS.map((count) => [count, 0])), passSuccess: null }) as PlayerTotals;

export const totalsOf = (games: readonly GameReport[]): PlayerTotals[] =>
  games.reduce((totals, game) => totals.addGame(game), new Totals()).players;

/** A game's players, side by side, with one line for someone who left and came back under a new id. */
export const playerLinesOf = ({ seconds, players }: GameReport): (PlayerTotals & { team: Side })[] =>
  SIDES.flatMap((team) => {
    const side = new Totals().addGame({ seconds, players: players.filter((player) => player.team === team) });
    return side.players.map((line) => ({ ...line, team }));
  });
