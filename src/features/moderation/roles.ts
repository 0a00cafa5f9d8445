import * as v from "valibot";
import type { Player, PluginRoom } from "../../room/plugin.ts";
import { ADMIN, OWNER, PLAYER, type Role, type RoleGrant } from "../../storage/access.ts";
import { AUTH } from "../../storage/format.ts";
import type { AccessList } from "./access-list.ts";
import { shortAuth } from "./targets.ts";

export const ownersSetting = {
  default: [],
  takes: "a list of auths, each a player's 43-character public id",
  schema: v.array(v.pipe(v.string(), v.trim(), v.regex(AUTH))),
};

/** Roles follow the auth, and the game's own admin flag follows the role. */
export class Roles {
  readonly #room: PluginRoom;
  readonly #access: AccessList;
  readonly #owners: readonly string[];
  /** Admins who turned the game's buttons against the roles. They keep their commands. */
  readonly #withoutFlag = new Set<string>();
  /** The names that staff last came with, by auth. Kept apart from the grants, whose dates decide in a merge. */
  readonly #names = new Map<string, string>();

  constructor(room: PluginRoom, access: AccessList, owners: readonly string[]) {
    this.#owners = owners;
    this.#room = room;
    this.#access = access;
  }

  /** Everyone who has a role, present or not, highest first. */
  grants(): RoleGrant[] {
    const stored = this.#access.current.roles.filter(({ auth }) => !this.isFixed(auth));
    const fixed = this.#owners.map((auth): RoleGrant => ({ auth, name: shortAuth(auth), role: OWNER }));
    return [...fixed, ...stored]
      .map((grant) => ({ ...grant, name: this.#names.get(grant.auth) ?? grant.name }))
      .sort((a, b) => b.role - a.role);
  }

  /** The room goes on without its database, and then with the names that it has. */
  async readNames(): Promise<void> {
    const { data, store } = this.#room;
    const read = async ({ auth }: RoleGrant): Promise<void> => {
      const name = (await data.get<string>(`name ${auth}`)) ?? (await store.player(auth))?.name;
      if (name && !this.#names.has(auth)) this.#names.set(auth, name);
    };
    await Promise.allSettled(
      this.grants()
        .filter(({ auth }) => !this.#names.has(auth))
        .map(read),
    );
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
    const { auth, name, authorization } = player;
    if (auth === null || authorization === PLAYER || this.#names.get(auth) === name) return;
    this.#names.set(auth, name);
    this.#room.data.set(`name ${auth}`, name);
  }
}
