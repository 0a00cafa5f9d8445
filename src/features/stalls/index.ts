import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import {
  atTheButtons,
  definePlugin,
  type Game,
  type HostDisc,
  type Phase,
  type Play,
  type PluginRoom,
} from "../../room/plugin.ts";
import { messages } from "./messages.ts";

const PAUSE_SECONDS = 180;
/** The game counts down for this long after every pause, however short. */
const RESUME_SECONDS = 2;
/** The room cannot prevent a pause, only undo it. An admin who holds up play this much longer has stopped the game. */
const OVERDRAWN_SECONDS = 10;
const OVERTIME_SECONDS = 180;
const NUDGE_AFTER_SECONDS = 10;
/**
 * One a second until the clock runs, in units a tick. The first gives the ball to neither side;
 * the others free a ball that rests on a net or a ledge.
 */
const NUDGES: readonly Partial<HostDisc>[] = [
  { yspeed: 0.05 },
  { yspeed: -0.05 },
  { xspeed: 0.05 },
  { xspeed: -0.05 },
  { yspeed: -2 },
  { xspeed: 2 },
];
const GIVE_UP_SECONDS = 30;
const DEAD_BALL_SECONDS = 40;
/** A ball this near its spot is where the stadium means it to be reached. */
const AT_ITS_SPOT = 30;
const HIDDEN_TAB_BATCH_TICKS = 45;
const HIDDEN_TAB_REMINDER_MS = 10 * 60_000;

/** Sees to it that nothing waits for ever: a kick-off, a lost ball, a pause, overtime. */
export const stalls = definePlugin({
  name: "stalls",
  messages,
  setup(room) {
    let watch: StallWatch | undefined;
    room.eachGame((game) => {
      watch = room.isManual ? undefined : new StallWatch(room, game);
      return watch;
    });
    room.on("touch", () => watch?.noteTouch());
    limitPauses(room);
    warnOfHiddenTab(room);
  },
});

class StallWatch implements Play {
  readonly #room: PluginRoom;
  readonly #game: Game;
  /** Since the kick-off was due, or since the last touch. */
  #ticksWaited = 0;
  #ticksToClockCheck = 0;
  #phase: Phase = "kickOff";
  #spot: HostDisc | null;

  constructor(room: PluginRoom, game: Game) {
    this.#room = room;
    this.#game = game;
    this.#spot = room.host.getDiscProperties(0);
  }

  noteTouch(): void {
    if (this.#phase === "play") this.#ticksWaited = 0;
  }

  positionsReset(): void {
    this.#ticksWaited = 0;
    this.#spot = this.#room.host.getDiscProperties(0);
  }

  afterTicks(count: number, phase: Phase): void {
    if (phase !== this.#phase) this.#enter(phase);
    const secondsBefore = Math.floor(this.#ticksWaited / TICKS_PER_SECOND);
    this.#ticksWaited = phase === "kickOff" && this.#game.isKickOffHeld ? 0 : this.#ticksWaited + count;
    for (let seconds = secondsBefore + 1; seconds * TICKS_PER_SECOND <= this.#ticksWaited; seconds++) {
      if (phase === "kickOff") this.#awaitKickOff(seconds);
      else if (phase === "play") this.#watchBall(seconds);
    }
    this.#ticksToClockCheck -= count;
    if (phase === "play" && this.#ticksToClockCheck <= 0) this.#limitOvertime();
  }

  /** The clock runs no faster than the ticks, so it need not be read again until it could be up. */
  #limitOvertime(): void {
    const { time, timeLimit } = this.#game.scores;
    const secondsLeft = timeLimit > 0 ? timeLimit + OVERTIME_SECONDS - time : Infinity;
    this.#ticksToClockCheck = secondsLeft * TICKS_PER_SECOND - 1;
    if (secondsLeft <= 0) this.#game.finish();
  }

  #enter(phase: Phase): void {
    const wasNudged = this.#phase === "kickOff" && this.#ticksWaited >= NUDGE_AFTER_SECONDS * TICKS_PER_SECOND;
    if (wasNudged && phase === "play") this.#room.say(messages.kickOffNudged(), { tone: "warning" });
    this.#phase = phase;
    this.#ticksWaited = 0;
  }

  #awaitKickOff(seconds: number): void {
    const nudge = NUDGES[seconds - NUDGE_AFTER_SECONDS];
    if (nudge) this.#room.host.setDiscProperties(0, nudge);
    if (seconds !== GIVE_UP_SECONDS || this.#game.isPractice) return;
    this.#room.say(messages.clockWillNotStart(), { tone: "warning" });
    this.#game.finish();
  }

  #watchBall(seconds: number): void {
    if (seconds % DEAD_BALL_SECONDS !== 0 || this.#game.mode.sport !== "football") return;
    const [ball, spot] = [this.#room.host.getDiscProperties(0), this.#spot];
    if (!ball || !spot || Math.hypot(ball.x - spot.x, ball.y - spot.y) < AT_ITS_SPOT) return;
    this.#room.host.setDiscProperties(0, { x: spot.x, y: spot.y, xspeed: 0, yspeed: 0 });
    this.#room.say(messages.ballRestored(), { tone: "warning" });
  }
}

/** The limit is for all of a game's pauses together, or a losing admin could pause until the others give up. */
function limitPauses(room: PluginRoom): void {
  let msLeft = 0;
  let endPause = (): void => {};
  room.on("gameStart", () => {
    msLeft = PAUSE_SECONDS * 1000;
  });
  room.on("gameStop", () => endPause());
  room.on("pause", ({ isPaused, by }) => {
    endPause();
    if (!isPaused || room.isManual) return;
    if (by && msLeft <= -OVERDRAWN_SECONDS * 1000) {
      room.stop(atTheButtons(by));
      return;
    }
    const deadline = room.clock.now() + msLeft;
    const cancel = room.clock.after(Math.max(0, msLeft), () => {
      room.say(messages.pauseOver(), { tone: "warning" });
      room.host.pauseGame(false);
    });
    endPause = () => {
      cancel();
      msLeft = deadline - room.clock.now() - RESUME_SECONDS * 1000;
      endPause = () => {};
    };
  });
}

function warnOfHiddenTab(room: PluginRoom): void {
  let warnedAt = -Infinity;
  room.eachGame(() => ({
    afterTicks(count) {
      if (count < HIDDEN_TAB_BATCH_TICKS || room.clock.now() - warnedAt < HIDDEN_TAB_REMINDER_MS) return;
      warnedAt = room.clock.now();
      room.alert("hiddenTab", messages.keepTabVisible());
    },
  }));
}
