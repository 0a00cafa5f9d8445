// What the room says and saves at the two ends of a match.
import { SIDES } from "../../engine/team.ts";
import type { RatingChange } from "../../stats/match-record.ts";
import { winChance } from "../../stats/rating.ts";
import { signed } from "../chat/figures.ts";
import { readerFor } from "../chat/show-message.ts";
import { joined, type Text } from "../chat/texts.ts";
import { messages } from "../messages.ts";
import type { Parts } from "../parts.ts";
import type { Player } from "../player.ts";
import type { StatList } from "../stats.ts";
import type { Game, Mode, Outcome } from "./game.ts";
import type { LiveMatch } from "./live-match.ts";
import { matchReport } from "./report.ts";

export function kickOffText(
  { playersOn, lineUp }: Pick<Parts, "playersOn" | "lineUp">,
  { mode, shortSide }: Game,
  match: LiveMatch,
  tellsChance: boolean,
): Text {
  const sides = SIDES.map((side) => lineUp.sizeOf(side) + (side === shortSide ? lineUp.gap : 0)).join("v");
  const stake = stakeText(match, mode, sides, `${lineUp.max_players}v${lineUp.max_players}`);
  if (!tellsChance || shortSide) return stake;
  const [red, blue] = SIDES.map((side) => playersOn(side).map(({ skill }) => skill));
  const chance = Math.round(winChance(red, blue) * 100);
  return joined([stake, messages.winChance({ red: chance, blue: 100 - chance })], " ");
}

/** Says what a match counts for, and why, so that nobody wonders at stats that stay at 0. */
function stakeText(match: LiveMatch, mode: Mode, sides: string, full: string): Text {
  if (match.isWithinOneAddress) return messages.oneAddress({ sides });
  if (!match.counts) return messages.uncounted({ sides, full });
  const modesOwn = mode.kickOffText?.(sides);
  if (modesOwn) return modesOwn;
  if (match.isRated) return messages.rated({ sides });
  return match.isFull || match.terms.isManual ? messages.friendly({ sides }) : messages.unrated({ sides, full });
}

type PublishParts = Pick<Parts, "store" | "players" | "settings" | "say" | "log" | "events"> & { stats: StatList };

/** Saves a match and only then reports it, so that a match that was reported is never lost. */
export async function publish(room: PublishParts, match: LiveMatch, outcome: Outcome, streak: number): Promise<void> {
  const { tally, sideNames } = match;
  const record = match.recordOf(outcome);
  // A clock that never ran would hand out draws for nothing.
  const counts = match.counts && match.score.time > 0;
  const ratingChanges = counts ? await tally.storeData(room.store) : [];
  const report = matchReport(record, room.stats.list, { keepers: tally.keepers, sideNames, streak });
  room.say(report, { tone: "good" });
  room.log.info(readerFor(room)(report).split("\n")[0]);

  for (const change of ratingChanges) tellRating(room, change);
  const replays = await replaysOf(room, match);
  room.events.emit("matchReport", { record, report, ratingChanges, replays });
  await Promise.all([
    ...ratingChanges.map(({ auth }) => loadSkill(room, room.players.getPlayerByAuth(auth))),
    ...replays.map((replay, period) => counts && replay && room.store.saveReplay(record.id, replay, period)),
  ]);
}

/** A match that was taken up again has its earlier replays in the store. */
function replaysOf({ store }: PublishParts, { id, replays, hasPeriods }: LiveMatch): Promise<(Uint8Array | null)[]> {
  const stored = (period: number) => (hasPeriods ? store.replay(id, period).catch(() => null) : null);
  return Promise.all(replays.map((replay, period) => replay ?? stored(period)));
}

function tellRating({ players, events, say }: PublishParts, change: RatingChange): void {
  const { auth, before, after, placementLeft: left } = change;
  const player = players.getPlayerByAuth(auth);
  if (!player) return;
  const rating = { rating: after, change: signed(after - before) };
  const notes = [left > 0 ? messages.placing({ ...rating, left }) : messages.newRating(rating)];
  events.emit("newRating", { player, change, notes });
  say(joined(notes, " "), { to: player });
}

export async function loadSkill({ store }: Pick<Parts, "store">, player: Player | null): Promise<void> {
  const stats = player?.auth && (await store.player(player.auth));
  if (player && stats) player.skill = stats.skill;
}
