// The game knows only keys. So that a recording plays back exactly, in the game's own client too, steering and aimed
// kicks are made of what a recording can hold: the kick key, and changes of speed just before each tick.
import { Controls, Key, type Steering } from "../../engine/football/controls.ts";
import type { Game, SeatedPlayer } from "../../engine/football/game.ts";
import { type Aim, aimedKick, isInKickingReach } from "../../engine/football/kick.ts";
import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import { minus } from "../../engine/vector.ts";
import type { RoomEvent } from "../../replay/events.ts";
import { HOST_ID, type Member, type RoomState } from "../../replay/room-state.ts";

/** The direction of no length, which `aimedKick` takes for an ordinary kick. */
const STRAIGHT: Aim = { x: 0, y: 0, power: 1 };

export class AnalogueInputs {
  readonly #state: RoomState;
  readonly #send: (event: RoomEvent) => void;
  /** By player id. */
  readonly #inputs = new Map<number, Controls>();
  readonly #nextTick = new Controls();

  constructor(state: RoomState, send: (event: RoomEvent) => void) {
    this.#state = state;
    this.#send = send;
  }

  /** Tells whether this is any different from what he held. */
  steer(id: number, steering: Steering): boolean {
    const member = this.#state.member(id);
    if (!member) return false;
    const input = this.#inputs.get(id) ?? new Controls();
    const isNew = input.steer(steering);
    this.#inputs.set(id, input);
    const { keys, isKicking } = member.controls.held;
    const wanted = steering.kick ? Key.kick : 0;
    if (keys === wanted && isKicking === Boolean(steering.kick)) return isNew;
    if (keys & wanted) this.#send({ type: "keys", by: id, keys: 0 });
    this.#send({ type: "keys", by: id, keys: wanted });
    return true;
  }

  release(id: number): void {
    this.#inputs.delete(id);
  }

  releaseAll(): void {
    this.#inputs.clear();
  }

  /** Call just before each tick. */
  apply(): void {
    const { game, members } = this.#state;
    if (!game || this.#inputs.size === 0) return;
    const { acceleration, kickingAcceleration } = game.stadium.playerPhysics;
    for (const member of members) {
      const input = this.#inputs.get(member.id);
      if (!input || !member.player) continue;
      const kicks = input.aim !== null && this.#canKick(member) && this.#aimKick(game, member.player, input.aim);
      const push = member.controls.isKicking && !kicks ? kickingAcceleration : acceleration;
      this.#addSpeed(game, member.player.disc.index, input.x * push, input.y * push);
    }
  }

  #canKick({ controls }: Member): boolean {
    this.#nextTick.copyFrom(controls);
    this.#nextTick.recover(this.#state.kickBudget.mostSaved);
    return this.#nextTick.canKick;
  }

  /** Gives each disc in reach what his ordinary kick will lack, and tells whether there was one. */
  #aimKick(game: Game, { disc }: SeatedPlayer, aim: Aim): boolean {
    const physics = game.stadium.playerPhysics;
    let hasKicked = false;
    for (const [index, ball] of game.discs.entries()) {
      if (ball === disc || !(ball.cGroup & CollisionFlags.kick) || !isInKickingReach(disc, ball)) continue;
      const { x, y } = minus(aimedKick(disc, ball, physics, aim), aimedKick(disc, ball, physics, STRAIGHT));
      this.#addSpeed(game, index, x, y);
      hasKicked = true;
    }
    return hasKicked;
  }

  #addSpeed(game: Game, index: number, x: number, y: number): void {
    if (x === 0 && y === 0) return;
    const { xspeed, yspeed } = game.discs[index];
    const changes = { xspeed: Math.fround(xspeed + x), yspeed: Math.fround(yspeed + y) };
    this.#send({ type: "disc", by: HOST_ID, target: index, isPlayer: false, changes, isSteering: true });
  }
}
