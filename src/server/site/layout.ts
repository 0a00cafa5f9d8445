// The frame of every page, and the parts that pages share. `html` escapes every text that is put into it.
import { html } from "hono/html";
import { messages as flag } from "../../features/flag/messages.ts";
import { messages as football } from "../../features/football/messages.ts";
import { playerPath } from "../../features/site-link/index.ts";
import { minutesAndSeconds, timeSpan } from "../../room/chat/figures.ts";
import { type Language, type Reader, readerOf, type Text } from "../../room/chat/texts.ts";
import { messages as core } from "../../room/messages.ts";
import { visibleName } from "../../room/names.ts";
import { CATEGORIES } from "../../stats/counters.ts";
import { words as panel } from "../../ui/panel/words.ts";
import { MAX_SEARCH_LENGTH } from "./query.ts";
import { words } from "./words.ts";

export type Html = ReturnType<typeof html>;

export interface Page {
  title: string;
  body: Html;
  /** The link in the menu that it belongs to. */
  section?: "/" | "/matches" | "/league";
  /** What stands in the search field. */
  search?: string;
  hasViewer?: boolean;
}

/** A reader that writes figures too. */
export interface Writer extends Reader {
  number(value: number): string;
  date(at: number): string;
  label(stat: string): string;
  figure(stat: string, value: number): string;
}

const LABELS = new Map<string, Text>(CATEGORIES.map((id) => [id, { ...core, ...flag, ...football }[id]()]));
const TIMES = ["playtime", "flagPlaytime"];

/** A plugin's label is known only in its room, so "longShots" becomes "Long shots". */
function labelOfId(id: string): string {
  const spaced = id.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ").toLowerCase();
  return spaced[0].toUpperCase() + spaced.slice(1);
}

export function writerOf(language: Language): Writer {
  const read = readerOf(language);
  const locale = language === "en" ? "en-GB" : language;
  const number = new Intl.NumberFormat(locale, { maximumFractionDigits: 2, useGrouping: "min2" }).format;
  const date = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" }).format;
  const time = (seconds: number): string =>
    seconds < 3600 ? minutesAndSeconds(seconds) : read(timeSpan(Math.round(seconds / 60)));
  return Object.assign(read, {
    number,
    date: (at: number) => `${date(at)} UTC`,
    label: (stat: string) => read(LABELS.get(stat) ?? labelOfId(stat)),
    figure: (stat: string, value: number) => (TIMES.includes(stat) ? time(value) : number(value)),
  });
}

/** Leaves out the parameters that have no value. */
export function linkTo(path: string, query: Record<string, string | number | false | undefined>): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value ? `${key}=${encodeURIComponent(value)}` : []));
  return given.length > 0 ? `${path}?${given.join("&")}` : path;
}

export const playerLink = ({ auth, name }: { auth: string | null; name: string }): Html =>
  auth === null ? html`${visibleName(name)}` : html`<a href="${playerPath(auth)}">${visibleName(name)}</a>`;

export const choiceLink = (href: string, label: string, isCurrent: boolean): Html =>
  html`<a href="${href}"${isCurrent && html` aria-current="page"`}>${label}</a>`;

type Cell = Html | string | number;

/** The first column that is no rank holds names, and the others figures. */
export function table(kind: "ranked" | "named", headings: readonly Cell[], rows: readonly (readonly Cell[])[]): Html {
  const head = headings.map((heading) => html`<th scope="col">${heading}</th>`);
  const body = rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  return html`<div class="scrolls"><table class="${kind}"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

export const note = (text: string): Html => html`<p class="note">${text}</p>`;

interface Frame {
  /** The paths of the built files. */
  style: string;
  script: string;
  hasLeague: boolean;
}

export function framed(write: Writer, { style, script, hasLeague }: Frame, page: Page): Html {
  const item = (path: string, label: Text): Html => choiceLink(path, write(label), path === page.section);
  const find = write(panel.find());
  return html`<!doctype html>
<html lang="${write.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title} · Touchline</title>
<link rel="icon" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='-8 -8 16 16'%3E%3Ccircle r='6' fill='%236fdc96'/%3E%3C/svg%3E">
<link rel="stylesheet" href="${style}">
${page.hasViewer && html`<script src="${script}" defer></script>`}
<header>
<a class="brand" href="/">Touchline</a>
<nav>${item("/", panel.leaderboard())}${item("/matches", panel.matches())}${hasLeague && item("/league", panel.league())}</nav>
<form action="/players" role="search">
<input type="search" name="q" value="${page.search}" maxlength="${MAX_SEARCH_LENGTH}" placeholder="${find}" aria-label="${find}" required>
<button>${write(words.search())}</button>
</form>
</header>
<main>${page.body}</main>
</html>`;
}
