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

/** Without the id that the room puts beside a borrowed name, as in "Ann (#7)". */
const unmarked = (name: string): string => name.replace(/ \(#\d+\)$/, "");

/** All who have just this name, marked or not. It may be an @name, where the game writes spaces as underscores. */
export async function playersNamed(store: Pick<Store, "findPlayers">, typed: string): Promise<PlayerSummary[]> {
  const bare = typed.replace(/^@/, "");
  const spellings = [...new Set([typed, bare, bare.replaceAll("_", " ")].map(folded))].filter(Boolean);
  const found = (await Promise.all(spellings.map((spelling) => store.findPlayers(spelling, NAMESAKES)))).flat();
  const named = found.filter(({ name }) => [name, unmarked(name)].some((it) => spellings.includes(folded(it))));
  return [...new Map(named.map((player) => [player.auth, player])).values()];
}

/** The player with this auth, though he may have no stats, or all who have this name. */
export async function playersCalled(
  store: Pick<Store, "player" | "findPlayers">,
  typed: string,
): Promise<PlayerSummary[]> {
  const auth = typed.replace(/^@/, "");
  if (!AUTH.test(auth)) return playersNamed(store, typed);
  return [(await store.player(auth)) ?? summaryOf({ auth, name: "", seenAt: 0 })];
}
