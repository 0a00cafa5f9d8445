import type { Player } from "../../room/player.ts";
import type { Room } from "../../room/room.ts";
import { ADMIN, OWNER, PLAYER, type Role, type RoleGrant } from "../../storage/access.ts";
import type { AccessList } from "./access-list.ts";

/** Roles follow the auth, and the game's own admin flag follows the role. */
export class Roles {
  readonly #room: Room;
  readonly #access: AccessList;
  /** Admins who turned the game's buttons against the roles. They keep their commands. */
  readonly #withoutFlag = new Set<string>();

  constructor(room: Room, access: AccessList) {
    this.#room = room;
    this.#access = access;
  }

  /** Everyone who has a role, present or not, highest first. */
  grants(): RoleGrant[] {
    const { settings, players } = this.#room;
    const stored = this.#access.current.roles.filter(({ auth }) => !this.isFixed(auth));
    const fixed = settings.owners.map(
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
    return auth !== null && this.#room.settings.owners.includes(auth);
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
