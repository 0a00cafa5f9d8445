import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { PLAYER } from "../storage/access.ts";
import { readerFor } from "./chat/show-message.ts";
import { splitText } from "./chat/split-text.ts";
import type { Text } from "./chat/texts.ts";
import type { Departure } from "./events.ts";
import type { JoiningPlayer } from "./host-api.ts";
import { loadSkill } from "./match/publish.ts";
import { messages } from "./messages.ts";
import { labelFor, savedName } from "./names.ts";
import type { Parts } from "./parts.ts";
import { Player } from "./player.ts";
import { setTeam } from "./seats/game-room.ts";
import type { Seating } from "./seats/seating.ts";

const KICK_REASON_UNITS = 100;

export type Removal = Pick<Departure, "cause" | "by">;

/** Who is in the room: letting people in, and seeing them out. */
export class Membership {
  readonly #parts: Omit<Parts, "addressOf">;
  readonly #seating: Seating;
  /** Kept apart from `Player`, so that no listing of players can show one. */
  readonly #addresses = new WeakMap<Player, string>();

  constructor(parts: Omit<Parts, "addressOf">, seating: Seating) {
    this.#parts = parts;
    this.#seating = seating;
  }

  addressOf(player: Player): string {
    return this.#addresses.get(player) ?? player.identity;
  }

  /** Returns whether he was let in. */
  arrive({ id, auth, name, conn }: JoiningPlayer): boolean {
    const { players, store, events, guard, log } = this.#parts;
    const player = new Player(id, auth, name, PLAYER);
    this.#addresses.set(player, bytesToHex(sha256(utf8ToBytes(store.salt + conn))));
    const admission = { player, isBlocked: false };
    const refusal = events.refusal("admit", admission);
    if (refusal !== null) {
      this.#disconnect(player, refusal, admission.isBlocked);
      return false;
    }

    const formerSelf = players.getPlayerByAuth(auth);
    if (formerSelf) this.#takeOver(formerSelf, player);
    else this.#seating.add(player);
    if (player.label === labelFor(player, [])) player.label = labelFor(player, players.list);
    players.addPlayer(player);
    log.info(`${player.label} joined.`);
    guard.watch(loadSkill(this.#parts, player));
    // Listeners should find him where he will be: on a side, or in the queue.
    this.#seating.substitutions?.fill();
    events.emit("join", { player, cause: formerSelf ? "replaced" : "joined" });
    // A listener may have marked his name.
    if (auth !== null) guard.watch(store.noteVisit(auth, savedName(player)));
    return true;
  }

  /** Disconnects a player, with no check. A ban here is the host's own: by address, and only until the page closes. */
  remove(player: Player, reason: Text, removal: Removal): void {
    const shown = this.#disconnect(player, reason, removal.cause === "banned");
    this.depart({ player, reason: shown, isByButton: false, ...removal });
  }

  depart(departure: Departure): void {
    const { players, lineUp, events, log, refresh } = this.#parts;
    const { player, cause } = departure;
    if (players.getPlayerByID(player.id) !== player) return;
    if (cause === "left") this.#seating.queue.rest(player);
    players.removePlayerByID(player.id);
    lineUp.deletePlayer(player.id);
    log.info(`${player.label} left.`);
    events.emit("leave", departure);
    refresh();
  }

  /** The newer connection gets the very place of the older, or a second tab would be a way back to one's own goal. */
  #takeOver(former: Player, player: Player): void {
    const { host, lineUp } = this.#parts;
    const [team, disc] = [lineUp.teamOf(former.id), host.getPlayerDiscProperties(former.id)];
    // Whoever was away comes back at the end of the queue, by a second tab too.
    if (former.afk) this.#seating.add(player);
    else lineUp.replacePlayer(former.id, player.id);
    this.remove(former, messages.replaced(), { cause: "replaced", by: null });
    if (!team || !disc) return;
    setTeam(host, player.id, team);
    host.setPlayerDiscProperties(player.id, { x: disc.x, y: disc.y });
  }

  #disconnect(player: Player, reason: Text, isBan: boolean): string {
    const [shown = ""] = splitText(readerFor(this.#parts, player)(reason), KICK_REASON_UNITS);
    this.#parts.host.kickPlayer(player.id, shown, isBan);
    return shown;
  }
}
