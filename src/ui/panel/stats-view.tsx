import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { en } from "../../chat/languages/en.ts";
import { visibleName } from "../../room/names.ts";
import type { Room } from "../../room/room.ts";
import { CATEGORIES, type Category } from "../../stats/counters.ts";
import { PLACEMENT_MATCHES } from "../../stats/rating.ts";
import { counted } from "../../storage/notices.ts";
import type { Period } from "../../storage/store.ts";
import { useAnswer } from "./answer.ts";
import { askBoard, type Board, figure, type Question, ROWS, totalOf } from "./board.ts";
import { PlayerView } from "./player-view.tsx";

const USUAL_COLUMNS: Category[] = ["rating", "games", "wins", "goals"];

export function StatsView({ room }: { room: Room }): JSX.Element {
  const [question, setQuestion] = useState<Question>({ category: "games", period: "all", search: "", offset: 0 });
  const [auth, setAuth] = useState<string | null>(null);
  const opener = useRef<HTMLElement | null>(null);
  const board = useAnswer(() => askBoard(room.store, question), [question]);
  const ask = (change: Partial<Question>): void => setQuestion({ ...question, offset: 0, ...change });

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
      {auth && <PlayerView room={room} auth={auth} close={close} />}
      <div hidden={auth !== null}>
        <section>
          <Filters question={question} ask={ask} />
          {board && (board.size > 0 ? <Table board={board} ask={ask} open={open} /> : <NoRows {...board} />)}
          {board && board.size > ROWS && <Pager board={board} ask={ask} />}
          {board?.isCutShort && <small>The first {ROWS} by name. Type more to find the others.</small>}
        </section>
      </div>
    </>
  );
}

type Ask = (change: Partial<Question>) => void;

function Filters({ question, ask }: { question: Question; ask: Ask }): JSX.Element {
  return (
    <div class="row wraps">
      <input
        type="search"
        aria-label="Find a player"
        placeholder="Find a player"
        value={question.search}
        onInput={({ currentTarget }) => ask({ search: currentTarget.value })}
      />
      <select
        class="grow"
        aria-label="Rank by"
        value={question.category}
        onChange={({ currentTarget }) => ask({ category: currentTarget.value as Category })}
      >
        {CATEGORIES.map((category) => (
          <option value={category}>{en.categories[category]}</option>
        ))}
      </select>
      <select
        aria-label="Period"
        value={`${question.period}`}
        onChange={({ currentTarget }) => ask({ period: currentTarget.value as Period })}
      >
        <option value="all">All time</option>
        <option value="week">This week</option>
      </select>
    </div>
  );
}

/** A player's summary holds only his all-time totals, so a week's board has just its own column. */
function columnsOf({ category, period }: Question): Category[] {
  if (period === "week") return [category];
  return USUAL_COLUMNS.includes(category) ? USUAL_COLUMNS : ["games", category];
}

interface TableProps {
  board: Board;
  ask: Ask;
  open(auth: string, button: HTMLElement): void;
}

function Table({ board, ask, open }: TableProps): JSX.Element {
  const columns = columnsOf(board);
  return (
    <table aria-label="Leaderboard">
      <tr>
        <th>#</th>
        <th class="name">Player</th>
        {columns.map((category) => (
          <th aria-sort={category === board.category ? "descending" : undefined}>
            <button type="button" onClick={() => ask({ category })}>
              {en.categories[category]}
            </button>
          </th>
        ))}
      </tr>
      {board.rows.map(({ rank, value, player }) => (
        <tr key={player.auth}>
          <td>{rank ? counted(rank) : "–"}</td>
          <td class="name">
            <button type="button" onClick={({ currentTarget }) => open(player.auth, currentTarget)}>
              {visibleName(player.name)}
            </button>
          </td>
          {columns.map((category) => (
            <td>{category === board.category ? <b>{figure(category, value)}</b> : totalOf(player, category)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function NoRows({ search, category }: Question): JSX.Element {
  const way = category === "rating" ? `It takes ${PLACEMENT_MATCHES} rated matches.` : "It fills as matches finish.";
  return <p class="muted">{search.trim() ? "Nobody's name starts like that." : `This board is empty. ${way}`}</p>;
}

function Pager({ board: { offset, size }, ask }: { board: Board; ask: Ask }): JSX.Element {
  return (
    <div class="row">
      <span class="grow muted">
        {counted(offset + 1)}–{counted(Math.min(size, offset + ROWS))} of {counted(size)}
      </span>
      <button type="button" disabled={offset === 0} onClick={() => ask({ offset: offset - ROWS })}>
        Previous
      </button>
      <button type="button" disabled={offset + ROWS >= size} onClick={() => ask({ offset: offset + ROWS })}>
        Next
      </button>
    </div>
  );
}
