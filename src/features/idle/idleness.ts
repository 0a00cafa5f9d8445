import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { distance } from "../../engine/vector.ts";
import type { Game, HostDisc, Play, Player, PluginRoom } from "../../room/plugin.ts";
import { messages } from "./messages.ts";

/** A quiet room's batch is three ticks. In a much longer one the host was asleep, and nobody could have moved. */
const AWAKE_BATCH_TICKS = 6;
const WATCHING_SHARE = 1 / 3;
const WARNING_SHARE = 2 / 3;
/** Units a tick, each tick: far below any stadium's acceleration, far above rounding. */
const LEAST_STEERING = 0.005;
/** Within this gap a player, a bot or the ball may be pushing him. */
const CONTACT_GAP = 2;
const BALL = 0;

/** Warns a player who does nothing in a match, then benches him. */
export class Idleness implements Play {
  readonly #room: PluginRoom;
  readonly #game: Game;
  /** 0 benches nobody. */
  readonly #limit: number;
  /** For everyone on the pitch. */
  readonly #idleSeconds = new Map<number, number>();
  /** The discs of idle players a tick ago. A held key raises no event, so it must be read from the motion. */
  readonly #watched = new Map<number, HostDisc>();
  #ticksInBatch = 0;
  #awakeTicks = 0;

  constructor(room: PluginRoom, game: Game, limit: number) {
    this.#room = room;
    this.#game = game;
    this.#limit = limit;
  }

  noteActivity(id: number): void {
    if (this.#idleSeconds.has(id)) this.#idleSeconds.set(id, 0);
  }

  seatsChanged(): void {
    const { seated } = this.#room.lineUp;
    for (const id of this.#idleSeconds.keys()) if (!seated.includes(id)) this.#idleSeconds.delete(id);
    for (const id of seated) if (!this.#idleSeconds.has(id)) this.#idleSeconds.set(id, 0);
  }

  tick(): void {
    if (++this.#ticksInBatch > AWAKE_BATCH_TICKS) return;
    const tickOfSecond = ++this.#awakeTicks % TICKS_PER_SECOND;
    if (tickOfSecond === TICKS_PER_SECOND - 1) this.#watchMotion();
    else if (tickOfSecond === 0) this.#countSecond();
  }

  afterTicks(): void {
    this.#ticksInBatch = 0;
  }

  /** Most players change keys every second or two, and need no closer look. */
  #watchMotion(): void {
    if (this.#watched.size > 0) this.#watched.clear();
    this.#idleSeconds.forEach((seconds, id) => {
      if (seconds === 0 || seconds < this.#limit * WATCHING_SHARE) return;
      const disc = this.#room.host.getPlayerDiscProperties(id);
      if (disc) this.#watched.set(id, disc);
    });
  }

  #countSecond(): void {
    this.#idleSeconds.forEach((seconds, id) => {
      // The first second is a part of one: he may have moved a tick before it was counted.
      if (seconds === 0) this.#idleSeconds.set(id, 1);
      else if (this.#game.couldMove(id)) this.#judge(id, seconds + 1);
    });
  }

  #judge(id: number, seconds: number): void {
    const player = this.#room.players.getPlayerByID(id);
    if (!player) return;
    if (this.#isSteering(id)) this.#room.emit("activity", { player, isKey: true });
    else this.#noteIdle(player, seconds);
  }

  #noteIdle(player: Player, seconds: number): void {
    const limit = this.#limit;
    this.#idleSeconds.set(player.id, seconds);
    if (limit > 0 && seconds > limit) this.#bench(player);
    else if (seconds === Math.ceil(limit * WARNING_SHARE)) {
      this.#room.say(messages.warning({ seconds: limit + 1 - seconds }), { to: player, tone: "alert" });
    }
  }

  #bench(player: Player): void {
    this.noteActivity(player.id);
    this.#room.setAway(player, true);
    this.#room.say(messages.benched({ name: player.label }), { tone: "warning" });
  }

  #isSteering(id: number): boolean {
    const before = this.#watched.get(id);
    const now = before && this.#room.host.getPlayerDiscProperties(id);
    if (!before || !now) return false;
    const pushX = now.xspeed - (before.xspeed + now.xgravity) * now.damping;
    const pushY = now.yspeed - (before.yspeed + now.ygravity) * now.damping;
    const moved = Math.hypot(now.x - before.x, now.y - before.y);
    return Math.hypot(pushX, pushY) > LEAST_STEERING && moved > LEAST_STEERING && !this.#isJostled(id, now);
  }

  #isJostled(id: number, own: HostDisc): boolean {
    const { host, lineUp } = this.#room;
    const others = [
      ...lineUp.seated.map((other) => other !== id && host.getPlayerDiscProperties(other)),
      ...[BALL, ...this.#game.bots.map(({ disc }) => disc)].map((disc) => host.getDiscProperties(disc)),
    ];
    return others.some((other) => other && distance(own, other) < own.radius + other.radius + CONTACT_GAP);
  }
}
