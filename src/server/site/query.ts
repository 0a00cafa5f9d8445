// What a visitor may write after the question mark. Every limit keeps the work of one request small.

import { HTTPException } from "hono/http-exception";
import type { Text } from "../../room/chat/texts.ts";
import { CATEGORIES } from "../../stats/counters.ts";
import type { BoardQuery, Overview } from "../../storage/store.ts";
import { wordAmong } from "../../ui/wording.ts";
import { words } from "./words.ts";

const PERIODS = ["all", "season", "week"] as const;
export const BOARD_PAGE = 25;
/** The database walks a board from its top. A player's own page tells any rank. */
export const BOARD_DEPTH = 1000;
export const MAX_SEARCH_LENGTH = 50;
const MAX_LIMIT = 100;

export type Query = Record<string, string | undefined>;

/** The visitor's own mistake, which he is told in his language. */
export class Refused extends HTTPException {
  readonly text: Text;

  constructor(status: 400 | 404 | 405 | 503, text: Text) {
    super(status);
    this.text = text;
  }
}

export const notFound = (): Refused => new Refused(404, words.notFound());

export interface BoardChoice {
  category: string;
  /** One of `PERIODS`, or a season's name after "season:". */
  period: string;
  page: number;
  limit: number;
}

const SEASON = "season:";

export const seasonPeriod = (name: string): string => SEASON + name;

/** Ours in their order, and then those of plugins. */
export const categoriesOf = ({ stats }: Overview): string[] => [...new Set([...CATEGORIES, ...stats])];

export function parseBoard(query: Query, overview: Overview): BoardChoice {
  const periods = [...PERIODS, ...overview.seasons.map(({ season }) => seasonPeriod(season))];
  const limit = wholeUpTo(query, "limit", MAX_LIMIT) ?? BOARD_PAGE;
  return {
    category: oneOf(query, "category", categoriesOf(overview)) ?? "rating",
    period: oneOf(query, "period", periods) ?? "all",
    page: wholeUpTo(query, "page", Math.floor(BOARD_DEPTH / limit)) ?? 1,
    limit,
  };
}

export function boardQueryOf({ category, period, page, limit }: BoardChoice): BoardQuery {
  const named = PERIODS.find((it) => it === period) ?? { season: period.slice(SEASON.length) };
  return { category, period: named, limit, offset: (page - 1) * limit };
}

export function parseSearch({ q = "" }: Query): string {
  if (q.length > MAX_SEARCH_LENGTH) throw new Refused(400, words.longSearch({ most: MAX_SEARCH_LENGTH }));
  return q.trim();
}

function oneOf(query: Query, key: string, choices: readonly string[]): string | undefined {
  const given = query[key];
  if (!given) return undefined;
  const found = wordAmong(choices, given);
  if (found === undefined) throw new Refused(400, words.takesOneOf({ key, choices: choices.join(", ") }));
  return found;
}

function wholeUpTo(query: Query, key: string, most: number): number | undefined {
  const given = query[key];
  if (!given) return undefined;
  if (/^\d+$/.test(given) && Number(given) >= 1 && Number(given) <= most) return Number(given);
  throw new Refused(400, words.takesWhole({ key, most }));
}
