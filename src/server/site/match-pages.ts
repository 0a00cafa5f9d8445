import { html } from "hono/html";
import * as v from "valibot";
import { SIDES, type Side, sideName } from "../../engine/team.ts";
import { minutesAndSeconds } from "../../room/chat/figures.ts";
import { joined } from "../../room/chat/texts.ts";
import { sideText } from "../../room/messages.ts";
import { plainText, visibleName } from "../../room/names.ts";
import type { MatchLine, StoredMatch } from "../../stats/match-record.ts";
import { setOf } from "../../storage/league.ts";
import {
  amountOf,
  isSubstitute,
  type ListedMatch,
  namesOn,
  ratingGainOf,
  scoreOf,
  shotMapExtent,
} from "../../ui/match-facts.ts";
import { words as panel } from "../../ui/panel/words.ts";
import { type Html, linkTo, note, type Page, playerLink, table, type Writer } from "./layout.ts";
import { categoriesOf, notFound, type Query } from "./query.ts";
import type { Contents, Source } from "./source.ts";
import { words } from "./words.ts";

const MATCHES_PAGE = 20;

const Meeting = v.object({ home: v.string(), away: v.string() });

export const matchPath = (id: string): string => `/matches/${encodeURIComponent(id)}`;
export const leaguePath = (id: string): string => `/league/${encodeURIComponent(id)}`;

export const scoreRow = (href: string | null, red: string, score: string, blue: string, facts: Html | string): Html =>
  html`<li><a${href && html` href="${href}"`}><span class="red">${red}</span> <b>${score}</b> <span class="blue">${blue}</span> <small>${facts}</small></a></li>`;

const factsOf = (write: Writer, { endedAt, stadium, forfeit }: StoredMatch): string =>
  write(joined([write.date(endedAt), plainText(stadium), forfeit && panel.forfeit()], " · "));

export const listed = (matches: readonly StoredMatch[]): ListedMatch[] => matches.map((match) => ({ match }));

export function matchList(write: Writer, matches: readonly ListedMatch[]): Html {
  if (matches.length === 0) return note(write(panel.noMatches()));
  const rows = matches.map(({ match, playedAs }) => {
    const [red, blue] = SIDES.map((side) => namesOn(match, side));
    const his = match.lines.find((line) => line.auth === playedAs);
    const outcome =
      his?.result && html`<em class="${his.result}">${write(words[his.result]())} ${ratingGainOf(match, his)}</em> `;
    return scoreRow(matchPath(match.id), red, scoreOf(match), blue, html`${outcome}${factsOf(write, match)}`);
  });
  return html`<ul class="matches">${rows}</ul>`;
}

/** Links to the next page if it is given more than one holds. Paging by the last match costs the same at any depth. */
export function pagedMatches(write: Writer, path: string, matches: readonly ListedMatch[]): Html {
  const older = matches.length > MATCHES_PAGE && linkTo(path, { before: matches[MATCHES_PAGE - 1].match.id });
  return html`${matchList(write, matches.slice(0, MATCHES_PAGE))}
<nav class="pages">${older && html`<a rel="next" href="${older}">${write(words.older())}</a>`}</nav>`;
}

export async function matchesPage({ store }: Source, write: Writer, { before }: Query): Promise<Page> {
  const matches = await store.matches(MATCHES_PAGE + 1, { before: before || undefined });
  if (before && matches.length === 0) throw notFound();
  const title = write(panel.matches());
  const body = html`<section class="narrow"><h1>${title}</h1>${pagedMatches(write, "/matches", listed(matches))}</section>`;
  return { title, section: "/matches", body };
}

export async function matchPage(source: Source, write: Writer, id: string): Promise<Page> {
  const [match, contents] = await Promise.all([source.store.match(id), source.contents()]);
  if (!match) throw notFound();
  const leagueId = contents.leagues.find((it) => setOf(it) === match.set);
  const league = leagueId === undefined ? null : await source.league(leagueId);
  const meeting = match.notes?.league;
  const clubIds = v.is(Meeting, meeting) ? [meeting.home, meeting.away] : [];
  const [red, blue] = SIDES.map((side, place) =>
    plainText(league?.clubs.find((club) => club.id === clubIds[place])?.name ?? write(sideText(side))),
  );
  const halves = match.periods && match.periods.length > 1 && `(${match.periods.map(scoreOf).join(", ")})`;
  const facts = [factsOf(write, match), minutesAndSeconds(match.seconds), halves, match.rated && panel.rated()];
  const periods = contents.replays.flatMap((it) => (it.matchId === id ? it.period : [])).sort((a, b) => a - b);
  const body = html`<section class="result">
${league && html`<a href="${leaguePath(league.id)}">${plainText(league.name)}</a>`}
<h1><span class="red">${red}</span> <b>${scoreOf(match)}</b> <span class="blue">${blue}</span></h1>
<small>${write(joined(facts, " · "))}</small>
${match.isVoid && html`<p role="alert">${write(words.voided())}</p>`}
</section>
<div class="columns">
<section>${SIDES.map((side, place) => lineUp(write, match, side, [red, blue][place], contents))}</section>
<section>${possessionBar(write, match)}${shotMap(write, match)}</section>
</div>
${replayPart(write, id, periods)}`;
  return { title: `${red} ${scoreOf(match)} ${blue}`, section: "/matches", body, hasViewer: periods.length > 0 };
}

function lineUp(write: Writer, match: StoredMatch, side: Side, name: string, contents: Contents): Html {
  const { lines, ratingChanges } = match;
  const stats = categoriesOf(contents).filter((id) => id !== "mvps" && lines.some((line) => amountOf(line, id) > 0));
  const isRated = ratingChanges.length > 0;
  const rowOf = (line: MatchLine): (Html | string)[] => {
    const tags = [
      amountOf(line, "mvps") > 0 && write.label("mvps"),
      isSubstitute(match, line) && write(panel.substitute()),
    ];
    return [
      html`${playerLink(line)}${tags.map((tag) => tag && html` <em>${tag}</em>`)}`,
      ...(isRated ? [ratingGainOf(match, line)] : []),
      ...stats.map((stat) => write.figure(stat, amountOf(line, stat))),
    ];
  };
  const headings = [...(isRated ? ["rating"] : []), ...stats].map(write.label);
  const rows = lines.filter((line) => line.side === side).map(rowOf);
  return table("named", [html`<b class="${sideName(side)}">${name}</b>`, ...headings], rows);
}

function possessionBar(write: Writer, { redPossession }: StoredMatch): Html | false {
  if (redPossession === null) return false;
  const red = Math.round(100 * redPossession);
  return html`<figure><div class="possession"><i style="width: ${red}%"></i></div>
<figcaption>${write(panel.possession({ red, blue: 100 - red }))}</figcaption></figure>`;
}

function shotMap(write: Writer, match: StoredMatch): Html | false {
  const extent = shotMapExtent(match);
  if (!extent) return false;
  const { x, y } = extent;
  const radius = x / 40;
  const [left, top] = [x + 2 * radius, y + 2 * radius];
  const dots = match.shots.map(
    (shot) =>
      html`<circle class="${sideName(shot.side)}${shot.scored && " goal"}" cx="${shot.x}" cy="${shot.y}" r="${radius}"><title>${visibleName(shot.name)}</title></circle>`,
  );
  return html`<figure>
<svg class="shots" viewBox="${-left} ${-top} ${2 * left} ${2 * top}" role="img" aria-label="${write(panel.shotMap())}">
<path d="M0 ${-y}V${y}H${-x}V${-y}H${x}V${y}H0"/><circle r="${y / 3}"/>${dots}</svg>
<figcaption>${write(panel.shots({ count: dots.length }))}</figcaption></figure>`;
}

/** The script in ui/site puts a viewer into each `data-replay`. */
function replayPart(write: Writer, id: string, periods: number[]): Html | Html[] {
  if (periods.length === 0) return note(write(panel.noReplay()));
  return periods.map((period) => {
    const path = `${matchPath(id)}/replays/${period + 1}.hbr2`;
    const number = periods.at(-1) !== 0 && period + 1;
    return html`<section>
<h2>${write(words.replay())} ${number} <a href="${path}" download>${write(panel.downloadReplay())}</a></h2>
<noscript>${note(write(words.needsScript()))}</noscript>
<div data-replay="${path}" data-failure="${write(words.replayFailed())}"></div>
</section>`;
  });
}
