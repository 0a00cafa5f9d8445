import { kmAnHourOf } from "../analysis/movement.ts";
import { sideName } from "../engine/team.ts";
import type { MatchReport } from "../replay/halves.ts";
import { type Counts, type GameReport, type PlayerTotals, playerLinesOf } from "../replay/report.ts";
import { COLUMNS, clockOf, creditOf, percentOf } from "../replay/wording.ts";
import { plainText, visibleName } from "../room/names.ts";
import { aligned } from "./columns.ts";

const PAIRS_SHOWN = 5;

export type GameInFile = GameReport & { file: string; number: number };

const figuresOf = (player: Counts): (string | number)[] => Object.values(COLUMNS).map((figure) => figure(player));

export function headlineOf({ file, number, score, stadium, seconds }: GameInFile): string {
  return `${plainText(file)}, game ${number}: red ${score.red}-${score.blue} blue, ${clockOf(seconds)} on ${plainText(stadium)}\n`;
}

export function gameText(game: GameInFile): string {
  const { goals, passes, possession, thirds, seconds } = game;
  if (seconds === 0) return headlineOf(game);
  const shares = (parts: Record<string, number>): string => {
    const whole = Object.values(parts).reduce((sum, part) => sum + part);
    return Object.entries(parts)
      .map(([name, part]) => `${name} ${percentOf(part, whole)}`)
      .join(", ");
  };
  const goalRows = goals.map((goal) => [
    clockOf(goal.time),
    sideName(goal.team),
    creditOf(goal, visibleName),
    kmAnHourOf(goal.speed),
  ]);
  const playerRows = playerLinesOf(game).map((player) => [
    visibleName(player.name),
    sideName(player.team),
    ...figuresOf(player),
  ]);
  const pairs = passes
    .slice(0, PAIRS_SHOWN)
    .map(({ from, to, count }) => `${visibleName(from.name)} to ${visibleName(to.name)}: ${count}`);
  const facts = [
    ["Possession", shares(possession)],
    ["Ball in each third", shares(thirds)],
    ...pairs.map((pair, place) => [place === 0 ? "Most passes" : "", pair]),
  ];
  return [
    headlineOf(game),
    ...(goals.length > 0 ? [aligned([["Time", "For", "Goal", "km/h"], ...goalRows], 3)] : []),
    aligned([["Player", "Team", ...Object.keys(COLUMNS)], ...playerRows], 2),
    aligned(facts, 2),
  ].join("\n");
}

export const totalsText = (players: readonly PlayerTotals[]): string =>
  aligned(
    [
      ["Player", "Games", ...Object.keys(COLUMNS)],
      ...players.map((player) => [visibleName(player.name), player.games, ...figuresOf(player)]),
    ],
    1,
  );

export function matchText({ halves, home, away }: MatchReport<GameInFile>): string {
  const possession = (side: typeof home): string => percentOf(side.possession, home.possession + away.possession);
  const parts = halves.map(({ game, homeTeam }) => `  home is ${sideName(homeTeam)} in ${headlineOf(game)}`);
  return [
    `Home ${home.score}-${away.score} away\n${parts.join("")}`,
    `Home, with ${possession(home)} of possession\n${totalsText(home.players)}`,
    `Away, with ${possession(away)} of possession\n${totalsText(away.players)}`,
  ].join("\n");
}
