import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { en } from "../../chat/languages/en.ts";
import { visibleName } from "../../room/names.ts";
import type { Room } from "../../room/room.ts";
import { CATEGORIES } from "../../stats/counters.ts";
import type { StoredMatch } from "../../storage/store.ts";
import { plural } from "../wording.ts";
import { useAnswer } from "./answer.ts";
import { totalOf } from "./board.ts";
import { MatchList, useMatches } from "./match-list.tsx";
import { RolePicker } from "./role-picker.tsx";

const CHART = { width: 400, height: 130, left: 40, margin: 10 };

interface Props {
  room: Room;
  auth: string;
  close(): void;
}

export function PlayerView({ room, auth, close }: Props): JSX.Element {
  const player = useAnswer(() => room.store.player(auth));
  const matches = useMatches(room.store, auth);
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => back.current?.focus(), []);
  return (
    <>
      <div class="row">
        <button type="button" ref={back} onClick={close}>
          Back
        </button>
        <h2 class="grow">{player && visibleName(player.name)}</h2>
        {player && <RolePicker room={room} auth={auth} name={player.name} />}
      </div>
      {player && matches && (
        <>
          <dl>
            {CATEGORIES.filter((category) => player[category] > 0).map((category) => (
              <div class="card">
                <dt class="muted">{en.categories[category]}</dt>
                <dd>{totalOf(player, category)}</dd>
              </div>
            ))}
          </dl>
          <section>
            <h3>Rating over time</h3>
            <RatingChart ratings={ratingsOf(auth, matches)} />
            {player.placementLeft > 0 && (
              <p class="muted">Ranked after {plural(player.placementLeft, "more rated game")}.</p>
            )}
          </section>
          <MatchList store={room.store} matches={matches} />
          <small class="grow">Auth: {auth}</small>
        </>
      )}
    </>
  );
}

/** Oldest first, from what he had before the first of these matches. */
function ratingsOf(auth: string, matches: StoredMatch[]): number[] {
  const changes = matches.flatMap(({ ratingChanges }) => ratingChanges.filter((it) => it.auth === auth)).reverse();
  return changes.flatMap(({ before, after }, place) => (place === 0 ? [before, after] : after));
}

function RatingChart({ ratings }: { ratings: number[] }): JSX.Element | null {
  if (ratings.length === 0) return null;
  const { width, height, left, margin } = CHART;
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const x = (place: number): number => left + ((width - left - margin) * place) / (ratings.length - 1);
  const y = (rating: number): number => margin + ((height - 2 * margin) * (high - rating)) / (high - low || 1);
  const label = `From ${ratings[0]} to ${ratings.at(-1)} in ${plural(ratings.length - 1, "rated game")}`;
  return (
    <>
      <svg class="chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
        {[low, high].map((rating) => (
          <>
            <path d={`M${left} ${y(rating)}H${width}`} />
            <text y={y(rating) + 4}>{rating}</text>
          </>
        ))}
        <polyline points={ratings.map((rating, place) => `${x(place)},${y(rating)}`).join(" ")} />
      </svg>
      <small>{label}</small>
    </>
  );
}
