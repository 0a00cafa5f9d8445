import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SIDES, sideName } from "../../engine/team.ts";
import { fileStamp, minutesAndSeconds, signed } from "../../room/chat/figures.ts";
import { joined } from "../../room/chat/texts.ts";
import { plainText, visibleName } from "../../room/names.ts";
import type { MatchLine, StoredMatch } from "../../stats/match-record.ts";
import { Button } from "../buttons.tsx";
import { download } from "../download.ts";
import { watchReplay } from "../replay/mount.tsx";
import { words as viewerWords } from "../replay/words.ts";
import { dateAndTime } from "../wording.ts";
import { useAnswer, usePanel } from "./connection.ts";
import { List } from "./list.tsx";
import { words } from "./words.ts";

/** A hundred matches are a large answer, and a new one comes only every few minutes. */
const POLL_MS = 5000;

export const useMatches = (auth?: string): StoredMatch[] | undefined => useAnswer("matches", auth, POLL_MS);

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
  const [red, blue] = SIDES.map((side) => (
    <span class={sideName(side)}>
      {match.lines.flatMap((line) => (line.side === side ? visibleName(line.name) : [])).join(", ")}
    </span>
  ));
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
        <b>
          {match.score.red}–{match.score.blue}
        </b>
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
  const { mvps, ...earned } = line.earned;
  const change = match.ratingChanges.find(({ auth }) => auth === line.auth);
  const isSubstitute = !line.isStarter && !line.isBot && match.lines.some(({ isStarter }) => isStarter);
  const figures = view.stats.map(
    ({ id, label, isTime }) => !isTime && Object.hasOwn(earned, id) && earned[id] > 0 && `${label}\u00a0${earned[id]}`,
  );
  return (
    <li class="row">
      <p class="grow">
        <span class={sideName(line.side)}>{visibleName(line.name)}</span>{" "}
        {[mvps > 0 && "MVP", isSubstitute && words.substitute()].map(
          (tag) => tag && <small class="tag">{read(tag)}</small>,
        )}
        <br />
        <small>{read(joined(figures, " · "))}</small>
      </p>
      {change && <b title={read(words.ratingGained())}>{signed(change.after - change.before)}</b>}
    </li>
  );
}

function Replays({ match: { id, endedAt } }: { match: StoredMatch }): JSX.Element | undefined {
  const { read, ask } = usePanel();
  const periods = useAnswer("replays", id, POLL_MS);

  async function load(period: number, suffix: string, take: (name: string, bytes: Uint8Array) => void): Promise<void> {
    const replay = await ask("replay", { id, period });
    const bytes = replay && Uint8Array.from(atob(replay), (letter) => letter.charCodeAt(0));
    if (bytes) take(`${fileStamp(endedAt)}${suffix}.hbr2`, bytes);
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

function ShotMap({ pitch, shots }: StoredMatch): JSX.Element | null {
  const { read } = usePanel();
  if (!pitch || shots.length === 0) return null;
  const width = Math.max(pitch.width, ...shots.map(({ x }) => Math.abs(x)));
  const height = Math.max(pitch.height, ...shots.map(({ y }) => Math.abs(y)));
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
        {shots.map(({ x, y, side, name, scored }) => (
          <circle class={sideName(side)} cx={x} cy={y} r={width / 40} fill={scored ? "currentColor" : "transparent"}>
            <title>{visibleName(name)}</title>
          </circle>
        ))}
      </svg>
      <small>{read(words.shots({ count: shots.length }))}</small>
    </>
  );
}
