import type { Category } from "../../stats/counters.ts";
import { counted } from "../../storage/notices.ts";
import type { Period, PlayerSummary, Store } from "../../storage/store.ts";

export const ROWS = 20;

export interface Question {
  category: Category;
  period: Period;
  /** The start of a name; blank for everyone. */
  search: string;
  offset: number;
}

export interface Row {
  /** Absent for a player who was found by name and is not on this board. */
  rank?: number;
  value: number;
  player: PlayerSummary;
}

export interface Board extends Question {
  rows: Row[];
  /** How many the question has on all its pages. */
  size: number;
  /** A search found more players than its one page holds. */
  isCutShort?: boolean;
}

export const askBoard = (store: Store, question: Question): Promise<Board> =>
  question.search.trim() ? playersFound(store, question) : pageOfBoard(store, question);

async function pageOfBoard(store: Store, question: Question): Promise<Board> {
  const standings = await store.leaderboard({ ...question, limit: ROWS });
  const players = await Promise.all(standings.map(({ auth }) => store.player(auth)));
  const first = standings[0] && (await store.rank(standings[0].auth, question.category, question.period));
  const rows = players.flatMap((player, place) => (player ? { ...standings[place], player } : []));
  return { ...question, rows, size: first?.of ?? 0 };
}

async function playersFound(store: Store, question: Question): Promise<Board> {
  const found = await store.findPlayers(question.search.trim(), ROWS + 1);
  const players = found.slice(0, ROWS);
  const standings = await Promise.all(players.map(({ auth }) => store.rank(auth, question.category, question.period)));
  const rows = players.map((player, place) => ({ value: 0, ...standings[place], player }));
  return {
    ...question,
    rows: rows.sort((a, b) => b.value - a.value),
    size: rows.length,
    isCutShort: found.length > ROWS,
  };
}

export function figure(category: Category, value: number): string {
  if (category === "rating") return value ? `${value}` : "–";
  if (!/playtime/i.test(category)) return counted(value);
  return value < 3600 ? `${Math.round(value / 60)} min` : `${(value / 3600).toFixed(1)} h`;
}

/** A rating that is still in placement is not shown. */
export const totalOf = (player: PlayerSummary, category: Category): string =>
  figure(category, category === "rating" && player.placementLeft > 0 ? 0 : player[category]);
