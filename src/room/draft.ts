import { showMessage } from "../chat/show-message.ts";
import { pickFrom } from "../engine/random.ts";
import { opponentOf, SIDES, type Side, sideName } from "../engine/team.ts";
import type { Cancel } from "../storage/clock.ts";
import { folded } from "./names.ts";
import type { Player } from "./player.ts";
import type { Room } from "./room.ts";

/** Short enough that silent captains keep the room waiting under ten seconds. */
const TURN_SECONDS = 9;

/** Captains pick their sides between two matches. A side's captain is whoever has been on it longest. */
export class Draft {
  readonly #room: Room;
  /** A number is never reused, so none shifts while a captain is typing it. */
  readonly #numbers = new Map<number, number>();
  readonly #silent = new Set<Side>();
  #turn: Side | null = null;
  #picks = 0;
  #deadline = 0;
  #lastOffer = "";
  #cancelTimer: Cancel = () => {};

  constructor(room: Room) {
    this.#room = room;
    this.#restartTimer();
  }

  get isOpen(): boolean {
    return this.#turn !== null;
  }

  /** Makes every pick that needs no captain, and offers the first that does. */
  advance(): void {
    const { lineUp } = this.#room;
    this.#turn = null;
    for (const next of this.#candidates()) {
      const side = lineUp.smallerSide;
      if (lineUp.freeSeats(side) === 0) return;
      if (lineUp.sizeOf(side) > 0 && !this.#silent.has(side) && this.#hasChoice(side)) {
        this.#offer(side);
        return;
      }
      lineUp.movePlayer(next.id, side);
    }
  }

  /** Returns whether the line was a pick by the captain whose turn it is. */
  hear(player: Player, line: string): boolean {
    const side = this.#turn;
    const word = folded(line);
    if (!side || this.#captainOf(side) !== player || !/^(\d+|top|random|bottom)$/.test(word)) return false;
    const picked = this.#choose(word);
    if (!picked) {
      showMessage(this.#room, (m) => m.picks.noSuchNumber(this.#list()), { to: player, tone: "warning" });
      return true;
    }
    this.#room.lineUp.movePlayer(picked.id, side);
    showMessage(this.#room, (m) => m.picks.picked(player.label, picked.label), { tone: sideName(side) });
    // Without the cap, a player who leaves each time that he is picked would keep the draft open for ever.
    if (++this.#picks <= 2 * this.#room.lineUp.max_players) this.#restartTimer();
    this.advance();
    return true;
  }

  close(): void {
    this.#cancelTimer();
  }

  #choose(word: string): Player | undefined {
    const candidates = this.#candidates();
    if (word === "top") return candidates[0];
    if (word === "bottom") return candidates.at(-1);
    if (word === "random") return pickFrom(candidates, this.#room.random);
    return candidates.find((candidate) => this.#numberOf(candidate) === Number(word));
  }

  /** There is none if everyone who waits will end up on this side anyway. */
  #hasChoice(side: Side): boolean {
    const { lineUp } = this.#room;
    const count = this.#candidates().length;
    const levelWithOpponents = lineUp.sizeOf(opponentOf(side)) - lineUp.sizeOf(side);
    return count > Math.min(lineUp.freeSeats(side), Math.max(1, levelWithOpponents));
  }

  #offer(side: Side): void {
    this.#turn = side;
    const captain = this.#captainOf(side);
    const list = this.#list();
    const offer = `${captain.id} ${list}`;
    if (offer === this.#lastOffer) return;
    this.#lastOffer = offer;
    const seconds = Math.round((this.#deadline - this.#room.clock.now()) / 1000);
    showMessage(this.#room, (m) => m.picks.waitingFor(captain.label), { tone: sideName(side) });
    showMessage(this.#room, (m) => m.picks.yourPick(list, seconds), { to: captain, tone: "alert" });
  }

  #restartTimer(): void {
    this.#cancelTimer();
    this.#deadline = this.#room.clock.now() + TURN_SECONDS * 1000;
    this.#cancelTimer = this.#room.clock.after(TURN_SECONDS * 1000, () => this.#timeUp());
  }

  /** A silent captain gets the front of the queue from then on. If nobody has picked at all, both do. */
  #timeUp(): void {
    const side = this.#turn;
    if (side) showMessage(this.#room, (m) => m.picks.pickedFor(this.#captainOf(side).label));
    for (const silent of side && this.#picks > 0 ? [side] : SIDES) this.#silent.add(silent);
    if (this.#silent.size < SIDES.length) this.#restartTimer();
    this.#room.refresh();
  }

  #captainOf(side: Side): Player {
    return this.#room.playersOn(side)[0];
  }

  #candidates(): Player[] {
    return this.#room.players.getPlayersByID(this.#room.lineUp.waiting(this.#room.isAway));
  }

  #numberOf({ id }: Player): number {
    const number = this.#numbers.get(id) ?? this.#numbers.size + 1;
    this.#numbers.set(id, number);
    return number;
  }

  #list(): string {
    return this.#candidates()
      .map((candidate) => `[${this.#numberOf(candidate)}] ${candidate.label}`)
      .join(", ");
  }
}
