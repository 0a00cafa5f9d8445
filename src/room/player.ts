import type { Side } from "../engine/team.ts";
import { NEWCOMER_SKILL, type Skill } from "../stats/rating.ts";
import { ROLE_NAMES, type Role } from "../storage/access.ts";
import type { Language } from "./chat/texts.ts";
import { labelFor } from "./names.ts";

/** Whoever does something in the room: a player, the host at his panel, or a script. */
export interface Actor {
  /** His name in the log. */
  readonly label: string;
  readonly authorization: number;
}

/** Whoever has the page or the server outranks every owner: he could do anything from the console. */
export const HOST: Actor = { label: "(host)", authorization: ROLE_NAMES.length };

/** Someone in the room, for as long as his connection lasts. */
export class Player {
  readonly id: number;
  readonly auth: string | null;
  readonly name: string;
  /** The same across reconnections. A player without an auth is only ever himself. */
  readonly identity: string;
  afk = false;
  /** His name as messages show it: visible, and told apart from his namesakes. */
  label: string;
  /** Null while he reads the room's language. */
  language: Language | null = null;
  /** The side that he asked for and could not have yet. */
  wish: Side | null = null;
  skill: Skill = NEWCOMER_SKILL;
  #authorization: Role;

  constructor(id: number, auth: string | null, name: string, authorization: number) {
    this.#authorization = checkedRole(authorization);
    this.id = id;
    this.auth = auth;
    this.name = name;
    this.identity = auth ?? `#${id}`;
    this.label = labelFor(this, []);
  }

  get authorization(): Role {
    return this.#authorization;
  }

  set authorization(level: number) {
    this.#authorization = checkedRole(level);
  }

  invertAFK(): void {
    this.afk = !this.afk;
  }
}

function checkedRole(level: number): Role {
  if (Number.isInteger(level) && level >= 0 && level < ROLE_NAMES.length) return level as Role;
  throw new RangeError(`An authorization is 0 (player), 1 (moderator), 2 (admin) or 3 (owner), not ${level}.`);
}

/** Everyone in the room, in the order that they came. */
export class List_of_players {
  readonly #byId = new Map<number, Player>();

  get list(): Player[] {
    return [...this.#byId.values()];
  }

  addPlayer(player: Player): void {
    if (this.#byId.has(player.id)) throw new RangeError(`Player ${player.id} is in the list already.`);
    this.#byId.set(player.id, player);
  }

  getPlayerByID(id: number): Player | null {
    return this.#byId.get(id) ?? null;
  }

  getPlayersByID(ids: readonly number[]): Player[] {
    return ids.map((id) => this.#byId.get(id)).filter((player) => player !== undefined);
  }

  /** Nobody is found by a null auth. */
  getPlayerByAuth(auth: string | null): Player | null {
    if (auth === null) return null;
    return this.list.find((player) => player.auth === auth) ?? null;
  }

  removePlayerByID(id: number): void {
    this.#byId.delete(id);
  }
}
