import type { Player } from "./player.ts";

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
    return ids.flatMap((id) => this.#byId.get(id) ?? []);
  }

  /** Nobody is found by a null auth. */
  getPlayerByAuth(auth: string | null): Player | null {
    return (auth !== null && this.list.find((player) => player.auth === auth)) || null;
  }

  removePlayerByID(id: number): void {
    this.#byId.delete(id);
  }
}
