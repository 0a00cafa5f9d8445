import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import { awaiting, isDead } from "../../engine/stadium/lines.ts";
import type { Color, DiscProperties } from "../../engine/stadium/stadium.ts";
import { BLUE, opponentOf, RED, type Side, sideName } from "../../engine/team.ts";
import { distance, size, ZERO } from "../../engine/vector.ts";
import type { HostRoom } from "../../room/plugin.ts";
import { type Pitch, ROLL_BACK } from "./pitch.ts";
import { isBendable, type Referee, type Stoppage, ticksAllowedFor } from "./referee.ts";
import { barrierFor } from "./restart.ts";

type Changes = Partial<DiscProperties>;

const { red, blue, kick, score } = CollisionFlags;
const COLORS: Record<Side, Color> = { [RED]: 0xe56e56, [BLUE]: 0x5689e5 };
/** The ball is dead for this long, while the barrier clears the other side away from it. */
const SETTING_UP_TICKS = TICKS_PER_SECOND / 2;
const WARNING_TICKS = 2 * TICKS_PER_SECOND;
const BLINK_TICKS = TICKS_PER_SECOND / 4;
/** Corners and goal kicks go this much further than other kicks, or a corner would hardly reach the goal. */
const LONG_KICK = 1.6;
/** In a batch of more ticks than this, as in a hidden tab, the ball could go out, come back and go in before any call lands. */
const LONG_BATCH = 10;
/** After a long batch, more are expected for this many ticks. */
const LONG_BATCH_MEMORY = 10 * TICKS_PER_SECOND;
/** Units: a player's reach for the ball, and the most that the gap between them closes in a tick. */
const [REACH, CLOSING_SPEED] = [30, 15];
const BORROWED = ["color", "cMask", "cGroup", "invMass", "xgravity", "ygravity"] as const;
const PUT_AWAY = { radius: 0, cMask: 0 };

/**
 * Brings the ball, the barrier and the tee in line with the referee's decisions. It compares what should be with what
 * is, so nothing is left behind however a restart ends. The tee stands in for a ball that players must not push.
 */
export class RefereeDiscs {
  readonly #host: HostRoom;
  readonly #pitch: Pitch;
  readonly #referee: Referee;
  /** The ball's properties that he has in use. The rest are left alone, since others may change the ball too. */
  #inUse: (typeof BORROWED)[number][] = [];
  #ticksSinceLongBatch = Infinity;

  constructor(host: HostRoom, pitch: Pitch, referee: Referee) {
    this.#host = host;
    this.#pitch = pitch;
    this.#referee = referee;
  }

  /** Call after each batch, with its number of ticks. */
  update(ball: DiscProperties, ticks: number): void {
    const { stoppage } = this.#referee;
    this.#ticksSinceLongBatch = ticks > LONG_BATCH ? 0 : this.#ticksSinceLongBatch + ticks;
    const changes = this.#ballAsRuled(ball, ticks);
    if (!changes && this.#inUse.length === 0) return;
    const givenBack = Object.fromEntries(this.#inUse.map((key) => [key, this.#pitch.ball[key]]));
    this.#inUse = BORROWED.filter((key) => changes?.[key] !== undefined);
    // Until it is released, the ball is kept on its spot whatever else sets it rolling.
    const isHeld = stoppage && (stoppage.ticks < SETTING_UP_TICKS || isDead(ball));
    this.#set(0, { ...givenBack, ...changes, ...(isHeld && { ...stoppage.spot, xspeed: 0, yspeed: 0 }) });
    this.#set(this.#pitch.barrier, this.#barrier(stoppage));
    this.#set(this.#pitch.tee, this.#tee(stoppage));
  }

  /** Null if it is as the stadium has it. */
  #ballAsRuled(ball: DiscProperties, ticks: number): Changes | null {
    const { stoppage, owedGoal, isThrown } = this.#referee;
    if (owedGoal) return this.#scoringBall(owedGoal);
    const changes = stoppage ? this.#waitingBall(stoppage) : this.#bentBall();
    // No call takes a goal back, so the host must not count one that the referee may yet rule out.
    const isBarred = isThrown || this.#ticksSinceLongBatch < LONG_BATCH_MEMORY || this.#mayScoreOffside(ball, ticks);
    return isBarred ? { ...changes, cGroup: (changes?.cGroup ?? this.#pitch.ball.cGroup) & ~score } : changes;
  }

  /** No call sets the score either, so the ball is rolled over the line again, through anyone who stands there. */
  #scoringBall({ x, y, xspeed, yspeed }: DiscProperties): Changes {
    const [end, speed] = [Math.sign(x), Math.max(1, size({ x: xspeed, y: yspeed }))];
    return { x: end * (this.#pitch.scoringLine - ROLL_BACK), y, xspeed: end * speed, yspeed: 0, cMask: 0 };
  }

  #waitingBall({ restart, ticks }: Stoppage): Changes {
    const { ball } = this.#pitch;
    const cGroup = restart ? awaiting(restart.team, ball.cGroup) : ball.cGroup;
    const ticksLeft = restart ? ticksAllowedFor(restart) - ticks : 0;
    const isBlinkedOff = ticksLeft <= WARNING_TICKS && Math.floor(ticksLeft / BLINK_TICKS) % 2 === 1;
    const color = restart && !isBlinkedOff ? COLORS[restart.team] : ball.color;
    if (ticks < SETTING_UP_TICKS) return { color, cMask: 0, cGroup: cGroup & ~(kick | score) };
    if (!restart) return { color };
    if (restart.kind === "throwIn") return { color, cGroup: cGroup & ~score };
    const invMass = isBendable(restart) ? LONG_KICK * ball.invMass : ball.invMass;
    return { color, cGroup, cMask: ball.cMask & ~(red | blue), invMass };
  }

  #bentBall(): Changes | null {
    const { bend } = this.#referee;
    const { xgravity, ygravity } = this.#pitch.ball;
    return bend === ZERO ? null : { xgravity: xgravity + bend.x, ygravity: ygravity + bend.y };
  }

  #mayScoreOffside(ball: DiscProperties, ticks: number): boolean {
    const range = REACH + CLOSING_SPEED * Math.max(ticks, 3);
    if (Math.abs(ball.x) < this.#pitch.scoringLine - range) return false;
    return this.#referee.offsidePlayers.some(({ disc }) => distance(disc, ball) < range);
  }

  #barrier(stoppage: Stoppage | null): Changes {
    const restart = stoppage?.restart;
    if (!restart) return PUT_AWAY;
    return { ...barrierFor(this.#pitch, restart), cMask: CollisionFlags[sideName(opponentOf(restart.team))] };
  }

  #tee(stoppage: Stoppage | null): Changes {
    if (!stoppage) return PUT_AWAY;
    const { spot, restart, ticks } = stoppage;
    const canBePushed = ticks >= SETTING_UP_TICKS && (!restart || restart.kind === "throwIn");
    return canBePushed ? PUT_AWAY : { ...spot, radius: this.#pitch.ball.radius, cMask: red | blue };
  }

  /** Every update goes to every client, so only differences are sent. The host keeps 32 bits of each number. */
  #set(index: number, wanted: Changes): void {
    const disc = this.#host.getDiscProperties(index);
    const differences = Object.entries(wanted).filter(([key, value]) => {
      const actual = disc?.[key as keyof Changes];
      return actual !== value && actual !== Math.fround(value);
    });
    if (differences.length > 0) this.#host.setDiscProperties(index, Object.fromEntries(differences));
  }
}
