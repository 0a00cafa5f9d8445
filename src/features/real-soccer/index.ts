import * as v from "valibot";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { parseStadium } from "../../engine/stadium/parse-stadium.ts";
import {
  customField,
  definePlugin,
  type Field,
  type Game,
  type Limits,
  type Mode,
  minutesAndSeconds,
  type Phase,
  type Play,
  type PluginRoom,
  type Touch,
  typedNumber,
  visibleName,
  yesOrNoSetting,
} from "../../room/plugin.ts";
import { messages } from "./messages.ts";
import { measure, type Pitch, pitchOf, type Refusal, withRefereeDiscs } from "./pitch.ts";
import { type Footballer, Referee } from "./referee.ts";
import { RefereeDiscs } from "./referee-discs.ts";
import type { Restart } from "./restart.ts";
import { OWN_PITCH, REAL_SOCCER_STADIUM } from "./stadium.ts";

export type { Restart };

declare module "../../room/plugin.ts" {
  interface RoomEvents {
    /** Real Soccer's referee has given a restart. */
    restart: Restart;
  }
}

const ADDED_TIME_STEP_SECONDS = 30;

const length = v.pipe(typedNumber, v.finite(), v.gtValue(0));

const settings = {
  offside: yesOrNoSetting(false),
  pitchLines: {
    default: null,
    takes: "{ width: 1150, height: 600 }, measured from the centre to a goal line and to a touchline, or null",
    schema: v.nullable(v.strictObject({ width: length, height: length })),
  },
};

type Room = PluginRoom<typeof settings>;

/** Football with throw-ins, corners, goal kicks, added time and, if asked for, offside. */
export const realSoccer = definePlugin({
  name: "realSoccer",
  messages,
  settings,
  stadiums: { "Real Soccer": () => REAL_SOCCER_STADIUM },
  modes: { realSoccer: realSoccerMode },
});

function realSoccerMode(room: Room): Mode {
  let play: RefereedPlay | undefined;
  // The host cannot add time, so the room keeps the clock.
  room.on("plan", ({ plan }) => {
    if (plan.field && pitchOf(plan.field.stadium)) plan.limits ??= room.hostLimits;
  });
  room.on("touch", (touch) => play?.touch(touch));
  room.on("gameStop", () => {
    play = undefined;
  });
  return {
    sport: "football",
    field: refereedFields(room),
    start(game) {
      const pitch = game.field && pitchOf(game.field.stadium);
      play = pitch ? new RefereedPlay(room, game, pitch) : undefined;
      return play;
    },
  };
}

/** The stadium that is due, with the referee's discs; or else ours, and the admins are told why, once. */
function refereedFields(room: Room): (due: Field | null) => Field {
  const made = new Map<Field | string, Field>();
  let own: Field | undefined;
  const ownField = (): Field => (own ??= customField(withRefereeDiscs(parseStadium(REAL_SOCCER_STADIUM), OWN_PITCH)));

  function refused(name: string, refusal: Refusal | "noFile"): Field {
    room.alert("notRefereed", messages.refused({ stadium: visibleName(name), why: messages[refusal]() }));
    return ownField();
  }

  function make(due: Field | null): Field {
    if (!due) return refused(room.fields.loadedName, "noFile");
    const { stadium, hbs } = due;
    // The game's own stadiums all have walls. Nobody who leaves them in the settings means them for Real Soccer.
    const isEveryday = hbs === null && room.settings.stadiums.some(({ field }) => field === due);
    if (isEveryday || hbs === REAL_SOCCER_STADIUM) return ownField();
    const size = measure(stadium, room.settings.pitchLines ?? undefined);
    return typeof size === "string" ? refused(stadium.name, size) : customField(withRefereeDiscs(stadium, size));
  }

  return (due) => {
    const key = due ?? room.fields.loadedName;
    const field = made.get(key) ?? make(due);
    made.set(key, field);
    return field;
  };
}

class RefereedPlay implements Play {
  readonly #room: Room;
  readonly #game: Game;
  readonly #referee: Referee;
  readonly #discs: RefereeDiscs;
  readonly #added: NonNullable<Limits["addedTime"]>;

  constructor(room: Room, game: Game, pitch: Pitch) {
    this.#room = room;
    this.#game = game;
    this.#referee = new Referee(pitch, {
      offside: room.settings.offside,
      footballers: () => this.#footballers(),
      onRestart: (restart) => room.emit("restart", restart),
    });
    this.#discs = new RefereeDiscs(room.host, pitch, this.#referee);
    this.#added = game.limits?.addedTime ?? { ticksLost: 0, seconds: null };
  }

  touch({ id, team, isKick }: Touch): void {
    const ball = this.#room.host.getDiscProperties(0);
    if (ball) this.#referee.touch({ id, side: team, isKick }, ball);
  }

  tick(phase: Phase): void {
    const ball = phase === "play" ? this.#room.host.getDiscProperties(0) : null;
    if (!ball) return;
    if (this.#referee.stoppage) this.#added.ticksLost++;
    this.#referee.tick(ball);
  }

  goal(): void {
    this.#referee.reset();
  }

  afterTicks(count: number, phase: Phase): void {
    const ball = this.#room.host.getDiscProperties(0);
    if (!ball) return;
    if (phase === "play") this.#referee.watch(ball);
    this.#discs.update(ball, count);
  }

  owesGoal(): boolean {
    return this.#referee.owedGoal !== null;
  }

  couldMove(): boolean {
    return this.#referee.stoppage === null;
  }

  addedTime(): number {
    if (this.#added.seconds !== null) return 0;
    const steps = Math.round(this.#added.ticksLost / TICKS_PER_SECOND / ADDED_TIME_STEP_SECONDS);
    const seconds = steps * ADDED_TIME_STEP_SECONDS;
    this.#added.seconds = seconds;
    if (seconds > 0) this.#room.say(messages.addedTime({ time: minutesAndSeconds(seconds) }));
    return seconds;
  }

  #footballers(): Footballer[] {
    const { host } = this.#room;
    const people = host.getPlayerList().map(({ id, team }) => ({ id, team, disc: host.getPlayerDiscProperties(id) }));
    const bots = this.#game.bots.map(({ id, side, disc }) => ({ id, team: side, disc: host.getDiscProperties(disc) }));
    return [...people, ...bots].flatMap(({ id, team, disc }) => (team && disc ? { id, side: team, disc } : []));
  }
}
