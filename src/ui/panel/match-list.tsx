import { toByteArray } from "base64-js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SIDES, sideName } from "../../engine/team.ts";
import { fileStamp, minutesAndSeconds } from "../../room/chat/figures.ts";
import { joined } from "../../room/chat/texts.ts";
import { plainText, visibleName } from "../../room/names.ts";
import type { MatchLine, StoredMatch } from "../../stats/match-record.ts";
import { Button } from "../buttons.tsx";
import { download } from "../download.ts";
import {
  amountOf,
  isSubstitute,
  type ListedMatch,
  namesOn,
  ratingGainOf,
  scoreOf,
  shotMapExtent,
} from "../match-facts.ts";
import { watchReplay } from "../replay/mount.tsx";
import { words as viewerWords } from "../replay/words.ts";
import { dateAndTime } from "../wording.ts";
import { useAnswer, usePanel } from "./connection.ts";
import { List } from "./list.tsx";
import { words } from "./words.ts";

/** A hundred matches are a large answer, and a new one comes only every few minutes. */
const POLL_MS = 5000;

export const useMatches = (): StoredMatch[] | undefined => useAnswer("matches", undefined, POLL_MS);

export const useHistory = (auth: string): ListedMatch[] | undefined => useAnswer("history", auth, POLL_MS);

export function MatchesView(): JSX.Element | undefined {
  const matches = useMatches();
  return matches && <MatchList matches={matches} />;
}

export function MatchList({ matches }: { matches: StoredMatch[] }): JSX.Element {
  return (
    <List title={words.recentMatches()} none={words.noMatches()} items={matches} keyOf={({ id }) => id}>
      {(match) => <Match match={match} />}
    </List>
  );
}

function Match({ match }: { match: StoredMatch }): JSX.Element {
  const { read } = usePanel();
  const [isOpen, setOpen] = useState(false);
  const [red, blue] = SIDES.map((side) => <span class={sideName(side)}>{namesOn(match, side)}</span>);
  const facts = [
    dateAndTime(match.endedAt, read.language),
    plainText(match.stadium),
    minutesAndSeconds(match.seconds),
    match.rated && words.rated(),
    match.forfeit && words.forfeit(),
  ];
  return (
    <details class="grow" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {red}
        <b>{scoreOf(match)}</b>
        {blue}
        <small>{read(joined(facts, " · "))}</small>
      </summary>
      {isOpen && <Report match={match} />}
    </details>
  );
}

function Report({ match }: { match: StoredMatch }): JSX.Element {
  const { read } = usePanel();
  const red = match.redPossession === null ? null : Math.round(100 * match.redPossession);
  return (
    <section>
      <ShotMap {...match} />
      {red !== null && <small>{read(words.possession({ red, blue: 100 - red }))}</small>}
      <ul class="list">
        {match.lines
          .toSorted((a, b) => a.side - b.side)
          .map((line) => (
            <Line line={line} match={match} />
          ))}
      </ul>
      <Replays match={match} />
    </section>
  );
}

function Line({ line, match }: { line: MatchLine; match: StoredMatch }): JSX.Element {
  const { read, view } = usePanel();
  const gain = ratingGainOf(match, line);
  const figures = view.stats
    .filter(({ id, isTime }) => id !== "mvps" && !isTime && amountOf(line, id) > 0)
    .map(({ id, label }) => `${label}\u00a0${amountOf(line, id)}`);
  return (
    <li class="row">
      <p class="grow">
        <span class={sideName(line.side)}>{visibleName(line.name)}</span>{" "}
        {amountOf(line, "mvps") > 0 && <small class="tag">MVP</small>}
        {isSubstitute(match, line) && <small class="tag">{read(words.substitute())}</small>}
        <br />
        <small>{read(joined(figures, " · "))}</small>
      </p>
      {gain && <b title={read(words.ratingGained())}>{gain}</b>}
    </li>
  );
}

function Replays({ match: { id, endedAt } }: { match: StoredMatch }): JSX.Element | undefined {
  const { read, ask } = usePanel();
  const periods = useAnswer("replays", id, POLL_MS);

  async function load(period: number, suffix: string, take: (name: string, bytes: Uint8Array) => void): Promise<void> {
    const replay = await ask("replay", { id, period });
    if (replay) take(`${fileStamp(endedAt)}${suffix}.hbr2`, toByteArray(replay));
  }

  return (
    periods && (
      <div class="row wraps">
        {periods.length === 0 && <small>{read(words.noReplay())}</small>}
        {periods.map((period, place) => {
          const suffix = periods.length > 1 ? ` ${place + 1}` : "";
          return (
            <>
              <Button act={() => load(period, suffix, (name, bytes) => watchReplay(name, bytes, read))}>
                {read(viewerWords.watch()) + suffix}
              </Button>
              <button type="button" onClick={() => load(period, suffix, download)}>
                {read(words.downloadReplay()) + suffix}
              </button>
            </>
          );
        })}
      </div>
    )
  );
}

function ShotMap(match: StoredMatch): JSX.Element | null {
  const { read } = usePanel();
  const extent = shotMapExtent(match);
  if (!extent) return null;
  const { x: width, y: height } = extent;
  return (
    <>
      <svg
        class="shots"
        viewBox={`${-width} ${-height} ${2 * width} ${2 * height}`}
        role="img"
        aria-label={read(words.shotMap())}
      >
        <path d={`M0 ${-height}V${height}`} />
        <circle r={height / 3} />
        {match.shots.map(({ x, y, side, name, scored }) => (
          <circle class={sideName(side)} cx={x} cy={y} r={width / 40} fill={scored ? "currentColor" : "transparent"}>
            <title>{visibleName(name)}</title>
          </circle>
        ))}
      </svg>
      <small>{read(words.shots({ count: match.shots.length }))}</small>
    </>
  );
}
