import type { Text } from "../chat/language.ts";
import { SIDES } from "../engine/team.ts";
import { winChance } from "../stats/rating.ts";
import type { LiveGame } from "./live-game.ts";
import type { Room } from "./room.ts";

/** Says what a game counts for, and why, so that nobody wonders at stats that stay at 0. */
export function kickOffText(room: Room, game: LiveGame): Text {
  if (game.plan.isPractice) return (m) => m.match.practice;
  const [red, blue] = SIDES.map((side) => room.playersOn(side).map(({ skill }) => skill));
  const stake: Text = (m) =>
    m.match[stakeOf(game)]({ red: red.length, blue: blue.length, full: room.lineUp.max_players });
  if (room.choices.teams !== "balanced") return stake;
  const redPercent = Math.round(winChance(red, blue) * 100);
  return (m) => `${stake(m)}\n${m.match.winChance(redPercent, 100 - redPercent)}`;
}

function stakeOf({ match, plan }: LiveGame): "rated" | "unrated" | "uncounted" | "flag" {
  if (!match.counts) return "uncounted";
  if (plan.mode.sport === "flag") return "flag";
  return match.tally.isGameMax ? "rated" : "unrated";
}
