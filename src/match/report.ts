import type { Messages } from "../chat/language.ts";
import { type BySide, SIDES, sideName } from "../engine/team.ts";
import { visibleName } from "../room/names.ts";
import type { Earned } from "../stats/counters.ts";
import type { MatchLine, MatchRecord } from "../stats/match-record.ts";

const SIDE_TOTALS = ["shots", "saves", "passes", "interceptions"] as const;
const CREDITS = ["goals", "assists", "ownGoals", "captures", "tags", "releases", "cleanSheets", "mvps"] as const;

const NO_KEEPERS: BySide<string | null> = { red: null, blue: null };

/** The result on the first line, then the line-ups and whatever there is to tell. */
export function matchReport(m: Messages, match: MatchRecord, keepers = NO_KEEPERS): string[] {
  const winner = match.winner && m.sides[sideName(match.winner)];
  return [
    m.report.result({ winner, forfeit: match.forfeit, time: match.seconds, ...match.score }),
    ...SIDES.map((side) => lineUp(m, match.lines, side, keepers[sideName(side)])),
    [possession(m, match), ...SIDE_TOTALS.map((counter) => sideTotals(m, match, counter))].filter(Boolean).join(" · "),
    CREDITS.map((counter) => credits(m, match, counter))
      .filter(Boolean)
      .join(" · "),
  ].filter(Boolean);
}

function lineUp(m: Messages, lines: readonly MatchLine[], side: MatchLine["side"], keeper: string | null): string {
  const names = lines.filter((line) => line.side === side).map(({ name }) => visibleName(name));
  return `${m.sides[sideName(side)]}: ${names.join(", ")}${keeper ? ` · ${m.report.keeper}: ${keeper}` : ""}`;
}

function possession(m: Messages, { redPossession }: MatchRecord): string {
  if (redPossession === null) return "";
  const red = Math.round(redPossession * 100);
  return `${m.report.possession} ${red}%–${100 - red}%`;
}

function sideTotals(m: Messages, { lines }: MatchRecord, counter: Earned): string {
  const [red, blue] = SIDES.map((side) =>
    lines.reduce((sum, line) => sum + (line.side === side ? (line.earned[counter] ?? 0) : 0), 0),
  );
  return red + blue > 0 ? `${m.categories[counter]} ${red}–${blue}` : "";
}

function credits(m: Messages, { lines }: MatchRecord, counter: Earned): string {
  const earners = lines.flatMap(({ name, earned: { [counter]: count = 0 } }) =>
    count > 0 ? `${visibleName(name)}${count > 1 ? ` ×${count}` : ""}` : [],
  );
  return earners.length > 0 ? `${m.categories[counter]}: ${earners.join(", ")}` : "";
}
