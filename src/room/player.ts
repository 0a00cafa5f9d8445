import type { Language } from "../chat/language.ts";
import type { Side } from "../engine/team.ts";
import { NEWCOMER_SKILL, type Skill } from "../stats/rating.ts";
import { ROLE_NAMES, type Role } from "../storage/access.ts";
import { labelFor } from "./names.ts";

/** Someone in the room, for as long as his connection lasts. */
export class Player {
  readonly id: number;
  readonly auth: string | null;
  readonly name: string;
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
    this.label = labelFor(this, []);
  }

  get authorization(): Role {
    return this.#authorization;
  }

  set authorization(level: number) {
    this.#authorization = checkedRole(level);
  }

  /** The same across reconnections. A player without an auth is only ever himself. */
  get identity(): string {
    return this.auth ?? `#${this.id}`;
  }

  invertAFK(): void {
    this.afk = !this.afk;
  }
}

function checkedRole(level: number): Role {
  if (Number.isInteger(level) && level >= 0 && level < ROLE_NAMES.length) return level as Role;
  throw new RangeError(`An authorization is 0 (player), 1 (moderator), 2 (admin) or 3 (owner), not ${level}.`);
}
