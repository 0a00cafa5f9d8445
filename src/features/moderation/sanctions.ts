import type { Player, PluginRoom } from "../../room/plugin.ts";
import type { Sanction } from "../../storage/access.ts";
import type { AccessList } from "./access-list.ts";
import { isVisitor, type Target } from "./targets.ts";

export type Sentence = Pick<Sanction, "kind" | "reason" | "by" | "byRole"> & {
  /** Null is for good. */
  minutes: number | null;
};

/** Bans and mutes. Each holds against an auth and against an address, so changing one of them escapes nothing. */
export class Sanctions {
  readonly #room: PluginRoom;
  readonly #access: AccessList;
  /** By the sanction's id. An `#id` means nothing after a reload, so it is not stored. */
  readonly #targetIds = new Map<string, string>();

  constructor(room: PluginRoom, access: AccessList) {
    this.#room = room;
    this.#access = access;
  }

  /** Oldest first. */
  inForce(kind: Sanction["kind"]): Sanction[] {
    return this.#access.current.sanctions
      .filter((sanction) => sanction.kind === kind && !this.#hasRunOut(sanction))
      .sort((a, b) => a.at - b.at);
  }

  against(player: Player, kind: Sanction["kind"]): Sanction[] {
    return this.#access.current.sanctions.filter((it) => it.kind === kind && this.reaches(it, player));
  }

  /** A sanction never reaches the equals or betters of whoever imposed it, though they may share the address. */
  reaches(sanction: Sanction, player: Player): boolean {
    const { auth, address, byRole } = sanction;
    const isHis = address === this.#room.addressOf(player) || (auth !== null && auth === player.auth);
    return isHis && player.authorization < byRole && !this.#hasRunOut(sanction);
  }

  /**
   * It replaces his earlier one of the kind, unless a higher role imposed that.
   * Those that have run out are left for the store to drop: this room's clock may be wrong.
   */
  impose(target: Target, { minutes, ...sentence }: Sentence): Sanction {
    const { auth, name } = target;
    const at = this.#room.clock.now();
    const address = isVisitor(target) ? this.#room.addressOf(target) : null;
    const earlier = this.inForce(sentence.kind).filter((it) => it.auth === auth && (auth || it.address === address));
    const sanction: Sanction = {
      ...sentence,
      id: this.#room.newId(),
      auth,
      address: address ?? earlier.findLast((it) => it.address)?.address ?? null,
      name,
      at,
      until: minutes === null ? null : at + minutes * 60_000,
    };
    this.#access.change({ impose: sanction });
    if (isVisitor(target)) this.#targetIds.set(sanction.id, `#${target.id}`);
    for (const old of earlier) if (old.byRole <= sentence.byRole) this.lift(old);
    return sanction;
  }

  lift({ id }: Sanction): void {
    this.#access.change({ lift: id });
    this.#targetIds.delete(id);
  }

  /** The `#id` that its target had in this room, though he may be gone. */
  targetIdOf({ id }: Sanction): string | undefined {
    return this.#targetIds.get(id);
  }

  /** Null is for good. */
  minutesLeft({ until }: Sanction): number | null {
    return until === null ? null : Math.ceil((until - this.#room.clock.now()) / 60_000);
  }

  #hasRunOut({ until }: Sanction): boolean {
    return until !== null && until <= this.#room.clock.now();
  }
}

/** What a moderator types to name a sanction. Unlike a place in a list, it never shifts. */
export const codeOf = ({ id }: Sanction): string => id.slice(0, 5);
