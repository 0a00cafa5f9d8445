import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { BOARD_ROWS, type Board, type BoardQuestion } from "../../features/panel/index.ts";
import { signed } from "../../room/chat/figures.ts";
import { visibleName } from "../../room/names.ts";
import { PLACEMENT_MATCHES } from "../../stats/rating.ts";
import { hinted } from "../wording.ts";
import { useAnswer, usePanel } from "./connection.ts";
import { figureOf, PlayerView, totalOf } from "./player-view.tsx";
import { words } from "./words.ts";

const USUAL_COLUMNS = ["rating", "games", "wins", "goals"];
const PERIODS = { all: words.allTime(), season: words.season(), week: words.week() };

type Change = (change: Partial<BoardQuestion>) => void;

export function StatsView(): JSX.Element {
  const { read } = usePanel();
  const [question, setQuestion] = useState<BoardQuestion>({ category: "games", period: "all", search: "", offset: 0 });
  const [auth, setAuth] = useState<string | null>(null);
  const opener = useRef<HTMLElement | null>(null);
  const board = useAnswer("board", question, 3000);
  const change: Change = (changed) => setQuestion({ ...question, offset: 0, ...changed });

  function open(chosen: string, button: HTMLElement): void {
    opener.current = button;
    setAuth(chosen);
  }

  function close(): void {
    setAuth(null);
    requestAnimationFrame(() => opener.current?.focus());
  }

  return (
    <>
      {auth && <PlayerView auth={auth} close={close} />}
      <section hidden={auth !== null}>
        <Filters question={question} change={change} />
        {board && (board.size > 0 ? <Table board={board} change={change} open={open} /> : <NoRows {...board} />)}
        {board && board.size > BOARD_ROWS && <Pager board={board} change={change} />}
        {board?.isCutShort && <small>{read(words.cutShort({ count: BOARD_ROWS }))}</small>}
      </section>
    </>
  );
}

function Filters({ question, change }: { question: BoardQuestion; change: Change }): JSX.Element {
  const { read, view } = usePanel();
  return (
    <div class="row wraps">
      <input
        type="search"
        {...hinted(read(words.find()))}
        maxLength={50}
        value={question.search}
        onInput={({ currentTarget }) => change({ search: currentTarget.value })}
      />
      <select
        class="grow"
        aria-label={read(words.rankBy())}
        value={question.category}
        onChange={({ currentTarget }) => change({ category: currentTarget.value })}
      >
        {view.stats.map(({ id, label }) => (
          <option value={id}>{label}</option>
        ))}
      </select>
      <select
        aria-label={read(words.period())}
        value={question.period}
        onChange={({ currentTarget }) => change({ period: currentTarget.value as BoardQuestion["period"] })}
      >
        {Object.entries(PERIODS).map(([period, title]) => (
          <option value={period}>{read(title)}</option>
        ))}
      </select>
    </div>
  );
}

/** A player's summary holds only his all-time totals, so another period's board has just its own column. */
function columnsOf({ category, period }: BoardQuestion): string[] {
  if (period !== "all") return [category];
  return USUAL_COLUMNS.includes(category) ? USUAL_COLUMNS : ["games", category];
}

interface TableProps {
  board: Board;
  change: Change;
  open(auth: string, button: HTMLElement): void;
}

function Table({ board, change, open }: TableProps): JSX.Element {
  const { read, view } = usePanel();
  const columns = columnsOf(board).flatMap((id) => view.stats.find((stat) => stat.id === id) ?? []);
  const isGain = board.category === "rating" && board.period === "week";
  return (
    <table aria-label={read(words.leaderboard())}>
      <tr>
        <th>#</th>
        <th class="name">{read(words.player())}</th>
        {columns.map(({ id, label }) => (
          <th {...(id === board.category ? { "aria-sort": "descending" } : { class: "spare" })}>
            <button type="button" class="plain" onClick={() => change({ category: id })}>
              {isGain ? read(words.ratingGained()) : label}
            </button>
          </th>
        ))}
      </tr>
      {board.rows.map(({ rank, value, player }) => (
        <tr key={player.auth}>
          <td>{rank?.toLocaleString(read.language) ?? "–"}</td>
          <td class="name">
            <button type="button" class="plain" onClick={({ currentTarget }) => open(player.auth, currentTarget)}>
              {visibleName(player.name)}
            </button>
          </td>
          {columns.map((stat) =>
            stat.id === board.category ? (
              <td>
                <b>{isGain ? signed(value) : read(figureOf(stat, value))}</b>
              </td>
            ) : (
              <td class="spare">{read(totalOf(player, stat))}</td>
            ),
          )}
        </tr>
      ))}
    </table>
  );
}

function NoRows({ search, category }: BoardQuestion): JSX.Element {
  const { read } = usePanel();
  const empty = category === "rating" ? words.noRatings({ count: PLACEMENT_MATCHES }) : words.emptyBoard();
  return <p class="muted">{read(search.trim() ? words.nobodyFound() : empty)}</p>;
}

function Pager({ board: { offset, size }, change }: { board: Board; change: Change }): JSX.Element {
  const { read } = usePanel();
  const [from, to, count] = [offset + 1, Math.min(size, offset + BOARD_ROWS), size].map((it) =>
    it.toLocaleString(read.language),
  );
  return (
    <div class="row">
      <span class="grow muted">{read(words.range({ from, to, count }))}</span>
      <button type="button" disabled={offset === 0} onClick={() => change({ offset: offset - BOARD_ROWS })}>
        {read(words.previous())}
      </button>
      <button
        type="button"
        disabled={offset + BOARD_ROWS >= size}
        onClick={() => change({ offset: offset + BOARD_ROWS })}
      >
        {read(words.next())}
      </button>
    </div>
  );
}
