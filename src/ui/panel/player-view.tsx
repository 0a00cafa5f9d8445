import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { timeSpan } from "../../room/chat/figures.ts";
import type { Text } from "../../room/chat/texts.ts";
import { visibleName } from "../../room/names.ts";
import type { RoomView } from "../../room/plugins/remote.ts";
import { type PlayerSummary, statOf } from "../../stats/summary.ts";
import { ratingSpanOf, ratingsOver } from "../match-facts.ts";
import { useAnswer, usePanel } from "./connection.ts";
import { MatchList, useHistory } from "./match-list.tsx";
import { RolePicker } from "./player-row.tsx";
import { words } from "./words.ts";

const CHART = { width: 400, height: 130, left: 40, margin: 10 };

type Stat = RoomView["stats"][number];

export function figureOf({ id, isTime }: Stat, value: number): Text {
  if (id === "rating") return value ? `${value}` : "–";
  return isTime ? timeSpan(Math.round(value / 60)) : ({ language }) => value.toLocaleString(language);
}

/** A rating that is still in placement is not shown. */
export const totalOf = (player: PlayerSummary, stat: Stat): Text =>
  figureOf(stat, stat.id === "rating" && player.placementLeft > 0 ? 0 : statOf(player, stat.id));

export function PlayerView({ auth, close }: { auth: string; close(): void }): JSX.Element {
  const { read, view } = usePanel();
  const player = useAnswer("player", auth, 3000);
  const history = useHistory(auth);
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => back.current?.focus(), []);
  return (
    <>
      <div class="row">
        <button type="button" ref={back} onClick={close}>
          {read(words.back())}
        </button>
        <h2 class="grow">{player && visibleName(player.name)}</h2>
        {player && <RolePicker auth={auth} name={player.name} />}
      </div>
      {player && history && (
        <>
          <dl>
            {view.stats
              .filter(({ id }) => statOf(player, id) > 0)
              .map((stat) => (
                <div class="card">
                  <dt class="muted">{stat.label}</dt>
                  <dd>{read(totalOf(player, stat))}</dd>
                </div>
              ))}
          </dl>
          <section>
            <h3>{read(words.ratingOverTime())}</h3>
            <RatingChart ratings={ratingsOver(history)} />
            {player.placementLeft > 0 && <p class="muted">{read(words.placing({ count: player.placementLeft }))}</p>}
          </section>
          <MatchList matches={history.map(({ match }) => match)} />
          <small class="grow">Auth: {auth}</small>
        </>
      )}
    </>
  );
}

function RatingChart({ ratings }: { ratings: number[] }): JSX.Element | null {
  const { read } = usePanel();
  if (ratings.length === 0) return null;
  const { width, height, left, margin } = CHART;
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const x = (place: number): number => left + ((width - left - margin) * place) / (ratings.length - 1);
  const y = (rating: number): number => margin + ((height - 2 * margin) * (high - rating)) / (high - low || 1);
  const label = read(ratingSpanOf(ratings));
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
