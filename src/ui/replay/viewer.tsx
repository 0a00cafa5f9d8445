import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { sideName } from "../../engine/team.ts";
import type { Replay } from "../../replay/recording.ts";
import { ReplayPlayer } from "../../replay/replay-player.ts";
import { clockOf } from "../../replay/wording.ts";
import { inEnglish, type Reader } from "../../room/chat/texts.ts";
import { plainText, visibleName } from "../../room/names.ts";
import { sharpPen, useFrames } from "../pitch/canvas.ts";
import { drawScene } from "../pitch/draw-scene.ts";
import { sceneOf } from "./scene.ts";
import { words } from "./words.ts";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
/** A goal is shown from this long before it. */
export const BUILD_UP_FRAMES = 5 * TICKS_PER_SECOND;
/** Frames by which a key moves. */
const STEPS: Record<string, number> = { ArrowLeft: -BUILD_UP_FRAMES, ArrowRight: BUILD_UP_FRAMES, ",": -1, ".": 1 };
/** The page may be hosting a room, so looking ahead gets only this much of each frame. */
const PREPARING_MS = 4;
/** After a longer gap, as in a hidden tab, it goes on from where it was. */
const LONGEST_FRAME_MS = 100;
const CHAT_LINES = 5;

interface Props {
  replay: Replay;
  read?: Reader;
  autoplay?: boolean;
  /** Each new object makes it go there. */
  cue?: { frame: number; plays: boolean };
  /** What to say of a goal, by its frame. */
  credits?: ReadonlyMap<number, string>;
}

const timeOf = (frame: number): string => clockOf(frame / TICKS_PER_SECOND);

export function Viewer({ replay, read = inEnglish, autoplay = false, cue, credits }: Props): JSX.Element {
  const player = useMemo(() => new ReplayPlayer(replay, { isLazy: true }), [replay]);
  const canvas = useRef<HTMLCanvasElement>(null);
  /** In frames, with the fraction that slow motion needs. */
  const position = useRef(0);
  const [frame, setFrame] = useState(0);
  const [isPlaying, setPlaying] = useState(autoplay);
  const [speed, setSpeed] = useState(1);
  const [showsChat, setShowsChat] = useState(false);

  function seek(wanted: number, plays = isPlaying): void {
    position.current = Math.min(Math.max(wanted, 0), replay.frames);
    player.seek(position.current);
    setFrame(player.frame);
    setPlaying(plays && player.frame < replay.frames);
  }

  const toggle = (): void => seek(frame === replay.frames ? 0 : frame, !isPlaying);

  function keyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.key === " ") toggle();
    else if (step) seek(frame + step, isPlaying && Math.abs(step) > 1);
    else return;
    event.preventDefault();
  }

  useEffect(() => cue && seek(cue.frame, cue.plays), [cue]);

  useFrames((elapsedMs) => {
    const until = performance.now() + PREPARING_MS;
    while (performance.now() < until && player.prepare());
    if (isPlaying) seek(position.current + (speed * TICKS_PER_SECOND * Math.min(elapsedMs, LONGEST_FRAME_MS)) / 1000);
    if (canvas.current) drawScene(sharpPen(canvas.current), sceneOf(player));
  });

  const lastGoal = replay.markers.findLast((goal) => goal.frame < frame);
  return (
    <section class="viewer">
      <Scoreboard player={player} read={read} credit={lastGoal && credits?.get(lastGoal.frame)} />
      <canvas ref={canvas} tabIndex={0} aria-label={read(words.pitch())} onKeyDown={keyDown} onClick={toggle} />
      <div class="timeline">
        {replay.markers.map((goal) => (
          <button
            type="button"
            class={sideName(goal.team)}
            style={{ left: `${(100 * goal.frame) / replay.frames}%` }}
            title={credits?.get(goal.frame)}
            aria-label={read(words.goalAt({ time: timeOf(goal.frame) }))}
            onClick={() => seek(goal.frame - BUILD_UP_FRAMES, true)}
          />
        ))}
      </div>
      <input
        type="range"
        aria-label={read(words.timeline())}
        aria-valuetext={timeOf(frame)}
        max={replay.frames}
        value={frame}
        onKeyDown={keyDown}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <div class="row wraps">
        <button type="button" class="primary" onClick={toggle}>
          {read(isPlaying ? words.pause() : words.play())}
        </button>
        <select
          aria-label={read(words.speed())}
          value={speed}
          onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option value={each}>{each}×</option>
          ))}
        </select>
        <span role="timer">
          {timeOf(frame)} / {timeOf(replay.frames)}
        </span>
        <small class="grow">{read(words.keys())}</small>
        <label>
          <input type="checkbox" checked={showsChat} onChange={() => setShowsChat(!showsChat)} /> {read(words.chat())}
        </label>
      </div>
      {showsChat && <Chat player={player} read={read} />}
    </section>
  );
}

interface Part {
  player: ReplayPlayer;
  read: Reader;
}

function Scoreboard({ player: { game }, read, credit }: Part & { credit: string | undefined }): JSX.Element {
  if (!game) return <p class="score muted">{read(words.noGame())}</p>;
  const { red, blue, time } = game.scores;
  return (
    <p class="score">
      <b class="red">{red}</b>–<b class="blue">{blue}</b>
      <span>{clockOf(time)}</span>
      <span class="muted">
        {game.isFrozen ? read(words.paused()) : game.phase === "celebration" && (credit ?? read(words.goal()))}
      </span>
    </p>
  );
}

function Chat({ player: { chat, frame }, read }: Part): JSX.Element {
  const said = chat.findLastIndex((line) => line.frame < frame) + 1;
  return (
    <ul class="chat" aria-label={read(words.chat())}>
      {chat.length === 0 && <li class="muted">{read(words.noChat())}</li>}
      {chat.slice(Math.max(said - CHAT_LINES, 0), said).map(({ name, text }) => (
        <li class={name === null ? "muted" : ""}>
          {name !== null && <b>{visibleName(name)}: </b>}
          {plainText(text)}
        </li>
      ))}
    </ul>
  );
}
