import { pickFrom } from "../../engine/random.ts";
import { opponentOf, SIDES, type Side, sideName } from "../../engine/team.ts";
import { definePlugin, folded, type Player, type PluginRoom, type TeamMode } from "../../room/plugin.ts";
import type { Cancel } from "../../storage/clock.ts";
import { messages } from "./messages.ts";

/** Short enough that silent captains keep the room waiting under ten seconds. */
const TURN_SECONDS = 9;

export const picks = definePlugin({ name: "picks", messages, teamModes: { picks: captainsPick } });

function captainsPick(room: PluginRoom): TeamMode {
  let round: PickRound | null = null;
  const close = (): void => {
    round?.close();
    round = null;
  };
  room.on("gameStart", close);
  room.on("gameStop", () => {
    if (room.choices.teams === "picks") round = new PickRound(room);
  });
  room.on("answer", ({ player, text }) => !(room.choices.teams === "picks" && round?.hear(player, text)));
  return { pick: () => round?.advance() ?? false };
}

/** Captains pick their sides between two matches. A side's captain is whoever has been on it longest. */
class PickRound {
  readonly #room: PluginRoom;
  /** A number is never reused, so none shifts while a captain is typing it. */
  readonly #numbers = new Map<number, number>();
  readonly #silent = new Set<Side>();
  #turn: Side | null = null;
  #picks = 0;
  #deadline = 0;
  /** The turn that was last announced, and how many numbers its captain has seen. */
  #offered = { turn: "", numbers: 0 };
  #cancelTimer: Cancel = () => {};

  constructor(room: PluginRoom) {
    this.#room = room;
    this.#restartTimer();
  }

  /** Makes every pick that needs no captain, and offers the first that does. Returns whether one does. */
  advance(): boolean {
    const { lineUp } = this.#room;
    this.#turn = null;
    for (const next of this.#room.queue) {
      const side = lineUp.smallerSide;
      if (lineUp.freeSeats(side) === 0) break;
      if (lineUp.sizeOf(side) > 0 && !this.#silent.has(side) && this.#hasChoice(side)) {
        this.#offer(side);
        return true;
      }
      lineUp.movePlayer(next.id, side);
    }
    return false;
  }

  /** Returns whether the line was a pick by the captain whose turn it is. */
  hear(player: Player, line: string): boolean {
    const side = this.#turn;
    const word = folded(line);
    if (!side || this.#captainOf(side) !== player || !/^(\d+|top|random|bottom)$/.test(word)) return false;
    const picked = this.#choose(word);
    if (!picked) {
      this.#room.say(messages.noSuchNumber({ list: this.#list() }), { to: player, tone: "warning" });
      return true;
    }
    this.#room.lineUp.movePlayer(picked.id, side);
    this.#room.say(messages.picked({ captain: player.label, name: picked.label }), { tone: sideName(side) });
    // Without the cap, a player who leaves each time that he is picked would keep the picks open for ever.
    if (++this.#picks <= 2 * this.#room.lineUp.max_players) this.#restartTimer();
    this.advance();
    return true;
  }

  close(): void {
    this.#cancelTimer();
  }

  #choose(word: string): Player | undefined {
    const candidates = this.#room.queue;
    if (word === "top") return candidates[0];
    if (word === "bottom") return candidates.at(-1);
    if (word === "random") return pickFrom(candidates, this.#room.random);
    return candidates.find((candidate) => this.#numberOf(candidate) === Number(word));
  }

  /** There is none if everyone who waits will end up on this side anyway. */
  #hasChoice(side: Side): boolean {
    const { lineUp } = this.#room;
    const count = this.#room.queue.length;
    const levelWithOpponents = lineUp.sizeOf(opponentOf(side)) - lineUp.sizeOf(side);
    return count > Math.min(lineUp.freeSeats(side), Math.max(1, levelWithOpponents));
  }

  /** Said once, or anyone in the queue could flood the chat by stepping out of it and back. */
  #offer(side: Side): void {
    this.#turn = side;
    const captain = this.#captainOf(side);
    const list = this.#list();
    const turn = `${captain.id} ${this.#picks}`;
    const isNewTurn = turn !== this.#offered.turn;
    if (!isNewTurn && this.#numbers.size === this.#offered.numbers) return;
    this.#offered = { turn, numbers: this.#numbers.size };
    const seconds = Math.round((this.#deadline - this.#room.clock.now()) / 1000);
    if (isNewTurn) this.#room.say(messages.waitingFor({ captain: captain.label }), { tone: sideName(side) });
    this.#room.say(messages.yourPick({ list, seconds }), { to: captain, tone: "alert" });
  }

  #restartTimer(): void {
    this.#cancelTimer();
    this.#deadline = this.#room.clock.now() + TURN_SECONDS * 1000;
    this.#cancelTimer = this.#room.clock.after(TURN_SECONDS * 1000, () => this.#timeUp());
  }

  /** A silent captain gets the front of the queue from then on. If nobody has picked at all, both do. */
  #timeUp(): void {
    const side = this.#turn;
    if (side) this.#room.say(messages.pickedFor({ captain: this.#captainOf(side).label }));
    for (const silent of side && this.#picks > 0 ? [side] : SIDES) this.#silent.add(silent);
    if (this.#silent.size < SIDES.length) this.#restartTimer();
    this.#room.refresh();
  }

  #captainOf(side: Side): Player {
    return this.#room.playersOn(side)[0];
  }

  #numberOf({ id }: Player): number {
    const number = this.#numbers.get(id) ?? this.#numbers.size + 1;
    this.#numbers.set(id, number);
    return number;
  }

  #list(): string {
    return this.#room.queue.map((candidate) => `[${this.#numberOf(candidate)}] ${candidate.label}`).join(", ");
  }
}
