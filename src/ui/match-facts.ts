// What the panel and the public site both read out of a stored match.
import type { Point } from "../engine/stadium/stadium.ts";
import type { Side } from "../engine/team.ts";
import { signed } from "../room/chat/figures.ts";
import type { Text } from "../room/chat/texts.ts";
import { visibleName } from "../room/names.ts";
import type { MatchLine, RatingChange, StoredMatch } from "../stats/match-record.ts";
import { words } from "./panel/words.ts";

export const scoreOf = ({ score }: Pick<StoredMatch, "score">): string => `${score.red}–${score.blue}`;

export const namesOn = ({ lines }: StoredMatch, side: Side): string =>
  lines.flatMap((line) => (line.side === side ? visibleName(line.name) : [])).join(", ");

/** A match that was stored without starters has no substitutes. */
export const isSubstitute = ({ lines }: StoredMatch, line: MatchLine): boolean =>
  !line.isStarter && !line.isBot && lines.some(({ isStarter }) => isStarter);

/** A plugin's stat may be called "constructor". */
export const amountOf = ({ earned }: MatchLine, stat: string): number =>
  Object.hasOwn(earned, stat) ? earned[stat] : 0;

const changeIn = ({ ratingChanges }: StoredMatch, auth?: string | null): RatingChange | undefined =>
  ratingChanges.find((change) => change.auth === auth);

/** Blank if he was not rated in it. */
export function ratingGainOf(match: StoredMatch, { auth }: MatchLine): string {
  const change = changeIn(match, auth);
  return change ? signed(change.after - change.before) : "";
}

export interface ListedMatch {
  match: StoredMatch;
  /** In a player's own list, the auth that he had then. */
  playedAs?: string;
}

/** Takes his matches newest first. Gives what he had before the oldest, and then after each. */
export function ratingsOver(history: readonly ListedMatch[]): number[] {
  const changes = history.flatMap(({ match, playedAs }) => changeIn(match, playedAs) ?? []).reverse();
  return changes.length > 0 ? [changes[0].before, ...changes.map(({ after }) => after)] : [];
}

export const ratingSpanOf = (ratings: readonly number[]): Text =>
  words.ratingSpan({ from: ratings[0], to: ratings[ratings.length - 1], count: ratings.length - 1 });

/** From the centre to the corner of a map that holds the pitch and every shot. Null if there is none to draw. */
export function shotMapExtent({ pitch, shots }: StoredMatch): Point | null {
  if (!pitch || shots.length === 0) return null;
  return {
    x: shots.reduce((most, { x }) => Math.max(most, Math.abs(x)), pitch.width),
    y: shots.reduce((most, { y }) => Math.max(most, Math.abs(y)), pitch.height),
  };
}
