import { type Aim, aimedKick, isInKickingReach, type KickRateLimit } from "../../engine/football/kick.ts";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { kickOffMask, PLAYER_MASK, playerDiscAt } from "../../engine/football/spawn.ts";
import { isDead } from "../../engine/stadium/lines.ts";
import { type Color, lengthOf, type Point, type Stadium } from "../../engine/stadium/stadium.ts";
import { BLUE, RED, type Side } from "../../engine/team.ts";
import type { HostDisc, HostRoom } from "../../room/plugin.ts";
import { PARKING } from "./bot-field.ts";

/** Paler than the players' own, since a disc can wear no name. */
const COLORS: Record<Side, Color> = { [RED]: 0xf2a08f, [BLUE]: 0x94b6f2 };
/** Every disc update is sent to everyone in the room, so a bot earns one only this often... */
const TICKS_AN_UPDATE = TICKS_PER_SECOND / 18;
/** ...and saves up no more than these. */
const SAVED_UPDATES = 4;
/** The host rounds to 32 bits, which must never be in a bot's favour. */
const ROUNDING_MARGIN = 1 - 1e-6;

/** A parked disc of the stadium, brought on as a player and moved through its gravity. Use it after a batch of ticks. */
export class BotDisc {
  readonly index: number;
  readonly side: Side;
  readonly #host: HostRoom;
  readonly #stadium: Stadium;
  #push: Point = { x: 0, y: 0 };
  #updates = SAVED_UPDATES;
  #ticksSinceKick = Infinity;
  /** Ticks saved up for kicks, as the host counts them for a player. */
  #kickAllowance = 0;

  constructor(host: HostRoom, stadium: Stadium, index: number, side: Side) {
    this.#host = host;
    this.#stadium = stadium;
    this.index = index;
    this.side = side;
  }

  /** Null once the game has stopped. */
  read(): HostDisc | null {
    return this.#host.getDiscProperties(this.index);
  }

  change(properties: Partial<HostDisc>): void {
    this.#updates--;
    this.#host.setDiscProperties(this.index, properties);
  }

  /** For the start and every reset, which either leaves a disc moving or parks it. `kickOff` is null in open play. */
  lineUp(spot: Point, kickOff: Side | null): void {
    const { x, y, xspeed, yspeed, xgravity, ygravity, cGroup } = playerDiscAt(spot, this.#stadium, this.side);
    const cMask = kickOff ? kickOffMask(kickOff) : PLAYER_MASK;
    this.#push = { x: 0, y: 0 };
    this.change({ x, y, xspeed, yspeed, xgravity, ygravity, cGroup, cMask, color: COLORS[this.side] });
  }

  /** Off the pitch. With no groups he is no player to the analysis either. */
  park(): void {
    this.change({ ...PARKING, xspeed: 0, yspeed: 0, xgravity: 0, ygravity: 0, cMask: 0, cGroup: 0 });
  }

  /** The host lifts the kick-off barrier for its own players only. */
  endKickOff(): void {
    this.change({ cMask: PLAYER_MASK });
  }

  /** After a goal. A reset comes in the middle of a batch, and until that ends he must not be in the ball's way. */
  standAside(): void {
    this.change({ cMask: 0, xgravity: 0, ygravity: 0 });
  }

  /** Call once a batch, before `steer` and `kick`. */
  wait(ticks: number): void {
    this.#updates = Math.min(SAVED_UPDATES, this.#updates + ticks / TICKS_AN_UPDATE);
    this.#ticksSinceKick += ticks;
    this.#kickAllowance += ticks;
  }

  /** Holds a share of the acceleration, cut to a length of 1. With no update to spare he keeps his course. */
  steer({ x, y }: Point, acceleration = this.#stadium.playerPhysics.acceleration): void {
    const { gravity, damping } = this.#stadium.playerPhysics;
    const scale = (ROUNDING_MARGIN * acceleration) / damping / Math.max(1, lengthOf(x, y));
    const push = { x: x * scale, y: y * scale };
    if (this.#updates < 1 || (push.x === this.#push.x && push.y === this.#push.y)) return;
    this.#push = push;
    this.change({ xgravity: gravity.x + push.x, ygravity: gravity.y + push.y });
  }

  /** Kicks if a player could. `ball` is changed too, so that the next bot's kick in this batch adds to this one. */
  kick(ball: HostDisc, aim: Aim, [min, rate, burst]: KickRateLimit): void {
    const self = this.read();
    const isReady = this.#ticksSinceKick >= min && this.#kickAllowance >= 0 && this.#updates >= 0;
    if (!self || !isReady || isDead(ball) || !isInKickingReach(self, ball)) return;
    this.#ticksSinceKick = 0;
    this.#kickAllowance = Math.min(this.#kickAllowance, rate * burst) - rate;
    const gain = aimedKick(self, ball, this.#stadium.playerPhysics, aim);
    ball.xspeed += ROUNDING_MARGIN * gain.x;
    ball.yspeed += ROUNDING_MARGIN * gain.y;
    this.#updates--;
    this.#host.setDiscProperties(0, { xspeed: ball.xspeed, yspeed: ball.yspeed });
    this.#recoil(self, ball);
  }

  #recoil(self: HostDisc, ball: Point): void {
    const { kickback } = this.#stadium.playerPhysics;
    if (kickback === 0) return;
    const share = (kickback * self.invMass) / lengthOf(ball.x - self.x, ball.y - self.y);
    this.change({ xspeed: self.xspeed - (ball.x - self.x) * share, yspeed: self.yspeed - (ball.y - self.y) * share });
  }
}
