import { html } from "hono/html";
import { plainText } from "../../room/names.ts";
import { PLACEMENT_MATCHES } from "../../stats/rating.ts";
import type { Standing } from "../../storage/store.ts";
import type { RoomState } from "../../ui/admin/protocol.ts";
import { words as panel } from "../../ui/panel/words.ts";
import { choiceLink, type Html, linkTo, note, type Page, playerLink, table, type Writer } from "./layout.ts";
import { listed, matchList } from "./match-pages.ts";
import {
  BOARD_DEPTH,
  BOARD_PAGE,
  type BoardChoice,
  boardQueryOf,
  categoriesOf,
  parseBoard,
  type Query,
  seasonPeriod,
} from "./query.ts";
import type { Contents, Source } from "./source.ts";
import { words } from "./words.ts";

export type ListedRoom = Pick<RoomState, "name" | "link" | "isPublic" | "players" | "maxPlayers" | "status">;

export async function homePage(source: Source, write: Writer, query: Query, rooms: ListedRoom[]): Promise<Page> {
  const contents = await source.contents();
  const { board, standings, hasMore } = await firstFilledBoard(source, query, contents);
  const { category, period, page } = board;
  const isGain = category === "rating" && period === "week";
  const heading = isGain ? write(panel.ratingGained()) : write.label(category);
  const whyEmpty = category === "rating" ? panel.noRatings({ count: PLACEMENT_MATCHES }) : panel.emptyBoard();
  const rows = standings.map((it) => [it.rank, playerLink(it), write.figure(category, it.value)]);
  const totals = words.totals({ players: write.number(contents.players), matches: write.number(contents.matches) });
  const body = html`${roomList(write, rooms)}
<div class="columns">
<section>
<h1>${write(panel.leaderboard())} <small>${write(totals)}</small></h1>
${boardChoices(write, board, contents)}
${rows.length > 0 ? table("ranked", ["#", write(panel.player()), heading], rows) : note(write(whyEmpty))}
<nav class="pages">
${page > 1 && html`<a rel="prev" href="${boardLink({ ...board, page: page - 1 })}">${write(panel.previous())}</a>`}
${hasMore && html`<a rel="next" href="${boardLink({ ...board, page: page + 1 })}">${write(panel.next())}</a>`}
</nav>
</section>
<section>
<h2>${write(panel.recentMatches())}</h2>
${matchList(write, listed(contents.latest))}
<nav class="pages">${contents.latest.length > 0 && html`<a rel="next" href="/matches">${write(words.allMatches())}</a>`}</nav>
</section>
</div>`;
  return { title: heading, section: "/", body };
}

/** While nobody has finished his placement, a visitor who asked for no category sees the games. */
async function firstFilledBoard(
  source: Source,
  query: Query,
  contents: Contents,
): Promise<{ board: BoardChoice; standings: Standing[]; hasMore: boolean }> {
  const board = parseBoard(query, contents);
  const { limit, page } = board;
  const found = await source.store.leaderboard({ ...boardQueryOf(board), limit: limit + 1 });
  if (found.length === 0 && !query.category) return firstFilledBoard(source, { ...query, category: "games" }, contents);
  return {
    board,
    standings: found.slice(0, limit),
    hasMore: found.length > limit && (page + 1) * limit <= BOARD_DEPTH,
  };
}

const boardLink = ({ category, period, page, limit }: BoardChoice): string =>
  linkTo("/", { category, period, page: page > 1 && page, limit: limit !== BOARD_PAGE && limit });

function boardChoices(write: Writer, board: BoardChoice, contents: Contents): Html {
  const choice = (key: "category" | "period", value: string, label: string): Html =>
    choiceLink(boardLink({ ...board, page: 1, [key]: value }), label, board[key] === value);
  const { seasons, stats } = contents;
  const earned = categoriesOf(contents).filter((id) => ["rating", "bestStreak", board.category, ...stats].includes(id));
  return html`<nav class="tabs" aria-label="${write(panel.period())}">${[
    choice("period", "all", write(panel.allTime())),
    choice("period", "week", write(panel.week())),
    seasons.length > 0 && choice("period", "season", write(panel.season())),
    seasons.toReversed().map(({ season }) => choice("period", seasonPeriod(season), plainText(season))),
  ]}</nav>
<nav class="chips" aria-label="${write(panel.rankBy())}">${earned.map((id) => choice("category", id, write.label(id)))}</nav>`;
}

/** Whoever has a private room's link can join it, so such a room is not even named. */
export function roomList(write: Writer, rooms: ListedRoom[]): Html | false {
  const open = rooms.filter(({ isPublic, status, link }) => isPublic && status === "open" && link);
  const cards = open.map(
    ({ name, link, players, maxPlayers }) => html`<li>
<p><b>${plainText(name)}</b><small>${write(panel.headCount({ count: players, most: maxPlayers }))}</small></p>
<a class="button" href="${link}">${write(words.join())}</a>
</li>`,
  );
  return (
    cards.length > 0 && html`<section><h2>${write(words.openRooms())}</h2><ul class="rooms">${cards}</ul></section>`
  );
}
