import { opponentOf, RED, type Side, sideName } from "../engine/team.ts";
import { type GameReport, type PlayerTotals, Totals } from "./report.ts";

/** A goalless game that was stopped this soon is a false start. */
const SHORTEST_HALF_SECONDS = 30;

/** Games of the same two line-ups. The home side is the one that was red at first. */
export interface MatchReport<Game extends GameReport = GameReport> {
  halves: { game: Game; homeTeam: Side }[];
  home: MatchSide;
  away: MatchSide;
}

export interface MatchSide {
  score: number;
  /** Seconds. */
  possession: number;
  players: PlayerTotals[];
}

/** Joins games that follow one another on one stadium, whether or not the sides change ends or make a few changes. */
export function joinHalves<Game extends GameReport>(games: readonly Game[]): MatchReport<Game>[] {
  const matches: MatchReport<Game>["halves"][] = [];
  for (const game of games) {
    if (game.seconds < SHORTEST_HALF_SECONDS && game.score.red + game.score.blue === 0) continue;
    const halves = matches.at(-1) ?? [];
    const last = halves.at(-1);
    const homeTeam = last?.game.stadium === game.stadium && sideInNext(last.game, last.homeTeam, game);
    if (homeTeam) halves.push({ game, homeTeam });
    else matches.push([{ game, homeTeam: RED }]);
  }
  return matches.map((halves) => ({ halves, home: sideOf(halves, (team) => team), away: sideOf(halves, opponentOf) }));
}

/** The colour in which a side plays the next game, if that is between the same line-ups. */
function sideInNext(game: GameReport, side: Side, next: GameReport): Side | undefined {
  const staysAs = (was: Side, is: Side): boolean => isSameLineup(namesOf(game, was), namesOf(next, is));
  return [side, opponentOf(side)].find((team) => staysAs(side, team) && staysAs(opponentOf(side), opponentOf(team)));
}

const namesOf = ({ players }: GameReport, side: Side): Set<string> =>
  new Set(players.flatMap(({ name, team }) => (team === side ? name : [])));

/** More than half of the smaller one is in both. */
const isSameLineup = (a: Set<string>, b: Set<string>): boolean =>
  2 * [...a].filter((name) => b.has(name)).length > Math.min(a.size, b.size);

function sideOf(halves: MatchReport["halves"], teamOf: (homeTeam: Side) => Side): MatchSide {
  const totals = new Totals();
  let [score, possession] = [0, 0];
  for (const { game, homeTeam } of halves) {
    const team = teamOf(homeTeam);
    score += game.score[sideName(team)];
    possession += game.possession[sideName(team)];
    totals.addGame({ ...game, players: game.players.filter((player) => player.team === team) });
  }
  return { score, possession, players: totals.players };
}
