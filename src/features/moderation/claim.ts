import { folded, type Player, type PluginRoom, RateLimiter } from "../../room/plugin.ts";
import { OWNER } from "../../storage/access.ts";
import type { Roles } from "./roles.ts";

const GUESSES = { count: 5, seconds: 600 };

export type ClaimResult = "claimed" | "hasOwner" | "needsAuth" | "wrongCode" | "tooManyGuesses";

/** A room without an owner belongs to whoever can read its console. */
export class Claim {
  readonly #room: PluginRoom;
  readonly #roles: Roles;
  readonly #guesses: RateLimiter;
  #secret: string;

  constructor(room: PluginRoom, roles: Roles) {
    this.#room = room;
    this.#roles = roles;
    this.#guesses = new RateLimiter(room.clock, GUESSES);
    this.#secret = room.newId();
  }

  /** Null once the room has an owner. */
  get code(): string | null {
    return this.#roles.grants().some(({ role }) => role === OWNER) ? null : this.#secret;
  }

  isSpelledIn(line: string): boolean {
    return folded(line).includes(this.#secret);
  }

  attempt(player: Player, guess: string): ClaimResult {
    if (this.code === null) return "hasOwner";
    if (player.auth === null) return "needsAuth";
    if (!this.#guesses.take(this.#room.addressOf(player), player.identity)) return "tooManyGuesses";
    if (folded(guess) !== this.#secret) return "wrongCode";
    this.#secret = this.#room.newId();
    this.#roles.grant({ auth: player.auth, name: player.name, role: OWNER });
    return "claimed";
  }
}
