import { type PlayerSummary, summaryOf } from "../stats/summary.ts";
import { TAB } from "./backend.ts";
import { AUTH } from "./format.ts";
import type { Store } from "./store.ts";

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = { ı: "i", ø: "o", ł: "l", đ: "d", ß: "ss", ς: "σ" };

/** Where a word begins after another. */
const LATER_WORD = /(?<=[^\p{L}\p{N}])[\p{L}\p{N}]/gu;

/** More than a name that the game allows can have. */
const MAX_LENGTH = 50;

const NAMESAKES = 10;

/** Matches at the start of a name are listed before those at a later word. */
const KINDS = ["1", "2"];

/** In lower case, with no accents and nothing unseen. */
const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .slice(0, MAX_LENGTH)
    .replace(/[\p{M}\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .replace(/[ıøłđßς]/g, (letter) => PLAIN[letter])
    .trim();

/** The keys by which a player is found: his name, and the rest of it from each later word. */
export function nameKeys(name: string, auth: string): string[] {
  if (name === "") return [];
  const whole = folded(name);
  const rests = [...whole.matchAll(LATER_WORD)].map(({ index }) => KINDS[1] + whole.slice(index));
  return [KINDS[0] + whole, ...rests].map((key) => key + TAB + auth);
}

/** The starts of the keys that a search finds, the better kind first. */
export const searchPrefixes = (text: string): string[] =>
  text !== "" && folded(text) === "" ? [] : KINDS.map((kind) => kind + folded(text));

/** The player with this auth, though he may have no stats, or all who have just this name. */
export async function playersCalled(
  store: Pick<Store, "player" | "findPlayers">,
  typed: string,
): Promise<PlayerSummary[]> {
  if (AUTH.test(typed)) return [(await store.player(typed)) ?? summaryOf({ auth: typed, name: "", seenAt: 0 })];
  return (await store.findPlayers(typed, NAMESAKES)).filter(({ name }) => folded(name) === folded(typed));
}
