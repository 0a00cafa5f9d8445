import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { en } from "../../chat/languages/en.ts";
import { SIDES, sideName } from "../../engine/team.ts";
import { fileStamp, minutesAndSeconds, signed } from "../../room/chat/figures.ts";
import { plainText, visibleName } from "../../room/names.ts";
import type { Earned } from "../../stats/counters.ts";
import type { MatchLine, Sport } from "../../stats/match-record.ts";
import type { Store, StoredMatch } from "../../storage/store.ts";
import { download } from "../download.ts";
import { dateAndTime } from "../wording.ts";
import { useAnswer } from "./answer.ts";
import { List } from "./list.tsx";
import { ShotMap } from "./shot-map.tsx";

const RECENT = 100;
/** Searching a full history takes a frame or so of the game's own thread. */
const BEAT_MS = 5000;

const COLUMNS: Record<Sport, Earned[]> = {
  football: ["goals", "assists", "saves"],
  flag: ["captures", "tags", "releases"],
};

export const useMatches = (store: Store, auth?: string): StoredMatch[] | undefined =>
  useAnswer(() => store.matches(RECENT, auth), [], BEAT_MS);

export function MatchesView({ store }: { store: Store }): JSX.Element | undefined {
  const matches = useMatches(store);
  return matches && <MatchList store={store} matches={matches} />;
}

export function MatchList({ store, matches }: { store: Store; matches: StoredMatch[] }): JSX.Element {
  const none = "None yet. Practice against the room's bots counts for nothing.";
  return (
    <List title="Recent matches" none={none} items={matches} keyOf={({ id }) => id}>
      {(match) => <Match store={store} match={match} />}
    </List>
  );
}

interface Props {
  store: Store;
  match: StoredMatch;
}

function Match({ store, match }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [red, blue] = SIDES.map((side) => (
    <span class={sideName(side)}>
      {match.lines.flatMap((line) => (line.side === side ? visibleName(line.name) : [])).join(", ")}
    </span>
  ));
  const facts = [dateAndTime(match.endedAt), plainText(match.stadium), minutesAndSeconds(match.seconds)];
  return (
    <details class="grow" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {red}
        <b>
          {match.score.red}–{match.score.blue}
        </b>
        {blue}
        <small>{[...facts, match.rated && "rated", match.forfeit && "forfeit"].filter(Boolean).join(" · ")}</small>
      </summary>
      {isOpen && <Report store={store} match={match} />}
    </details>
  );
}

function Report({ store, match }: Props): JSX.Element {
  const hasReplay = useAnswer(async () => (await store.replays()).some(({ matchId }) => matchId === match.id));
  const redShare = match.redPossession === null ? null : Math.round(100 * match.redPossession);

  async function downloadReplay(): Promise<void> {
    const replay = await store.replay(match.id);
    if (replay) download(`${fileStamp(match.endedAt)}.hbr2`, replay);
  }

  return (
    <section>
      <ShotMap {...match} />
      <Lines match={match} />
      <div class="row">
        <span class="grow muted">{redShare !== null && `Possession ${redShare}% – ${100 - redShare}%`}</span>
        <button type="button" disabled={!hasReplay} onClick={downloadReplay}>
          {hasReplay === false ? "No replay kept" : "Download replay"}
        </button>
      </div>
    </section>
  );
}

function Lines({ match: { sport, lines, ratingChanges } }: { match: StoredMatch }): JSX.Element {
  function ratingChange({ auth }: MatchLine): string {
    const change = ratingChanges.find((it) => it.auth === auth);
    return change ? signed(change.after - change.before) : "–";
  }

  return (
    <table>
      <tr>
        <th class="name">Player</th>
        {[...COLUMNS[sport], "rating" as const].map((category) => (
          <th>{en.categories[category]}</th>
        ))}
      </tr>
      {lines
        .toSorted((a, b) => a.side - b.side)
        .map((line) => (
          <tr>
            <td class={`name ${sideName(line.side)}`}>
              {visibleName(line.name)} {line.earned.mvps ? <small>MVP</small> : null}
            </td>
            {COLUMNS[sport].map((category) => (
              <td>{line.earned[category] ?? 0}</td>
            ))}
            <td>{ratingChange(line)}</td>
          </tr>
        ))}
    </table>
  );
}
