import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { kmAnHourOf } from "../../analysis/movement.ts";
import type { Stadium } from "../../engine/stadium/stadium.ts";
import { SIDES, type Side, sideName } from "../../engine/team.ts";
import { analyseReplay } from "../../replay/analyse.ts";
import { type Replay, readReplay } from "../../replay/recording.ts";
import { ReplayPlayer } from "../../replay/replay-player.ts";
import { type GameReport, type PlayerTotals, playerLinesOf, type ReplayReport } from "../../replay/report.ts";
import { COLUMNS, clockOf, creditOf, percentOf } from "../../replay/wording.ts";
import { plainText, visibleName } from "../../room/names.ts";
import { heat, Picture, passes, shots } from "./pictures.tsx";
import styles from "./report.css" with { type: "text" };
import { BUILD_UP_FRAMES, Viewer } from "./viewer.tsx";

const PAIRS_SHOWN = 8;

/** Throws if the bytes are no replay. */
export function reportOf(bytes: ArrayBuffer): JSX.Element {
  const replay = readReplay(bytes);
  return <Report replay={replay} report={analyseReplay(replay)} />;
}

/** The viewer, and under it one game's figures and pictures. */
export function Report({ replay, report: { games, warnings } }: { replay: Replay; report: ReplayReport }): JSX.Element {
  const [game, setGame] = useState(firstRealGame(games));
  const [cue, setCue] = useState({ frame: (game?.startFrame ?? 0) + 1, plays: false });
  const top = useRef<HTMLDivElement>(null);
  const credits = useMemo(
    () =>
      new Map(games.flatMap(({ goals }) => goals.map((goal) => [goal.frame, creditOf(goal, visibleName)] as const))),
    [games],
  );
  // Only playing the replay up to a game tells its stadium.
  const player = useMemo(() => new ReplayPlayer(replay, { isLazy: true }), [replay]);
  const stadium = useMemo(() => {
    player.seek((game?.startFrame ?? 0) + 1);
    return player.stadium;
  }, [game]);

  function choose(chosen: GameReport): void {
    setGame(chosen);
    setCue({ frame: chosen.startFrame + 1, plays: false });
  }

  function watch(frame: number): void {
    setCue({ frame: frame - BUILD_UP_FRAMES, plays: true });
    top.current?.scrollIntoView({ block: "start" });
  }

  return (
    <div class="report" ref={top}>
      <style>{styles}</style>
      <Viewer replay={replay} cue={cue} credits={credits} />
      {warnings.map((warning) => (
        <p role="alert">{warning}</p>
      ))}
      {games.length > 1 && (
        <nav class="row wraps" aria-label="Games">
          {games.map((each, place) => (
            <button type="button" aria-pressed={each === game} onClick={() => choose(each)}>
              Game {place + 1}: <Score {...each.score} /> <small>{clockOf(each.seconds)}</small>
            </button>
          ))}
        </nav>
      )}
      {game ? <Game game={game} stadium={stadium} watch={watch} /> : <p>This replay holds no game.</p>}
    </div>
  );
}

/** A recording often begins with a false start. */
function firstRealGame(games: readonly GameReport[]): GameReport | undefined {
  const longest = games.reduce((most, { seconds }) => Math.max(most, seconds), 0);
  return games.find(({ seconds }) => seconds >= longest / 2);
}

const Score = ({ red, blue }: GameReport["score"]): JSX.Element => (
  <b>
    <span class="red">{red}</span>–<span class="blue">{blue}</span>
  </b>
);

interface GameProps {
  game: GameReport;
  stadium: Stadium;
  watch(frame: number): void;
}

function Game({ game, stadium, watch }: GameProps): JSX.Element {
  const players = game.players.toSorted((a, b) => a.team - b.team);
  const teamOf = (id: number): string => sideName(players.find((player) => player.id === id)?.team ?? SIDES[0]);
  return (
    <>
      <h2>
        <Score {...game.score} /> on {plainText(game.stadium)} <small>{clockOf(game.seconds)}</small>
      </h2>
      <div class="columns">
        <section>
          <h3>Goals</h3>
          {game.goals.length === 0 && <p class="muted">None.</p>}
          <ul class="list">
            {game.goals.map((goal) => (
              <li class="row">
                <button
                  type="button"
                  aria-label={`Watch the goal at ${clockOf(goal.time)}`}
                  onClick={() => watch(goal.frame)}
                >
                  ▶ {clockOf(goal.time)}
                </button>
                <span class={`grow ${sideName(goal.team)}`}>{creditOf(goal, visibleName)}</span>
                <small>{kmAnHourOf(goal.speed)} km/h</small>
              </li>
            ))}
          </ul>
        </section>
        <section>
          <Shares title="Possession" parts={game.possession} />
          <Shares title="Ball in each third" parts={game.thirds} />
          {game.passes.length > 0 && <h3>Most passes</h3>}
          <ul>
            {game.passes.slice(0, PAIRS_SHOWN).map(({ from, to, count }) => (
              <li class="row">
                <span class={`grow ${teamOf(from.id)}`}>
                  {visibleName(from.name)} → {visibleName(to.name)}
                </span>
                {count}
              </li>
            ))}
          </ul>
        </section>
      </div>
      <PlayerTable players={playerLinesOf(game)} />
      <div class="columns">
        <Picture title="Where the ball was" stadium={stadium} draw={heat(game.heatMap, game.extent)} />
        <Picture title="Shots on target: ● goal, ○ saved" stadium={stadium} draw={shots(game)} />
        {SIDES.map((side) => (
          <Picture title={`Passes of ${sideName(side)}`} stadium={stadium} draw={passes(game, side)} />
        ))}
      </div>
      <h3>Where each player was</h3>
      <div class="columns narrow">
        {players.flatMap(({ name, team, seconds, heatMap, thirds }) => {
          const shares = Object.entries(thirds).map(([third, part]) => `${third} ${percentOf(part, seconds)}`);
          const title = (
            <>
              <span class={sideName(team)}>{visibleName(name)}</span>
              <br />
              <small>{shares.join(" · ")}</small>
            </>
          );
          return seconds > 0 ? <Picture title={title} stadium={stadium} draw={heat(heatMap, game.extent)} /> : [];
        })}
      </div>
    </>
  );
}

function Shares({ title, parts }: { title: string; parts: Record<string, number> }): JSX.Element {
  const whole = Object.values(parts).reduce((sum, part) => sum + part);
  return (
    <>
      <h3>{title}</h3>
      <p class="shares">
        {Object.entries(parts).map(([name, part]) => (
          <span class={name} style={{ flexGrow: whole > 0 ? (100 * part) / whole : 1 }}>
            {name} {percentOf(part, whole)}
          </span>
        ))}
      </p>
    </>
  );
}

type Line = PlayerTotals & { team?: Side };

export function PlayerTable({ players }: { players: readonly Line[] }): JSX.Element {
  const columns: [string, (player: Line) => unknown][] = Object.entries(COLUMNS);
  if (!players[0]?.team) columns.unshift(["Games", ({ games }) => games]);
  return (
    <div class="scrolls">
      <table>
        <tr>
          <th>Player</th>
          {columns.map(([heading]) => (
            <th>{heading}</th>
          ))}
        </tr>
        {players.map((player) => (
          <tr>
            <td class={player.team && sideName(player.team)}>{visibleName(player.name)}</td>
            {columns.map(([, figure]) => (
              <td>{`${figure(player)}`}</td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}
