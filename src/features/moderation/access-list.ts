import type { Room } from "../../room/room.ts";
import { type Access, type AccessChange, withChange } from "../../storage/access.ts";

const RETRY_SECONDS = 10;

/** The store's roles and sanctions, held in memory because a join or a line of chat must be judged at once. */
export class AccessList {
  current: Access;
  readonly #room: Room;
  /** Changes that hold in this room already, and that the store has not confirmed. */
  readonly #unsaved: AccessChange[] = [];
  #changeCount = 0;

  constructor(room: Room, access: Access, onChangeElsewhere: () => void) {
    this.#room = room;
    this.current = access;
    room.store.onAccessChange(() => room.guard.watch(this.#reload().then(onChangeElsewhere)));
  }

  change(change: AccessChange): void {
    this.current = withChange(this.current, change);
    this.#changeCount++;
    if (this.#unsaved.push(change) === 1) this.#save();
  }

  #save(): void {
    this.#room.finishBeforeClosing(this.#saveInOrder());
  }

  async #saveInOrder(): Promise<void> {
    try {
      for (; this.#unsaved.length > 0; this.#unsaved.shift()) await this.#room.store.changeAccess(this.#unsaved[0]);
    } catch (error) {
      this.#room.clock.after(RETRY_SECONDS * 1000, () => this.#save());
      throw error;
    }
  }

  async #reload(): Promise<void> {
    const [changeCount, unsaved] = [this.#changeCount, [...this.#unsaved]];
    const stored = await this.#room.store.access();
    if (changeCount === this.#changeCount) this.current = unsaved.reduce(withChange, stored);
    else await this.#reload();
  }
}
