// Which meeting of two clubs is meant, and what staff can say about its result.
import { type Actor, joined, type PluginRoom, type Refusal, type Text } from "../../room/plugin.ts";
import { isMeetingOf, type LeagueResult } from "../../stats/league.ts";
import type { Club, League } from "../../storage/league.ts";
import type { Books } from "./books.ts";
import { messages } from "./messages.ts";

const WALKOVER_GOALS = 3;

export interface Pairing {
  home: Club;
  away: Club;
  isKnockout: boolean;
  /** Left out, it is the next that is open, or the last that has a result. */
  leg?: number;
}

/** Home's goals and away's; a walkover for the home club; or the match's own score again. */
export type Verdict = [number, number] | "walkover" | "clear";

type Scoreline = Pick<LeagueResult, "home" | "away" | "homeGoals" | "awayGoals">;

const resultLine = ({ home, homeGoals, awayGoals, away }: Scoreline): string =>
  `${home} ${homeGoals}–${awayGoals} ${away}`;

export function resultText(result: LeagueResult): Text {
  const marks = { played: null, entered: messages.enteredMark(), walkover: messages.walkoverMark() };
  return joined([resultLine(result), result.isKnockout && messages.knockoutMark(), marks[result.kind]], " · ");
}

/** Newest first. */
const resultsOf = ({ results }: League, { home, away, isKnockout }: Pairing): LeagueResult[] =>
  results.filter((it) => it.isKnockout === isKnockout && isMeetingOf(home.name, it) && isMeetingOf(away.name, it));

/** Undefined if they have played all their fixtures. */
export function openLeg(league: League, pairing: Pairing): number | undefined {
  const done = new Set(resultsOf(league, pairing).map(({ leg }) => leg));
  let leg = pairing.leg ?? 1;
  while (done.has(leg)) leg++;
  return pairing.isKnockout || leg <= league.rounds ? leg : undefined;
}

/** A walkover is for a match that is still to come, and a score corrects one that has been played. */
export function legToRuleOn(league: League, pairing: Pairing, verdict: Verdict): number {
  const [open, last] = [openLeg(league, pairing), Math.max(0, ...resultsOf(league, pairing).map(({ leg }) => leg))];
  return pairing.leg ?? (verdict === "walkover" ? (open ?? last) : last || 1);
}

export async function rule(
  room: PluginRoom,
  books: Books,
  by: Actor,
  league: League,
  pairing: Required<Pairing>,
  verdict: Verdict,
): Promise<Refusal> {
  const { home, away, isKnockout, leg } = pairing;
  const former = resultsOf(league, pairing).find((it) => it.leg === leg);
  const key = `ruling/${[home.id, away.id].sort().join("/")}/${isKnockout ? "knockout " : ""}${leg}`;
  const was = former ? `was ${resultLine(former)}` : "had no result";
  const detail = `${isKnockout ? "knockout" : "leg"} ${leg}, ${was}`;
  if (!former && leg > (isKnockout ? (openLeg(league, pairing) ?? 1) : league.rounds))
    return messages.noSuchLeg({ leg });

  if (verdict === "clear") {
    if (!former || former.kind === "played") return messages.nothingEntered();
    room.record(by, "clear result", `${home.name} – ${away.name}`, detail);
    await books.edit(league.id, [[key, null]]);
    room.say(messages.cleared({ name: by.label, result: resultLine(former) }), { tone: "good" });
    return null;
  }

  const isWalkover = verdict === "walkover";
  const [homeGoals, awayGoals] = isWalkover ? [WALKOVER_GOALS, 0] : verdict;
  if (isKnockout && homeGoals === awayGoals) return messages.needsWinner();
  const result = resultLine({ home: home.name, away: away.name, homeGoals, awayGoals });
  const kind = isWalkover ? "walkover" : "entered";
  const [at, matchId] = [former?.at ?? room.clock.now(), isWalkover ? null : (former?.matchId ?? null)];
  room.record(by, isWalkover ? "walkover" : "result", result, detail);
  await books.edit(league.id, [
    [key, { home: home.id, away: away.id, leg, isKnockout, homeGoals, awayGoals, kind, at, matchId }],
  ]);
  room.say(messages[kind]({ name: by.label, result }), { tone: "good" });
  return null;
}
