import { html } from "hono/html";
import { joined } from "../../room/chat/texts.ts";
import { plainText } from "../../room/names.ts";
import type { LeagueReport, LeagueSheet } from "../../storage/league.ts";
import { words as leagueTab } from "../../ui/panel/league-words.ts";
import { words as panel } from "../../ui/panel/words.ts";
import { type Html, note, type Page, playerLink, table, type Writer } from "./layout.ts";
import { leaguePath, matchPath, scoreRow } from "./match-pages.ts";
import { notFound } from "./query.ts";
import type { Source } from "./source.ts";
import { words } from "./words.ts";

/** The files for spreadsheets hold all. */
const SHOWN = { results: 100, fixtures: 50, scorers: 20 };

/** With no id, the league that began last. */
export async function leaguePage(source: Source, write: Writer, wanted?: string): Promise<Page> {
  const { leagues } = await source.contents();
  const league = await source.league(wanted ?? leagues[0]);
  if (!league && wanted !== undefined) throw notFound();
  if (!league) return { title: write(panel.league()), section: "/league", body: note(write(words.noLeague())) };

  const part = (sheet: LeagueSheet, content: Html | false): Html | false =>
    content &&
    html`<h2>${write(words[sheet]())} <a href="${leaguePath(league.id)}/${sheet}.csv" download>CSV</a></h2>${content}`;
  // An id is its league's name in small letters, which saves reading each of them.
  const links = leagues.flatMap((id) => (id === league.id ? [] : html`<a href="${leaguePath(id)}">${id}</a>`));
  const title = plainText(league.name);
  const body = html`<h1><a href="${leaguePath(league.id)}">${title}</a></h1>
<div class="columns">
<section>${part("table", standings(write, league))}${part("scorers", scorers(write, league))}</section>
<section>${part("results", results(write, league))}${part("fixtures", fixtures(write, league))}</section>
</div>
${links.length > 0 && html`<section><h2>${write(words.otherLeagues())}</h2><nav class="chips leagues">${links}</nav></section>`}`;
  return { title, section: "/league", body };
}

function standings(write: Writer, league: LeagueReport): Html {
  const rows = league.table.map(({ rank, club, played, won, drawn, lost, goalsFor, goalsAgainst, points }) => {
    return [rank, plainText(club), played, won, drawn, lost, goalsFor, goalsAgainst, html`<b>${points}</b>`];
  });
  return table("ranked", ["#", write(words.club()), ...write(leagueTab.columns()).split(" ")], rows);
}

function scorers(write: Writer, league: LeagueReport): Html | false {
  const rows = league.scorers
    .slice(0, SHOWN.scorers)
    .map((it) => [it.rank, html`${playerLink(it)} <small>${plainText(it.club ?? "")}</small>`, it.value]);
  return rows.length > 0 && table("ranked", ["#", write(panel.player()), write.label("goals")], rows);
}

function results(write: Writer, league: LeagueReport): Html | false {
  const rows = league.results.slice(0, SHOWN.results).map(({ matchId, home, away, ...it }) => {
    const facts = [write.date(it.at), it.isKnockout && words.knockout(), it.kind === "walkover" && words.walkover()];
    const score = `${it.homeGoals}–${it.awayGoals}`;
    return scoreRow(
      matchId && matchPath(matchId),
      plainText(home),
      score,
      plainText(away),
      write(joined(facts, " · ")),
    );
  });
  return rows.length > 0 && html`<ul class="matches clubs">${rows}</ul>`;
}

function fixtures(write: Writer, league: LeagueReport): Html | false {
  const rows = league.fixtures
    .filter(({ result }) => !result)
    .slice(0, SHOWN.fixtures)
    .map((it) =>
      scoreRow(null, plainText(it.home), "–", plainText(it.away), write(words.matchday({ day: it.matchday }))),
    );
  return rows.length > 0 && html`<ul class="matches clubs">${rows}</ul>`;
}
