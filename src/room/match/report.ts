import { type BySide, SIDES, type Side, sideName } from "../../engine/team.ts";
import type { MatchLine, MatchRecord } from "../../stats/match-record.ts";
import { scoreAt } from "../chat/figures.ts";
import { joined, type Text } from "../chat/texts.ts";
import { messages, sideText } from "../messages.ts";
import { visibleName } from "../names.ts";
import type { StatInfo } from "../stats.ts";

/** What only the room that played the match knows. */
export interface ReportExtras {
  keepers?: BySide<string | null>;
  sideNames?: BySide<string> | null;
  /** The winners' wins in a row. */
  streak?: number;
}

/** The result on the first line, then the line-ups and whatever there is to tell. */
export function matchReport(match: MatchRecord, stats: readonly StatInfo[], extras: ReportExtras = {}): Text {
  const { keepers, sideNames, streak = 0 } = extras;
  const nameOf = (side: Side): Text => sideNames?.[sideName(side)] ?? sideText(side);
  const lineUp = (side: Side): Text => {
    const names = match.lines.filter((line) => line.side === side).map(({ name }) => visibleName(name));
    const keeper = keepers?.[sideName(side)];
    return joined([labelled(nameOf(side), names), keeper && labelled(messages.keeper(), [keeper])], " · ");
  };
  const shownAs = (report: StatInfo["report"]): StatInfo[] => stats.filter((stat) => stat.report === report);
  return joined(
    [
      joined([result(match, nameOf, sideNames), streak > 1 && messages.streak({ wins: streak })], " · "),
      ...SIDES.map(lineUp),
      joined([possession(match), ...shownAs("totals").map((stat) => sideTotals(match, stat))], " · "),
      joined(
        shownAs("names").map((stat) => earners(match.lines, stat)),
        " · ",
      ),
    ],
    "\n",
  );
}

const labelled = (label: Text, names: readonly string[]): Text => joined([label, names.join(", ")], ": ");

const earnedBy = ({ earned }: MatchLine, id: string): number => (Object.hasOwn(earned, id) && earned[id]) || 0;

function result(match: MatchRecord, nameOf: (side: Side) => Text, names: ReportExtras["sideNames"]): Text {
  const { winner, forfeit, seconds } = match;
  const score = scoreAt({ ...match.score, time: seconds }, names);
  if (!winner) return messages.draw({ score });
  return messages[forfeit ? "winByForfeit" : "win"]({ winner: nameOf(winner), score });
}

function possession({ redPossession }: MatchRecord): Text | null {
  if (redPossession === null) return null;
  const red = Math.round(redPossession * 100);
  return messages.possession({ red, blue: 100 - red });
}

function sideTotals({ lines }: MatchRecord, { id, label }: StatInfo): Text | null {
  const [red, blue] = SIDES.map((side) =>
    lines.reduce((sum, line) => sum + (line.side === side ? earnedBy(line, id) : 0), 0),
  );
  return red + blue > 0 ? joined([label, `${red}–${blue}`], " ") : null;
}

function earners(lines: readonly MatchLine[], { id, label }: StatInfo): Text | null {
  const names = lines.flatMap((line) => {
    const count = earnedBy(line, id);
    return count > 0 ? `${visibleName(line.name)}${count > 1 ? ` ×${count}` : ""}` : [];
  });
  return names.length > 0 ? labelled(label, names) : null;
}
