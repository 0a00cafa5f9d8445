import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Player } from "../../room/player.ts";

/** Players' IP addresses as salted hashes, kept apart from `Player` so that no listing of players can show one. */
export class Addresses {
  readonly #salt: string;
  readonly #hashes = new WeakMap<Player, string>();

  constructor(salt: string) {
    this.#salt = salt;
  }

  note(player: Player, conn: string): void {
    this.#hashes.set(player, bytesToHex(sha256(utf8ToBytes(this.#salt + conn))));
  }

  of(player: Player): string {
    return this.#hashes.get(player) ?? player.identity;
  }

  /** Keys for a limit that neither a new auth nor a new address escapes. */
  keysOf(player: Player): string[] {
    return [this.of(player), player.identity];
  }
}
