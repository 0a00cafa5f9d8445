import type { PluginRoom } from "../../room/plugin.ts";
import { type Access, type AccessChange, withChange } from "../../storage/access.ts";

/** The store's roles and sanctions, held in memory because a join or a line of chat must be judged at once. */
export class AccessList {
  current: Access = { roles: [], sanctions: [] };
  /** Whether the store took the latest change. A change holds at once, but nobody is told of it before this. */
  saved = Promise.resolve(true);
  readonly #room: PluginRoom;
  /** Changes that hold in this room already, and that the store has not confirmed. */
  readonly #unsaved = new Set<AccessChange>();
  #changeCount = 0;
  #readAt = 0;

  constructor(room: PluginRoom) {
    this.#room = room;
  }

  change(change: AccessChange): void {
    this.current = withChange(this.current, change);
    this.#changeCount++;
    this.#unsaved.add(change);
    this.saved = this.#room.store.changeAccess(change).then(
      () => this.#unsaved.delete(change),
      (error) => {
        this.#room.log.error(`A change of roles or bans was not saved: ${error.message}`);
        return false;
      },
    );
  }

  /** The store leaves out what has run out. If the clock has since been put back, some of that is in force again. */
  get isStale(): boolean {
    return this.#room.clock.now() < this.#readAt;
  }

  async reload(): Promise<void> {
    const [changeCount, unsaved] = [this.#changeCount, [...this.#unsaved]];
    this.#readAt = this.#room.clock.now();
    const stored = await this.#room.store.access();
    if (changeCount === this.#changeCount) this.current = unsaved.reduce(withChange, stored);
    else await this.reload();
  }
}
