import { html } from "hono/html";
import { playerPath } from "../../features/site-link/index.ts";
import { visibleName } from "../../room/names.ts";
import { type PlayerSummary, statOf } from "../../stats/summary.ts";
import { ratingSpanOf, ratingsOver } from "../../ui/match-facts.ts";
import { words as panel } from "../../ui/panel/words.ts";
import { type Html, note, type Page, playerLink, table, type Writer } from "./layout.ts";
import { pagedMatches } from "./match-pages.ts";
import { categoriesOf, notFound, parseSearch, type Query } from "./query.ts";
import type { Source } from "./source.ts";
import { words } from "./words.ts";

const SEARCH_RESULTS = 25;
const SEARCH_COLUMNS = ["games", "wins", "goals"];
/** Each is read whole, so this sets the cost of a regular's page. */
const CHART_MATCHES = 50;
/** In percent of the picture, which the page stretches to any shape. */
const CHART_MARGIN = 4;

const ratingOf = (write: Writer, { rating, placementLeft }: PlayerSummary): string =>
  placementLeft > 0 ? "–" : write.number(rating);

export async function searchPage({ store }: Source, write: Writer, query: Query): Promise<Page> {
  const search = parseSearch(query);
  const found = await store.findPlayers(search, SEARCH_RESULTS + 1);
  const rows = found
    .slice(0, SEARCH_RESULTS)
    .map((it) => [playerLink(it), ratingOf(write, it), ...SEARCH_COLUMNS.map((id) => write.number(statOf(it, id)))]);
  const headings = [write(panel.player()), ...["rating", ...SEARCH_COLUMNS].map(write.label)];
  const title = write(panel.find());
  const body = html`<section class="narrow">
<h1>${title}</h1>
${rows.length > 0 ? table("named", headings, rows) : note(write(panel.nobodyFound()))}
${found.length > SEARCH_RESULTS && note(write(panel.cutShort({ count: SEARCH_RESULTS })))}
</section>`;
  return { title, search, body };
}

export async function playerPage(source: Source, write: Writer, id: string, { before }: Query): Promise<Page> {
  const { store } = source;
  const player = await store.playerByPublicId(id);
  if (!player) throw notFound();
  const { auth, placementLeft } = player;
  const [contents, history, place] = await Promise.all([
    source.contents(),
    store.history(auth, CHART_MATCHES, before || undefined),
    placementLeft > 0 ? null : store.rank(auth, "rating", "all"),
  ]);
  if (before && history.length === 0) throw notFound();

  const standing = place
    ? words.place({ rank: write.number(place.rank), of: write.number(place.of) })
    : placementLeft > 0 && panel.placing({ count: placementLeft });
  const tiles = categoriesOf(contents)
    .filter((stat) => stat !== "rating" && statOf(player, stat) > 0)
    .map((stat) => html`<div><dt>${write.label(stat)}</dt><dd>${write.figure(stat, statOf(player, stat))}</dd></div>`);
  const ratings = ratingsOver(history);
  const title = visibleName(player.name);
  const body = html`<section class="player">
<h1>${title}</h1>
<p>${placementLeft === 0 && html`${write.label("rating")} <b>${ratingOf(write, player)}</b> `}<small>${standing && write(standing)}</small></p>
</section>
<div class="columns">
<section><dl>${tiles}</dl>${ratings.length > 0 && ratingChart(write, ratings)}</section>
<section><h2>${write(before ? words.older() : panel.recentMatches())}</h2>${pagedMatches(write, playerPath(auth), history)}</section>
</div>`;
  return { title, body };
}

function ratingChart(write: Writer, ratings: number[]): Html {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const heightOf = (rating: number): number => (high > low ? (high - rating) / (high - low) : 0.5);
  const points = ratings.map((rating, place) => {
    const [x, y] = [(100 * place) / (ratings.length - 1), CHART_MARGIN + (100 - 2 * CHART_MARGIN) * heightOf(rating)];
    return `${x.toFixed(1)},${y.toFixed(1)}`;
  });
  const label = write(ratingSpanOf(ratings));
  return html`<h2>${write(panel.ratingOverTime())}</h2>
<figure class="chart">
<p><small>${high}</small> <small>${low}</small></p>
<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="${label}">
<polygon points="0,100 ${points.join(" ")} 100,100"/><polyline points="${points.join(" ")}"/></svg>
<figcaption>${label}</figcaption>
</figure>`;
}
