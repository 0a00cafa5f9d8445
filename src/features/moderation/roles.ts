import * as v from "valibot";
import type { Player, PluginRoom } from "../../room/plugin.ts";
import { ADMIN, OWNER, PLAYER, type Role, type RoleGrant } from "../../storage/access.ts";
import type { AccessList } from "./access-list.ts";

export const ownersSetting = {
  default: [],
  takes: "a list of auths, each a player's 43-character public id",
  schema: v.array(v.pipe(v.string(), v.trim(), v.regex(/^[\w-]{43}$/))),
};

/** Roles follow the auth, and the game's own admin flag follows the role. */
export class Roles {
  readonly #room: PluginRoom;
  readonly #access: AccessList;
  readonly #owners: readonly string[];
  /** Admins who turned the game's buttons against the roles. They keep their commands. */
  readonly #withoutFlag = new Set<string>();

  constructor(room: PluginRoom, access: AccessList, owners: readonly string[]) {
    this.#owners = owners;
    this.#room = room;
    this.#access = access;
  }

  /** Everyone who has a role, present or not, highest first. */
  grants(): RoleGrant[] {
    const { players } = this.#room;
    const stored = this.#access.current.roles.filter(({ auth }) => !this.isFixed(auth));
    const fixed = this.#owners.map(
      (auth): RoleGrant => ({ auth, name: players.getPlayerByAuth(auth)?.name ?? `${auth.slice(0, 6)}…`, role: OWNER }),
    );
    return [...fixed, ...stored].sort((a, b) => b.role - a.role);
  }

  roleOf(auth: string | null): Role {
    if (this.isFixed(auth)) return OWNER;
    return this.#access.current.roles.find((grant) => grant.auth === auth)?.role ?? PLAYER;
  }

  /** An owner named in the settings stays one. */
  isFixed(auth: string | null): boolean {
    return auth !== null && this.#owners.includes(auth);
  }

  grant(grant: RoleGrant): void {
    this.#access.change({ grant });
    this.#withoutFlag.delete(grant.auth);
    const player = this.#room.players.getPlayerByAuth(grant.auth);
    if (player) this.applyTo(player);
  }

  takeFlag(player: Player): void {
    this.#withoutFlag.add(player.identity);
    this.applyTo(player);
  }

  deservesFlag(player: Player): boolean {
    return player.authorization >= ADMIN && !this.#withoutFlag.has(player.identity);
  }

  applyTo(player: Player): void {
    player.authorization = this.roleOf(player.auth);
    this.#room.host.setPlayerAdmin(player.id, this.deservesFlag(player));
  }
}
