import { strFromU8 } from "fflate";
import * as v from "valibot";
import { definePlugin } from "../../room/plugin.ts";
import type { LogEntry } from "../../storage/access.ts";
import type { PlayerSummary, Store, StoredMatch } from "../../storage/store.ts";

export const BOARD_ROWS = 20;
const RECENT_MATCHES = 100;
const LOG_LINES = 500;

const shortText = v.pipe(v.string(), v.maxLength(200));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const QUESTION = v.object({
  category: shortText,
  period: v.picklist(["all", "week", "season"]),
  /** Blank for everyone. */
  search: shortText,
  offset: count,
});

export type BoardQuestion = v.InferOutput<typeof QUESTION>;

export interface Board extends BoardQuestion {
  /** A player who was found by name has no rank if he is not on this board. */
  rows: { rank?: number; value: number; player: PlayerSummary }[];
  /** How many the question has on all its pages. */
  size: number;
  /** A search found more players than its one page holds. */
  isCutShort?: boolean;
}

/** What each of these requests answers. */
export interface StoreAnswers {
  board: Board;
  player: PlayerSummary | null;
  matches: StoredMatch[];
  history: Awaited<ReturnType<Store["history"]>>;
  log: LogEntry[];
  /** The periods of a match whose replays are still kept. */
  replays: number[];
  /** In base 64. */
  replay: string | null;
  /** The latest name of each auth that was asked for; null if he has never played. */
  names: Record<string, string | null>;
}

/** Lets the panel read the store, in the page or over a socket. */
export const panel = definePlugin({
  name: "panel",
  setup(room) {
    const { store } = room;
    const answer = <Name extends keyof StoreAnswers, Input>(
      name: Name,
      input: v.GenericSchema<unknown, Input>,
      run: (input: Input) => Promise<StoreAnswers[Name]>,
    ): void => room.request({ name, input, run });

    answer("board", QUESTION, (question) => (question.search.trim() ? playersFound : pageOfBoard)(store, question));
    answer("player", shortText, (auth) => store.player(auth));
    answer("matches", v.unknown(), () => store.matches(RECENT_MATCHES));
    answer("history", shortText, (auth) => store.history(auth, RECENT_MATCHES));
    answer("log", v.unknown(), () => store.log(LOG_LINES));
    answer("names", v.pipe(v.array(shortText), v.maxLength(5000)), (auths) => latestNames(store, auths));
    answer("replays", shortText, async (id) =>
      (await store.replays()).flatMap(({ matchId, period }) => (matchId === id ? period : [])).sort((a, b) => a - b),
    );
    answer("replay", v.object({ id: shortText, period: count }), async ({ id, period }) => {
      const bytes = await store.replay(id, period);
      return bytes && btoa(strFromU8(bytes, true));
    });
  },
});

async function latestNames(store: Store, auths: string[]): Promise<StoreAnswers["names"]> {
  const entryOf = async (auth: string) => [auth, (await store.player(auth))?.name ?? null];
  return Object.fromEntries(await Promise.all(auths.map(entryOf)));
}

async function pageOfBoard(store: Store, question: BoardQuestion): Promise<Board> {
  const standings = await store.leaderboard({ ...question, limit: BOARD_ROWS });
  const players = await Promise.all(standings.map(({ auth }) => store.player(auth)));
  const first = standings[0] && (await store.rank(standings[0].auth, question.category, question.period));
  const rows = players.flatMap((player, place) => (player ? { ...standings[place], player } : []));
  return { ...question, rows, size: first?.of ?? 0 };
}

async function playersFound(store: Store, question: BoardQuestion): Promise<Board> {
  const found = await store.findPlayers(question.search.trim(), BOARD_ROWS + 1);
  const players = found.slice(0, BOARD_ROWS);
  const standings = await Promise.all(players.map(({ auth }) => store.rank(auth, question.category, question.period)));
  const rows = players.map((player, place) => ({ value: 0, ...standings[place], player }));
  rows.sort((a, b) => b.value - a.value);
  return { ...question, rows, size: rows.length, isCutShort: found.length > BOARD_ROWS };
}
